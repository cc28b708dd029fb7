import type { Question } from '../../boards/lists/reading';
import type { Layout, Role } from '../../boards/lists/request';
import { oneLine, printable } from '../../text/common/ruler';
import type { Messages } from '../../text/messages';
import { OPTION_KEYS } from '../../view/race/option-keys';

/** A line of a card. `missing` stands for what no column has been chosen for. */
export interface CardPart {
  readonly kind: 'task' | 'question' | 'option' | 'right' | 'answer' | 'explanation' | 'missing';
  readonly text: string;
}

export function partsOf(card: string | Question, { cards }: Messages): CardPart[] {
  if (typeof card === 'string')
    return card.split('\n').map((line) => ({ kind: 'task', text: printable(line) }));
  const { question, options = [], answer = [], explanation, keepOrder } = card;
  const rights = [answer].flat();
  const part = (kind: CardPart['kind'], text: string): CardPart => ({ kind, text: oneLine(text) });
  return [
    part('question', question),
    // Only options that keep their order keep their letters.
    ...options.map((option, at) =>
      part(
        rights.includes(option) ? 'right' : 'option',
        keepOrder ? `${OPTION_KEYS[at]}) ${option}` : option,
      ),
    ),
    ...(options.length === 0 && rights.length > 0 ? [part('answer', cards.answer(rights))] : []),
    ...(explanation ? [part('explanation', cards.explained(explanation))] : []),
  ];
}

/** What a row has so far, while its columns make no card yet. */
export function draftOf(
  cells: readonly string[],
  { columns }: Layout,
  { cards, lists }: Messages,
): CardPart[] {
  const { missing } = lists.columns;
  const parts = (
    kind: CardPart['kind'],
    isWanted: (role: Role) => boolean,
    instead: string,
    worded = (cell: string): string => cell,
  ): CardPart[] =>
    columns.some(({ role }) => isWanted(role))
      ? columns.flatMap(({ role }, at) =>
          isWanted(role) && cells[at] ? { kind, text: oneLine(worded(cells[at])) } : [],
        )
      : [{ kind: 'missing', text: instead }];
  const asAnswer = (cell: string): string => cards.answer([cell]);
  return [
    ...parts('question', (role) => /question|task/.test(role), missing.question),
    ...parts('option', (role) => /option|wrong/.test(role), missing.options),
    ...parts('answer', (role) => role.startsWith('answer'), missing.answer, asAnswer),
  ];
}
