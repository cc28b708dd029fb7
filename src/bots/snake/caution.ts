import type { Snake, SnakeGame, SnakeState } from '../../snake/state';
import type { Duellist } from './rival';

/** Room is counted no further, however long the snake. */
const MOST_ROOM = 1500;

/** The cells in which a snake can be expected to outlast whatever hems it in. */
export function roomNeeded({ body, coiled }: Snake): number {
  return Math.min(MOST_ROOM, 2 * (body.length + coiled) + 4);
}

export function winsHeadOn({ duel }: SnakeGame, { snakes }: SnakeState, seat: number): boolean {
  return duel !== undefined && snakes[seat].eaten > snakes[1 - seat].eaten;
}

/**
 * Judges moves at a glance, from 0 to 1: by the room behind each, up to `needed` cells, and by
 * whether the other snake could meet it head-on, which does not deter one that `isBold`.
 */
export function glance(
  { game, seat, flood }: Duellist,
  state: SnakeState,
  exits: readonly number[],
  needed: number,
  isBold: boolean,
): number[] {
  const other = 1 - seat;
  const feared = isBold ? [] : flood.exits(other).map((way) => flood.exit(other, way));
  const isOneShort = state.snakes[seat].eaten + 1 === game.duel?.foods;
  return exits.map((way) => {
    const cell = flood.exit(seat, way);
    let room = 0;
    // The food that wins the round needs no way out.
    if (isOneShort && state.foods.includes(cell)) room = needed;
    else flood.spread([seat], () => ++room === needed, 1 << way);
    return (room / needed) * (feared.includes(cell) ? 0.6 : 1);
  });
}
