import { range } from '../../core/lists';
import type { Wording } from '../format/problem';

/** 3-5, 3..5, 3~5, 3 to 5 and the like; not a part of a date. */
export const RANGE = /(?<![\d-])(\d{1,5}) *(?:[-–—~～〜…到至]|\.{2,3}|to) *(\d{1,5})(?![\d-])/;

const MOST_WRITTEN_OUT = 8;

/** If a text holds a range of numbers, says how to write it out. */
export function rangeProblem(text: string): Wording | undefined {
  const match = RANGE.exec(text);
  if (!match) return undefined;
  const [first, last] = [Number(match[1]), Number(match[2])].sort((a, b) => a - b);
  const count = last - first + 1;
  const numbers =
    count > MOST_WRITTEN_OUT
      ? [first, first + 1, '…', last]
      : range(count).map((index) => first + index);
  return (words) => words.numberRange(match[0], numbers.join(', '));
}
