import type { Card } from '../../boards/format/definition';
import type { CardDocument } from '../../boards/format/schema';
import { pastedCards } from '../../boards/lists/pasted-cards';
import { ListError, Unclear } from '../../boards/lists/request';
import { addCards, addDeckTile, removeDeck, tilesDrawing } from '../../boards/race/deck-edits';
import { removeValue } from '../../boards/source/edit';
import { splitTop, type Rect } from '../../terminal/geometry';
import type { Input } from '../../terminal/keys';
import type { PaneContent } from '../../terminal/pane';
import { MAX_PASTE } from '../../terminal/sequences';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { layOut, paintLines, type Paragraph } from '../canvas/paragraphs';
import { bind, minor, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import { Menu, type MenuItem } from '../widgets/menu';
import { askForAnswers, editCard, PastePrompt } from './card-forms';
import { deckTitle } from './deck-title';
import { historyCommands, tryEdit, unsavedMark } from './editor-scene';
import type { RaceDraft } from './fields';

const CARD_ROWS = 7;
/** A longer paste is not for a prompt, which would cut it. */
const SHORT_PASTE = 200;

/** Whoever places the tile that draws from a deck. */
export interface Hand {
  /** Has a tile draw from a new deck. Without this, a tile is made for it. */
  drawFrom?(text: string, deck: string): string;
  take?(key: string): void;
}

/** A deck as a list. It comes into the file with its first card, since none may be empty. */
export class DeckScene implements Scene {
  private readonly menu: Menu;

  constructor(
    private readonly shell: Shell,
    private readonly draft: RaceDraft,
    private readonly deck: string,
    private readonly hand: Hand,
  ) {
    this.menu = Menu.lazy(
      shell,
      () => this.tools.length + this.cards.length,
      (index) => this.tools.at(index) ?? this.cardItem(index - this.tools.length),
    );
  }

  intercept(input: Input): boolean {
    if (input.type === 'paste') this.addPasted(input.text);
    return input.type === 'paste';
  }

  bindings(): Binding[] {
    const { shell, draft } = this;
    const { editor, hints } = shell.messages;
    return [
      ...this.menu.bindings(),
      bind('newItem', editor.addKey, () => this.askForTasks()),
      ...(this.selected >= 0 ? [bind('remove', editor.remove, () => this.removeCard())] : []),
      ...historyCommands(shell, draft).map(({ intent, label, run }) =>
        minor(bind(intent, label.toLowerCase(), run)),
      ),
      bind('back', hints.back, () => shell.pop()),
    ];
  }

  status(): Span[] {
    return unsavedMark(this.shell, this.draft);
  }

  help(): Paragraph[] {
    return [{ text: this.shell.messages.editor.aboutDecks }];
  }

  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const { editor, race } = messages;
    const { cards, selected } = this;
    const [list, below] = splitTop(area, area.height - Math.max(CARD_ROWS, area.height >> 2));
    const title = race.legendEntry(editor.deck, deckTitle(this.deck, messages));
    const shown = selected >= 0 ? this.describe(cards[selected]) : this.help();
    return [
      {
        area: list,
        border: { title, note: editor.cardCount(cards.length), style: theme.border },
        paint: (surface) => this.menu.paint(surface, { selectFirst: true }),
      },
      {
        area: below,
        border: {
          title: selected >= 0 ? `${editor.card} ${selected + 1}` : undefined,
          style: theme.border,
        },
        paint: (surface) => paintLines(surface, layOut(shown, surface.width - 2, theme.ruler), 1),
      },
    ];
  }

  private get cards(): readonly Card[] {
    return this.draft.definition.decks.get(this.deck) ?? [];
  }

  /** The card under the cursor; negative on the rows above the cards. */
  private get selected(): number {
    return this.menu.index - this.tools.length;
  }

  private get tools(): MenuItem[] {
    const { editor } = this.shell.messages;
    const adding = [
      { label: `+ ${editor.addTasks}`, run: () => this.askForTasks() },
      { label: `+ ${editor.addQuestions}`, run: () => this.askForQuestions() },
    ];
    if (this.cards.length === 0) return adding;
    return [
      ...adding,
      { label: editor.takeTile, run: () => this.takeTile() },
      { label: editor.deleteDeck, run: () => this.askToDelete() },
    ];
  }

  private cardItem(index: number): MenuItem {
    const { shell, draft, deck } = this;
    const { text, answers } = this.cards[index];
    const words = inLanguage(text, shell.messages.language).replaceAll('\n', ' ');
    return {
      label: words,
      badge: { text: answers.length === 0 ? '-' : '?' },
      run: () => editCard(shell, draft, { deck, index }),
    };
  }

  private describe({ text, answers, options, explanation }: Card): Paragraph[] {
    const { theme, messages } = this.shell;
    const { editor, race, effects, language } = messages;
    const wrong = options
      .filter((option) => !answers.includes(option))
      .map((option) => inLanguage(option, language));
    const paragraphs: Paragraph[] = [{ text: inLanguage(text, language), style: theme.strong }];
    const right = answers.map((answer) => inLanguage(answer, language));
    if (right.length > 0)
      paragraphs.push({ text: race.legendEntry(editor.answer, right.join(effects.comma)) });
    if (wrong.length > 0)
      paragraphs.push({ text: race.legendEntry(editor.wrongOptions, wrong.join(effects.comma)) });
    if (explanation)
      paragraphs.push({
        text: race.legendEntry(editor.explanation, inLanguage(explanation, language)),
      });
    return paragraphs;
  }

  /** Returns why not, if the cards were refused. A new deck gets its tile, which goes in hand. */
  private add(cards: readonly CardDocument[]): string | undefined {
    const { draft, deck, hand } = this;
    const { definition } = draft;
    const isNew = this.cards.length === 0;
    const problem = draft.edit((text) => {
      const added = addCards(text, definition, deck, cards);
      const isQuiz = cards.some((card) => typeof card === 'object');
      if (!isNew) return added;
      return hand.drawFrom?.(added, deck) ?? addDeckTile(added, definition, deck, isQuiz);
    });
    if (problem) return problem.wording(this.shell.messages.problems);
    const tile = tilesDrawing(draft.definition, deck).at(0);
    if (isNew && tile) hand.take?.(tile.key);
    this.menu.index = this.menu.length - 1;
    return undefined;
  }

  private addPasted(pasted: string, asQuestions = false): void {
    const { shell } = this;
    const { editor } = shell.messages;
    // The terminal's reader has cut it, and half a list would pass for all of it.
    if (pasted.length >= MAX_PASTE - 1) return shell.notify(editor.pasteTooLong);
    try {
      const found = pastedCards(pasted);
      const { cards } = found;
      const [, ...remarks] = found.report(shell.messages);
      if (cards.length === 0) return;
      const refusal = this.add(
        cards.map((card) => (asQuestions && typeof card === 'string' ? { question: card } : card)),
      );
      shell.notify(
        refusal ? editor.refused(refusal) : [editor.added(cards.length), ...remarks].join('\n'),
      );
    } catch (error) {
      if (!(error instanceof ListError)) throw error;
      // A paste has no flags, so only labels can settle what is unclear.
      const remedy = error instanceof Unclear ? ` ${shell.messages.lists.labelPaste}` : '';
      shell.notify(editor.refused(error.saying(shell.messages) + remedy));
    }
  }

  /** Adds a paste into a prompt if it is more than one answer, and returns whether it was. */
  private takeList(pasted: string, asQuestions: boolean): boolean {
    const isList = /[\r\n\t]/.test(pasted.trim()) || pasted.length > SHORT_PASTE;
    if (isList) this.addPasted(pasted, asQuestions);
    return isList;
  }

  private askForTasks(): void {
    const { shell } = this;
    const { editor } = shell.messages;
    const question = {
      title: `${editor.card} ${this.cards.length + 1}`,
      text: editor.tasksPrompt,
      initial: '',
      problem: (answer: string) => (answer.trim() ? this.add([answer.trim()]) : undefined),
      accept: (answer: string) => answer.trim() && this.askForTasks(),
    };
    shell.push(new PastePrompt(shell, question, (pasted) => this.takeList(pasted, false)));
  }

  private askForQuestions(): void {
    const { shell, draft, deck } = this;
    const { editor } = shell.messages;
    const question = {
      title: editor.question,
      text: editor.questionsPrompt,
      initial: '',
      problem: (answer: string) =>
        answer.trim() ? this.add([{ question: answer.trim() }]) : undefined,
      accept: (answer: string) =>
        answer.trim() &&
        askForAnswers(shell, draft, { deck, index: this.cards.length - 1 }, () =>
          this.askForQuestions(),
        ),
    };
    shell.push(new PastePrompt(shell, question, (pasted) => this.takeList(pasted, true)));
  }

  private removeCard(): void {
    if (this.cards.length === 1) return this.askToDelete();
    const path = ['decks', this.deck, this.selected];
    tryEdit(this.shell, this.draft, (text) => removeValue(text, path));
  }

  private takeTile(): void {
    const { shell, draft, deck } = this;
    const { definition } = draft;
    const isQuiz = this.cards.some(({ answers }) => answers.length > 0);
    if (tilesDrawing(definition, deck).length === 0)
      tryEdit(shell, draft, (text) => addDeckTile(text, definition, deck, isQuiz));
    const tile = tilesDrawing(draft.definition, deck).at(0);
    if (!tile) return;
    this.hand.take?.(tile.key);
    shell.pop();
  }

  private askToDelete(): void {
    const { shell, draft, deck } = this;
    const { editor, language } = shell.messages;
    const tiles = tilesDrawing(draft.definition, deck).map(({ label }) =>
      inLanguage(label, language),
    );
    const remove = (): void => {
      if (tryEdit(shell, draft, (text) => removeDeck(text, draft.definition, deck))) shell.pop();
    };
    ask(shell, editor.deleteDeck, editor.goesWithDeck(this.cards.length, tiles), [
      { label: editor.keepDeck },
      { label: editor.deleteDeck, warning: true, run: remove },
    ]);
  }
}
