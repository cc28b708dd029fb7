import { WALL, type Field } from './field';
import { snakeState, type Snake, type SnakeGame, type SnakeState } from './state';

/** One appears after so many foods, is worth so many, and stays for the way to it and a bit. */
export const BONUS = { every: 5, points: 3, detour: 1.25, spareSteps: 8 } as const;

export function scoreOf({ eaten, caught }: Snake): number {
  return eaten + caught * BONUS.points;
}

export function placeBonus(game: SnakeGame, state: SnakeState, cell: number): SnakeState {
  const { snakes, foods, steps, rounds } = state;
  const heads = snakes.map(({ body }) => body[0]);
  const lasts = Math.ceil(distance(game.field, cell, heads) * BONUS.detour) + BONUS.spareSteps;
  const bonus = { cell, from: steps, until: steps + lasts };
  return snakeState(game, snakes, foods, steps, { bonus, rounds });
}

/** The steps round the walls to the nearest of some cells. */
function distance({ neighbours }: Field, from: number, to: readonly number[]): number {
  const reached = new Map([[from, 0]]);
  for (const [cell, steps] of reached) {
    if (to.includes(cell)) return steps;
    for (const next of neighbours.subarray(cell * 4, cell * 4 + 4)) {
      if (next !== WALL && !reached.has(next)) reached.set(next, steps + 1);
    }
  }
  return 0;
}
