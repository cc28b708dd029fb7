import { indexOfMax, sum } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { DIRECTIONS, type Direction } from '../../snake/field';
import type { SnakeGame, SnakeState } from '../../snake/state';
import { Flood, hasWay, type Ways } from './flood';

/** Moves given up for safety since the last meal, after which a risk beats circling for ever. */
const PATIENCE = 40;
/** How often an impatient snake takes the risk. Chance keeps two equals from mirroring each other. */
const DARING = 0.7;

/** What a strategy has to work with. The flood always holds the snakes of the state it is given. */
export interface Duellist {
  readonly game: SnakeGame;
  readonly seat: number;
  readonly random: Random;
  readonly flood: Flood;
}

/** How long things have lasted, in steps. */
export interface Clock {
  readonly round: number;
  /** Since either snake ate, or the round began. */
  readonly hunger: number;
}

/** What sets one strength of rival apart. */
export interface Strategy {
  /** Where it would like to go. */
  wish(state: SnakeState, clock: Clock): Ways;
  /** How good each of these moves is for staying alive. Only the best are considered. */
  safety(state: SnakeState, exits: readonly number[], clock: Clock): number[];
  /** Whether it fails to steer in this step. */
  dozes?(clock: Clock): boolean;
}

/** Steers a snake in a duel by a strategy, and sees to it that no round lasts for ever. */
export class Rival {
  private readonly self: Duellist;
  private readonly strategy: Strategy;
  private readonly clock = { round: 0, hunger: 0 };
  private rounds = -1;
  private meals = 0;
  private balks = 0;

  constructor(
    game: SnakeGame,
    seat: number,
    random: Random,
    strategyFor: (self: Duellist) => Strategy,
  ) {
    this.self = { game, seat, random, flood: new Flood(game.field) };
    this.strategy = strategyFor(this.self);
  }

  steer(state: SnakeState): Direction {
    const { game, seat, random, flood } = this.self;
    const { heading } = state.snakes[seat];
    this.keepTime(state);
    flood.lay(state.snakes);
    const exits = flood.exits(seat);
    if (exits.length === 0 || this.strategy.dozes?.(this.clock)) return heading;
    const isImpatient = this.balks > PATIENCE || this.clock.hunger > 2 * game.field.floor.length;
    const way =
      isImpatient && random() < DARING ? this.dare(state, exits) : this.choose(state, exits);
    return DIRECTIONS[way];
  }

  private keepTime({ rounds, snakes }: SnakeState): void {
    const meals = sum(snakes.map(({ eaten }) => eaten));
    const isNewRound = rounds.length !== this.rounds;
    this.clock.round = isNewRound ? 0 : this.clock.round + 1;
    if (isNewRound || meals !== this.meals) this.clock.hunger = this.balks = 0;
    else this.clock.hunger++;
    this.rounds = rounds.length;
    this.meals = meals;
  }

  private choose(state: SnakeState, exits: readonly number[]): number {
    const { seat, random } = this.self;
    const wish = this.strategy.wish(state, this.clock);
    const safety = this.strategy.safety(state, exits, this.clock);
    const safest = exits.filter((_, index) => safety[index] === Math.max(...safety));
    // Of equal moves it mostly takes the one straight on, as a person does.
    const ahead = DIRECTIONS.indexOf(state.snakes[seat].heading);
    const appeal = safest.map((way) => 2 * +hasWay(wish, way) + 0.6 * +(way === ahead) + random());
    const way = safest[indexOfMax(appeal)];
    if (!hasWay(wish, way)) this.balks++;
    return way;
  }

  private dare(state: SnakeState, exits: readonly number[]): number {
    const { seat, random, flood } = this.self;
    const ways = flood.waysToFood(seat, state.foods);
    return pick(random, ways ? exits.filter((way) => hasWay(ways, way)) : exits);
  }
}
