import { LIMITS } from '../format/limits';
import type { Wording } from '../format/problem';

/** Adds to a problem the "length" that would mend it, where the track can have that length. */
export function orLengthen(wording: Wording, length: number, stretches: boolean): Wording {
  if (!stretches || length > LIMITS.routeSteps + 1) return wording;
  return (words) => wording(words) + words.lengthFor(length);
}
