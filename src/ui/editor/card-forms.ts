import type { Card } from '../../boards/format/definition';
import { LIMITS } from '../../boards/format/limits';
import {
  addAnswer,
  addWrongOption,
  countsOnOrder,
  moveOptionLast,
  orderKeptFor,
  removeOption,
  setAnswer,
  toggleAnswer,
} from '../../boards/race/deck-edits';
import { removeValue, setValue } from '../../boards/source/edit';
import type { Path } from '../../boards/source/findings';
import type { BoardText } from '../../race/effect';
import type { Input } from '../../terminal/keys';
import { inLanguage } from '../../text/common/language';
import { OPTION_KEYS } from '../../view/race/option-keys';
import type { Shell } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { ask, PromptScene, type Question } from '../widgets/dialogs';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { tryEdit } from './editor-scene';
import { reworded, setWords, typedItem, wordsItem, type RaceDraft } from './fields';
import { FormDialog } from './form-dialog';

/** What a form leaves for an option's words, beside whether it is right. */
const optionColumns = ({ display }: Shell): number => (isPortrait(display.size) ? 22 : 36);

/** One card of the draft. */
export interface CardPlace {
  readonly deck: string;
  readonly index: number;
}

/** A prompt that lets `onPaste` have a paste first. */
export class PastePrompt extends PromptScene {
  constructor(
    shell: Shell,
    question: Question,
    private readonly onPaste: (text: string) => boolean,
  ) {
    super(shell, question);
  }

  override intercept(input: Input): boolean {
    return (input.type === 'paste' && this.onPaste(input.text)) || super.intercept(input);
  }
}

/** Asks for the answer to a new question, and then for wrong ones until a blank. */
export function askForAnswers(
  shell: Shell,
  draft: RaceDraft,
  { deck, index }: CardPlace,
  then: () => void,
): void {
  const { editor, language, problems } = shell.messages;
  const card = draft.definition.decks.get(deck)?.at(index);
  if (!card || card.options.length === LIMITS.options) return then();
  const isFirst = card.answers.length === 0;
  const write = isFirst ? setAnswer : addWrongOption;
  const hint = isFirst ? editor.answerPrompt : editor.wrongPrompt;
  shell.push(
    new PromptScene(shell, {
      title: isFirst ? editor.answer : editor.wrongOption,
      text: `${shell.theme.ruler.truncate(inLanguage(card.text, language), 120)}\n${hint}`,
      initial: '',
      problem: (answer) =>
        draft
          .edit((text) =>
            answer.trim() ? write(text, ['decks', deck, index], card, answer.trim()) : text,
          )
          ?.wording(problems),
      accept: (answer) =>
        answer.trim() ? askForAnswers(shell, draft, { deck, index }, then) : then(),
    }),
  );
}

/** A task is reworded at once; a question has a form. */
export function editCard(shell: Shell, draft: RaceDraft, place: CardPlace): void {
  const { editor, language } = shell.messages;
  const written = draft.definition.document.decks?.[place.deck].at(place.index);
  if (written === undefined) return;
  if (typeof written === 'object' && 'question' in written)
    return shell.push(
      new FormDialog(shell, editor.question, () => questionItems(shell, draft, place)),
    );
  typedItem(shell, draft, editor.card, inLanguage(written, language), (text, answer) =>
    answer ? setWords(text, ['decks', place.deck, place.index], written, language, answer) : text,
  ).run?.();
}

function questionItems(shell: Shell, draft: RaceDraft, { deck, index }: CardPlace): MenuItem[] {
  const { editor, language } = shell.messages;
  const done: MenuItem = { label: editor.done, run: () => shell.pop() };
  const card = draft.definition.decks.get(deck)?.at(index);
  if (!card) return [done];
  const path = ['decks', deck, index];
  const adding = (label: string, add: typeof addAnswer, prompt?: string): MenuItem =>
    typedItem(
      shell,
      draft,
      `+ ${label}`,
      '',
      (text, answer) => (answer ? add(text, path, card, answer) : text),
      prompt,
    );
  const question = typedItem(
    shell,
    draft,
    editor.question,
    inLanguage(card.text, language),
    (text, answer) =>
      answer ? setWords(text, [...path, 'question'], card.text, language, answer) : text,
  );
  const written = [question, ...answerItems(shell, draft, path, card)];
  if (card.answers.length === 0) return [...written, done];
  return [
    ...written,
    ...(card.options.length < LIMITS.options ? [adding(editor.wrongOption, addWrongOption)] : []),
    adding(editor.answer, addAnswer, editor.anotherAnswerPrompt),
    explanationItem(shell, draft, path, card),
    ...orderItems(shell, draft, path, card),
    done,
  ];
}

