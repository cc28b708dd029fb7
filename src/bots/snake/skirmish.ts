import { DIRECTIONS, type Direction } from '../../snake/field';
import { step } from '../../snake/rules';
import { winner, type SnakeGame, type SnakeState } from '../../snake/state';
import { roomNeeded, winsHeadOn } from './caution';
import { Flood } from './flood';

/** The cells that one decision may visit. The first step ahead is searched whatever it costs. */
const EFFORT = 8000;
/** Being shut in counts from 0 to 1, so the end of a round outweighs it. */
const WIN = 2;
const DRAW = -0.2;

/** Looks a few steps ahead by the real rules, as if the other snake knew each move beforehand. */
export class Skirmish {
  private readonly flood: Flood;
  private limit = 0;

  constructor(
    private readonly game: SnakeGame,
    private readonly seat: number,
    private readonly deepest: number,
  ) {
    this.flood = new Flood(game.field);
  }

  /** What each move secures: 0 if nothing is at stake, more if it wins or shuts the other in. */
  judge(state: SnakeState, exits: readonly number[]): number[] {
    const at = (depth: number): number[] =>
      exits.map((way) => this.worstReply(state, DIRECTIONS[way], depth, -Infinity, Infinity));
    const limit = this.flood.work + EFFORT;
    this.limit = Infinity;
    let values = at(1);
    this.limit = limit;
    for (let depth = 2; depth <= this.deepest && exits.length > 1; depth++) {
      const deeper = at(depth);
      if (this.flood.work > limit) break;
      values = deeper;
    }
    return values;
  }

  private worstReply(
    state: SnakeState,
    move: Direction,
    depth: number,
    low: number,
    high: number,
  ): number {
    let worst = high;
    for (const reply of this.movesOf(state, 1 - this.seat)) {
      if (worst <= low || this.flood.work > this.limit) break;
      const next = step(this.game, state, this.seat === 0 ? [move, reply] : [reply, move]);
      const isDecided = next.rounds.length > state.rounds.length;
      const value = isDecided ? this.result(next, depth) : this.best(next, depth - 1, low, worst);
      worst = Math.min(worst, value);
    }
    return worst;
  }

  private best(state: SnakeState, depth: number, low: number, high: number): number {
    if (depth === 0) return this.territory(state);
    let best = low;
    for (const move of this.movesOf(state, this.seat)) {
      best = Math.max(best, this.worstReply(state, move, depth, best, high));
      if (best >= high) break;
    }
    return best;
  }

  private movesOf({ snakes }: SnakeState, seat: number): Direction[] {
    this.flood.lay(snakes);
    const moves = this.flood.exits(seat).map((way) => DIRECTIONS[way]);
    return moves.length > 0 ? moves : [snakes[seat].heading];
  }

  /** An early win is better than a late one, and a late loss than an early one. */
  private result(state: SnakeState, depth: number): number {
    const won = winner(state);
    return won === undefined ? DRAW : (won === this.seat ? 1 : -1) * (WIN + depth);
  }

  /** Compares how far short of room each snake is, counting the cells that it reaches first. */
  private territory(state: SnakeState): number {
    const { flood, seat, game } = this;
    const other = 1 - seat;
    const needed = state.snakes.map(roomNeeded);
    const room = [0, 0];
    const depths = [0, 0];
    flood.lay(state.snakes);
    flood.spread(winsHeadOn(game, state, seat) ? [seat, other] : [other, seat], (cell) => {
      const owner = flood.owner[cell];
      const rest = 1 - owner;
      depths[owner] = flood.distance[cell];
      const isRestShutIn = depths[rest] < depths[owner] - 1;
      return ++room[owner] >= needed[owner] && (room[rest] >= needed[rest] || isRestShutIn);
    });
    const lack = (at: number): number => Math.max(0, 1 - room[at] / needed[at]);
    // Its own room comes first: the other snake's lack counts only when there is enough.
    return lack(seat) > 0 ? -lack(seat) : lack(other) > 0.5 ? lack(other) : 0;
  }
}
