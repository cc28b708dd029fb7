import { linesOf } from '../../boards/lists/items';
import type { Move } from '../../boards/lists/moves';
import { readListFile, readListText } from '../../boards/lists/read-list';
import type { Question, Reading } from '../../boards/lists/reading';
import type { Remark } from '../../boards/lists/remarks';
import { ListError, Unclear, type ListRequest } from '../../boards/lists/request';
import { existingPath } from '../../storage/typed-path';
import type { Input } from '../../terminal/keys';
import { MAX_PASTE } from '../../terminal/sequences';
import { printable } from '../../text/common/ruler';
import type { Messages } from '../../text/messages';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import { deckTitle } from '../editor/deck-title';
import { bind, type Binding, type Intent } from '../shell/intents';
import type { Looks, Shell } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';
import { heading, TextScene } from '../widgets/help';
import { ListChoices, type ListSource } from './list-choices';
import { ColumnsScene } from './list-columns';
import { cardPreview } from './list-preview';

/** Of each deck. Enough to see that the right column was read. */
const CARDS_SHOWN = 100;

/** One line of the smallest screen, so that the first cards show beneath the remarks. */
const PLAIN_REMARK_COLUMNS = 76;

/** From so many rows, remarks are shown whole. */
const ROOMY_ROWS = 30;

const PASTE_SHOWN = { lines: 8, columns: 60 };

/** How a list came, so that the way back from its preview finds it again. */
interface Given {
  readonly path?: string;
  readonly pasted?: string;
  /** What its owner has said of it. */
  readonly request?: ListRequest;
}

/** A key that goes on with the list. */
export interface ListUse {
  readonly intent: Intent;
  readonly label: string;
  /** `close` leaves the screen of what was understood. */
  readonly run: (reading: Reading, close: () => void) => void;
}

/** Takes a list by its path or pasted, and shows what was understood. */
export function askForList(shell: Shell, uses: readonly ListUse[]): void {
  const { lists, hints } = shell.messages;
  const prompt = (given: Given): void => shell.push(new ListPrompt(shell, given, show));
  const show = (found: Reading | Unclear, given: Given): void => {
    const request = found instanceof Unclear ? (given.request ?? {}) : found.request;
    const instead = (next: () => void) => (): void => {
      shell.pop();
      next();
    };
    const toPrompt = instead(() => prompt({ ...given, request }));
    const settle = (back: () => void): void => {
      const done = (reading: Reading): void => instead(() => show(reading, given))();
      const choices = new ListChoices(sourceOf(given), request, found);
      shell.push(new ColumnsScene(shell, choices, { done, back }));
    };
    if (found instanceof Unclear) return settle(toPrompt);
    // What was said of the list is not lost by one step back.
    const isSettled = Object.keys(request).length > 0;
    const here = instead(() => show(found, given));
    const keys: Binding[] = [
      ...uses.map(({ intent, label, run }) =>
        bind(intent, label, () => run(found, () => scene.leave())),
      ),
      bind(
        'columns',
        lists.columns.open,
        instead(() => settle(here)),
      ),
      bind('back', hints.back, isSettled ? instead(() => settle(toPrompt)) : toPrompt),
    ];
    const scene = new UnderstoodScene(shell, found, keys);
    shell.push(scene);
  };
  prompt({});
}

/** The prompt's words: what to give it, or else the start of the paste that it holds. */
function promptFor({ pasted }: Given, { messages, theme }: Looks): string {
  if (pasted === undefined) return messages.lists.prompt;
  const lines = linesOf(pasted).filter(({ text }) => text.trim() !== '');
  const shown = lines
    .slice(0, PASTE_SHOWN.lines)
    .map(({ text }) =>
      theme.ruler.truncate(printable(text.replaceAll('\t', ' ')), PASTE_SHOWN.columns),
    );
  const more = lines.length - shown.length;
  const rest = more > 0 ? [messages.lists.more(more)] : [];
  return [...shown, ...rest, '', messages.lists.pasteKept(lines.length)].join('\n');
}

function sourceOf({ path = '', pasted }: Given): ListSource {
  return (request) => {
    try {
      const file = existingPath(path);
      if (pasted === undefined && !file) return new ListError((words) => words.noSuchFile);
      const reading =
        pasted === undefined
          ? readListFile(file ?? '', request)
          : readListText(pasted, '', request);
      return reading ?? new ListError((words) => words.notAList);
    } catch (error) {
      if (!(error instanceof ListError)) throw error;
      return error;
    }
  };
}

/** A list, also one that is unclear, or else why there is none. */
function attempt(given: Given, messages: Messages): Reading | Unclear | string {
  const found = sourceOf(given)(given.request ?? {});
  return found instanceof ListError && !(found instanceof Unclear) ? found.saying(messages) : found;
}

