import type { Direction, Field } from './field';

/** What decides between two snakes, besides a crash. */
export interface DuelRules {
  /** So many foods win a round. */
  readonly foods: number;
  /** So many rounds win the match. */
  readonly rounds: number;
}

export interface SnakeGame {
  readonly field: Field;
  /** How many foods lie on the field at once. */
  readonly foods: number;
  readonly players: number;
  /** Whether bonus fruit appears. */
  readonly bonus?: boolean;
  /** Without these, two snakes play one round, which only a crash decides. */
  readonly duel?: DuelRules;
}

export class Snake {
  constructor(
    /** Head first. */
    readonly body: readonly number[],
    /** Of a crashed snake, the way to what it hit. */
    readonly heading: Direction,
    /** Cells of the starting length that had no room yet and follow as the snake moves. */
    readonly coiled: number,
    readonly eaten: number,
    readonly crashed: boolean,
    /** The bonus fruits that it has caught. They do not make it grow. */
    readonly caught = 0,
  ) {}
}

/** A fruit that lies on the field for some steps. */
export interface Bonus {
  readonly cell: number;
  readonly from: number;
  /** The last step at which it can be caught. */
  readonly until: number;
}

/** What lasts from one step to the next besides snakes and foods. */
export interface Extras {
  /** `due`: chance is to place one. */
  readonly bonus: Bonus | 'due' | undefined;
  /** The winner of each finished round, or undefined for a draw. */
  readonly rounds: readonly (number | undefined)[];
}

const NO_EXTRAS: Extras = { bonus: undefined, rounds: [] };

export class SnakeState implements Extras {
  constructor(
    /** Chance places food and bonuses; the players steer; after a round, the next one begins. */
    readonly waiting: 'food' | 'bonus' | 'steer' | 'round' | 'over',
    readonly snakes: readonly Snake[],
    readonly foods: readonly number[],
    readonly steps: number,
    readonly bonus: Extras['bonus'],
    readonly rounds: Extras['rounds'],
  ) {}
}

export function snakeState(
  game: SnakeGame,
  snakes: readonly Snake[],
  foods: readonly number[],
  steps: number,
  { bonus, rounds }: Extras = NO_EXTRAS,
): SnakeState {
  const { duel } = game;
  let empty = game.field.floor.length - foods.length;
  let decided = false;
  for (const snake of snakes) {
    empty -= snake.body.length;
    decided ||= snake.crashed || (duel !== undefined && snake.eaten >= duel.foods);
  }
  if (decided || (empty === 0 && foods.length === 0)) {
    const played = [...rounds, roundWinner(game, snakes)];
    const goesOn = duel && snakes.every((_, seat) => roundsWon(played, seat) < duel.rounds);
    return new SnakeState(goesOn ? 'round' : 'over', snakes, foods, steps, undefined, played);
  }
  if (foods.length < game.foods && empty > 0)
    return new SnakeState('food', snakes, foods, steps, bonus, rounds);
  if (bonus === 'due' && empty > 0)
    return new SnakeState('bonus', snakes, foods, steps, bonus, rounds);
  return new SnakeState('steer', snakes, foods, steps, bonus === 'due' ? undefined : bonus, rounds);
}

/** The longest of those still alive. Under duel rules, food also decides when both have crashed. */
function roundWinner({ duel }: SnakeGame, snakes: readonly Snake[]): number | undefined {
  const alive = snakes.filter((snake) => !snake.crashed);
  const left = duel && alive.length === 0 ? snakes : alive;
  const sizeOf = (snake: Snake): number => (duel ? snake.eaten : snake.body.length);
  const most = Math.max(...left.map(sizeOf));
  const best = left.filter((snake) => sizeOf(snake) === most);
  return best.length === 1 ? snakes.indexOf(best[0]) : undefined;
}

export function roundsWon(rounds: Extras['rounds'], seat: number): number {
  return rounds.filter((won) => won === seat).length;
}

/** Who won a finished game or round: a lone snake by filling the field, or one of two. */
export function winner({ rounds }: SnakeState): number | undefined {
  return rounds.at(-1);
}

/** The bonus fruit, while there is one on the field. */
export function bonusOf({ bonus }: SnakeState): Bonus | undefined {
  return bonus === 'due' ? undefined : bonus;
}
