import { clamp } from '../../core/lists';
import { SNAKE_SPEEDS } from '../format/schema';

/** The speeds that have names, in milliseconds a step, from slow to fast. */
export const NAMED_SPEEDS = [500, 400, 300, 250, 200, 150, 100, 75, 50] as const;

/** The time that the open field's 18 cells take at the usual speed. */
const CROSSING_MS = 18 * SNAKE_SPEEDS.usual;
const FASTEST_SUITED = 100;

/** The place in NAMED_SPEEDS of the nearest one. */
export function speedRank(stepMs: number): number {
  const gaps = NAMED_SPEEDS.map((named) => Math.abs(Math.log(named / stepMs)));
  return gaps.indexOf(Math.min(...gaps));
}

/** For a level in a format that has no speed: the wider it is, the faster, or it would be a crawl. */
export function suitedRules(rows: readonly string[]): { stepMs: number } | undefined {
  const side = Math.max(rows.length, rows[0].length) - 2;
  const stepMs =
    NAMED_SPEEDS[speedRank(clamp(CROSSING_MS / side, FASTEST_SUITED, SNAKE_SPEEDS.usual))];
  return stepMs === SNAKE_SPEEDS.usual ? undefined : { stepMs };
}
