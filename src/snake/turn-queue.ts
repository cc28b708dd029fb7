import { opposite, type Direction } from './field';

const MAX_QUEUED_TURNS = 3;

/**
 * Adds a turn typed within one step. It is compared with the last queued direction rather than
 * with the heading, so a fast U-turn works and a held key adds no lag.
 */
export function queueTurn(
  queue: readonly Direction[],
  heading: Direction,
  turn: Direction,
): readonly Direction[] {
  const last = queue.at(-1) ?? heading;
  const dropped = queue.length >= MAX_QUEUED_TURNS || turn === last || turn === opposite(last);
  return dropped ? queue : [...queue, turn];
}