function explanationItem(shell: Shell, draft: RaceDraft, path: Path, card: Card): MenuItem {
  const { editor } = shell.messages;
  return wordsItem(shell, draft, editor.explanation, [...path, 'explanation'], card.explanation, {
    prompt: editor.explanationPrompt,
    after: (text, explanation) =>
      card.options.length > 0 ? orderKeptFor(text, path, { explanation }) : text,
  });
}

function answerItems(shell: Shell, draft: RaceDraft, path: Path, card: Card): MenuItem[] {
  const { editor, language, lists } = shell.messages;
  const { answers, options, keepOrder } = card;
  const blankRemoves =
    keepOrder && countsOnOrder(card) ? editor.blankShiftsLetters : editor.blankRemoves;
  const item = (current: BoardText | undefined, at: number): MenuItem => {
    const right = current === undefined ? 0 : answers.indexOf(current);
    const isRemovable = right < 0 || answers.length > 1;
    const change = (text: string, typed: string): string => {
      if (!typed)
        return isRemovable
          ? removeOption(text, path, card, at)
          : removeValue(text, [...path, 'answer']);
      const changed =
        right < 0
          ? setWords(text, [...path, 'options', at], current, language, typed)
          : setAnswer(text, path, card, reworded(current, language, typed), right);
      return options.length > 0 ? orderKeptFor(changed, path, { option: typed }) : changed;
    };
    const label = right < 0 ? editor.wrongOption : editor.answer;
    const prompt = isRemovable ? blankRemoves : undefined;
    return typedItem(shell, draft, label, inLanguage(current ?? '', language), change, prompt);
  };
  if (options.length === 0) return [item(answers.at(0), 0)];
  const toggle = (option: BoardText): void => {
    const isSole = answers.length === 1 && options.length > 2;
    if (isSole && answers[0] === option) return shell.notify(editor.markAnother);
    if (isSole) shell.notify(editor.nowSeveral);
    tryEdit(shell, draft, (text) => toggleAnswer(text, path, card, option));
  };
  // The arrows stand round what A and D change, which is not the words.
  return options.map((option, at) => {
    const typed = item(option, at);
    const { value = '' } = typed;
    // A bare number would run into the item's own.
    const words = /^\d/.test(value) && !keepOrder ? lists.quote(value) : value;
    const letter = keepOrder ? `${OPTION_KEYS[at]}) ` : '';
    const label = shell.theme.ruler.truncate(
      letter + words.replaceAll('\n', ' '),
      optionColumns(shell),
    );
    return { ...typed, label, value: typed.label, change: () => toggle(option) };
  });
}

function orderItems(shell: Shell, draft: RaceDraft, path: Path, card: Card): MenuItem[] {
  const { editor, language } = shell.messages;
  if (card.options.length === 0) return [];
  const field = [...path, 'keepOrder'];
  const order = choiceItem(
    editor.optionOrder,
    [false, true],
    card.keepOrder,
    (keeps) => (keeps ? editor.asWritten : editor.shuffled),
    (keeps) => {
      tryEdit(shell, draft, (text) =>
        keeps ? setValue(text, field, true) : removeValue(text, field),
      );
      if (!keeps && countsOnOrder(card)) shell.notify(editor.shuffleMisleads);
    },
  );
  const moves = card.options.slice(0, -1).map((option, at) => ({
    label: `${OPTION_KEYS[at]}) ${inLanguage(option, language).replaceAll('\n', ' ')}`,
    run: () => void tryEdit(shell, draft, (text) => moveOptionLast(text, path, card, at)),
  }));
  const warning = countsOnOrder(card) ? editor.moveShiftsLetters : undefined;
  const move = { label: editor.moveLast, run: () => ask(shell, editor.moveLast, warning, moves) };
  return card.keepOrder ? [order, move] : [order];
}
