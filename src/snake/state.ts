import type { Direction, Field } from './field';

export interface SnakeGame {
  readonly field: Field;
  /** How many foods lie on the field at once. */
  readonly foods: number;
  readonly players: number;
}

export class Snake {
  constructor(
    /** Head first. */
    readonly body: readonly number[],
    readonly heading: Direction,
    /** Cells of the starting length that had no room yet and follow as the snake moves. */
    readonly coiled: number,
    readonly eaten: number,
    readonly crashed: boolean,
  ) {}
}

export class SnakeState {
  constructor(
    /** Chance places food; the players steer. */
    readonly waiting: 'food' | 'steer' | 'over',
    readonly snakes: readonly Snake[],
    readonly foods: readonly number[],
    readonly steps: number,
  ) {}
}

export function snakeState(
  game: SnakeGame,
  snakes: readonly Snake[],
  foods: readonly number[],
  steps: number,
): SnakeState {
  let empty = game.field.floor.length - foods.length;
  let crashed = false;
  for (const snake of snakes) {
    empty -= snake.body.length;
    crashed ||= snake.crashed;
  }
  const over = crashed || (empty === 0 && foods.length === 0);
  const waiting = over ? 'over' : foods.length < game.foods && empty > 0 ? 'food' : 'steer';
  return new SnakeState(waiting, snakes, foods, steps);
}

/** Who won a finished game: a lone snake by filling the field, one of two by outliving the other. */
export function winner({ snakes }: SnakeState): number | undefined {
  const alive = snakes.filter((snake) => !snake.crashed);
  const longest = Math.max(...alive.map((snake) => snake.body.length));
  const best = alive.filter((snake) => snake.body.length === longest);
  return best.length === 1 ? snakes.indexOf(best[0]) : undefined;
}
