import type { Messages } from '../../text/messages';
import type { CardDocument } from '../format/schema';
import { linesOf, unmarked } from './items';
import { readListText } from './read-list';

export interface PastedCards {
  readonly cards: readonly CardDocument[];
  /** What was left out or is doubtful. */
  readonly remarks: readonly string[];
}

/**
 * The cards in a paste into a deck. A quiz is read as a list is, and may throw a `ListError`.
 * In anything else, each line is a card.
 */
export function pastedCards(pasted: string, messages: Messages): PastedCards {
  const lines = linesOf(pasted)
    .map(({ text }) => unmarked(text.trim()))
    .filter(Boolean);
  const reading = lines.length > 0 ? readListText(pasted) : undefined;
  return reading && reading.questions.length > 0
    ? { cards: reading.cards, remarks: reading.report(messages).slice(1) }
    : { cards: lines, remarks: [] };
}