class ListPrompt extends PromptScene {
  constructor(
    private readonly host: Shell,
    given: Given,
    private readonly show: (found: Reading | Unclear, given: Given) => void,
  ) {
    const { messages } = host;
    const meant = (typed: string): Given =>
      typed.trim() === (given.pasted === undefined ? given.path?.trim() : '')
        ? given
        : { path: typed };
    let found: Reading | Unclear | string;
    super(host, {
      title: messages.lists.title,
      text: promptFor(given, host),
      initial: given.path ?? '',
      problem: (typed) => {
        found = attempt(meant(typed), messages);
        return typeof found === 'string' ? found : undefined;
      },
      accept: (typed) => typeof found !== 'string' && show(found, meant(typed)),
    });
  }

  /** A paste of one line is a path, as when a file is dragged in. */
  override intercept(input: Input): boolean {
    if (input.type !== 'paste' || !/[\r\n\t]/.test(input.text.trim()))
      return super.intercept(input);
    const { messages } = this.host;
    // The terminal's reader has cut a paste of that length, perhaps by half a character more.
    const found =
      input.text.length >= MAX_PASTE - 1
        ? messages.lists.pasteTooLong
        : attempt({ pasted: input.text }, messages);
    if (typeof found === 'string') this.refuse(found);
    else {
      this.host.pop();
      this.show(found, { pasted: input.text });
    }
    return true;
  }
}

class UnderstoodScene extends TextScene {
  private isGone = false;

  constructor(
    private readonly host: Shell,
    reading: Reading,
    private readonly uses: readonly Binding[],
  ) {
    super(host, host.messages.lists.understoodTitle, understood(reading, host));
  }

  close(): void {
    this.isGone = true;
  }

  /** Keys go on while a board is written, so this may be covered by then, or gone. */
  leave(): void {
    if (this.isGone) return;
    this.host.home(this);
    this.host.pop();
  }

  override bindings(): Binding[] {
    return [
      ...this.uses,
      ...super
        .bindings()
        .filter(({ intents }) => !intents.includes('confirm') && !intents.includes('back')),
    ];
  }
}

function understood(reading: Reading, looks: Shell): Paragraph[] {
  const { messages, theme } = looks;
  const { lists } = messages;
  const deck = (key: string, cards: readonly (string | Question)[]): Paragraph[] => {
    if (cards.length === 0) return [];
    const shown = cards.slice(0, CARDS_SHOWN).flatMap((card) => cardPreview(card, looks));
    const more = cards.length - CARDS_SHOWN;
    const rest = more > 0 ? [{ text: lists.more(more), style: theme.dim }] : [];
    return [BLANK_LINE, heading(looks, deckTitle(key, messages)), ...shown, ...rest];
  };
  // What needs checking comes first, so that a small screen shows it without scrolling.
  const remarks = reading.worded(messages).sort((a, b) => Number(b.doubtful) - Number(a.doubtful));
  const keepsOrder = reading.questions.some(({ keepOrder }) => keepOrder);
  return [
    { text: reading.counts(messages), style: theme.strong },
    ...(reading.moves.length > 0 ? [{ text: describeMoves(reading.moves, messages) }] : []),
    ...remarks.flatMap((remark) => remarkLines(remark, looks)),
    ...(keepsOrder ? [{ text: lists.lettersKept, style: theme.dim }] : []),
    ...[...reading.decks].flatMap(([key, tasks]) => deck(key, tasks)),
    ...deck('questions', reading.questions),
  ];
}

/** A doubt has a mark as well as a colour, for screens without colours. */
function remarkLines({ text, doubtful, quotes }: Remark, { theme, display }: Shell): Paragraph[] {
  if (!doubtful) {
    const whole = [text, ...quotes].join(' ');
    const isRoomy = display.size.height >= ROOMY_ROWS;
    const shown = isRoomy ? whole : theme.ruler.truncate(whole, PLAIN_REMARK_COLUMNS);
    return [{ text: shown, style: theme.dim }];
  }
  const lead = [{ text: '    ' }];
  const style = theme.ink('orange');
  return [
    { lead: [{ text: '! ', style: theme.error }], text, style },
    ...quotes.map((quote) => ({ lead, text: quote, style: theme.strong })),
  ];
}

/** Each kind of move once, in the legend's words, so that a misread one shows. */
function describeMoves(moves: readonly Move[], { effects, lists }: Messages): string {
  const words: Record<Move['kind'], (amount: number) => string> = {
    forward: effects.forward,
    back: effects.back,
    skip: effects.skip,
    restart: () => effects.toStart(),
    again: () => effects.rollAgain,
    swap: () => effects.swap(effects.leader(true), true),
  };
  return lists.moves([...new Set(moves.map(({ kind, amount }) => words[kind](amount)))]);
}
