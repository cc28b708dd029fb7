import { itemsOf, linesOf } from './items';
import { readListText } from './read-list';
import type { Reading } from './reading';

/**
 * The cards in a paste into a deck. A quiz is read as a list is, and may throw a `ListError`.
 * In anything else, each line is a card, and there is nothing to report.
 */
export function pastedCards(pasted: string): Pick<Reading, 'cards' | 'report'> {
  const lines = itemsOf(linesOf(pasted)).map(({ text, mark }) => text || mark);
  const reading = lines.length > 0 ? readListText(pasted) : undefined;
  return reading?.questions[0] ? reading : { cards: lines, report: () => [] };
}
