import { LIMITS } from '../../boards/format/limits';
import { addWrongOption, removeWrongOption, setAnswer } from '../../boards/race/deck-edits';
import { removeValue } from '../../boards/source/edit';
import type { Input } from '../../terminal/keys';
import { inLanguage } from '../../text/common/language';
import type { BoardText } from '../../race/effect';
import type { Shell } from '../shell/scene';
import { PromptScene, type Question } from '../widgets/dialogs';
import type { MenuItem } from '../widgets/menu';
import { reworded, setWords, typedItem, type RaceDraft } from './fields';
import { FormDialog } from './form-dialog';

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
  const isFirst = card.answers.at(0) === undefined;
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
  const item = (
    label: string,
    current: BoardText | undefined,
    change: (text: string, answer: string) => string,
    prompt?: string,
  ): MenuItem =>
    typedItem(shell, draft, label, inLanguage(current ?? '', language), change, prompt);
  const wrong = card.options.flatMap((option, at) => {
    const change = (text: string, answer: string): string =>
      answer
        ? setWords(text, [...path, 'options', at], option, language, answer)
        : removeWrongOption(text, path, card, at);
    return option === card.answers.at(0)
      ? []
      : [item(editor.wrongOption, option, change, editor.blankRemoves)];
  });
  const another = item(`+ ${editor.wrongOption}`, undefined, (text, answer) =>
    answer ? addWrongOption(text, path, card, answer) : text,
  );
  return [
    item(editor.question, card.text, (text, answer) =>
      answer ? setWords(text, [...path, 'question'], card.text, language, answer) : text,
    ),
    item(editor.answer, card.answers.at(0), (text, answer) =>
      answer
        ? setAnswer(text, path, card, reworded(card.answers.at(0), language, answer))
        : removeValue(text, [...path, 'answer']),
    ),
    ...wrong,
    ...(card.answers.at(0) !== undefined && card.options.length < LIMITS.options ? [another] : []),
    done,
  ];
}
