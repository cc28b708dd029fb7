import { makeToOrder } from '../boards/making/order';
import { expertFor, type RatedOption } from '../bots/expert';
import type { Action } from '../race/action';
import { apply } from '../race/apply';
import type { RaceBoard } from '../race/board';
import { createGame, type RaceGame } from '../race/game';
import { outcome } from '../race/outcome';
import { initialState, type RaceState } from '../race/state';
import { analyze } from '../simulation/analyze';
import { batchRange, type Simulation } from '../simulation/batches';
import { workload } from '../simulation/minutes';
import { STANDARD, Study, type Standard } from '../simulation/odds/study';
import { OddsFinder } from '../simulation/odds/win-odds';
import { review, REVIEW_WORK } from '../simulation/review';
import { GAMES_KEPT } from './limits';

/** A game so far. It holds no seed, so nothing computed from it can know the dice to come. */
export interface GameSoFar {
  /** The same for every game of so many players on this board, so that it is solved only once. */
  readonly id: string;
  readonly board: RaceBoard;
  readonly players: number;
  readonly actions: readonly Action[];
}

/** Enough of a game to judge where it stands, however long it has run. */
export interface GamePosition extends GameSoFar {
  /**
   * The state that `actions` follow, if not the first. It lies between two moves, because one
   * inside a move refers to the board's effects, and those do not survive being copied to a thread.
   */
  readonly from?: RaceState;
}

/** The options of a choice. The best is worth most. */
export interface Ratings {
  readonly options: readonly RatedOption[];
  /** What the worths are: chances of winning, or numbers that only rank the options. */
  readonly worths: 'exact' | 'estimated' | 'ranks';
}

type GameAsked = Omit<GameSoFar, 'actions'>;

/** Remembers what was made for the ids most recently asked for. */
function recentlyMade<T>(): (id: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (id, make) => {
    const made = kept.get(id) ?? make();
    kept.delete(id);
    kept.set(id, made);
    if (kept.size > GAMES_KEPT) kept.delete([...kept.keys()][0]);
    return made;
  };
}

const games = recentlyMade<RaceGame>();
const finders = recentlyMade<OddsFinder>();
const batchesOf = recentlyMade<ReturnType<typeof batchRange>>();

function gameOf({ id, board, players }: GameAsked): RaceGame {
  return games(id, () => createGame(board, players));
}

function finderOf(asked: GameAsked, standard: Standard): OddsFinder {
  const game = gameOf(asked);
  const make = (): OddsFinder => new OddsFinder(game, () => new Study(game, standard));
  return finders(JSON.stringify([asked.id, standard]), make);
}

function reopen(position: GamePosition) {
  const game = gameOf(position);
  const state = position.actions.reduce(
    (now, action) => apply(game, now, action),
    position.from ?? initialState(game),
  );
  return { game, state };
}

/** The long work that is kept off the main thread. Questions and answers are plain data. */
const JOBS = {
  analyze,
  workload,
  makeToOrder,
  /** Whether the odds are ready. `slice` makes each question a new one. See `studied`. */
  study(asked: GameAsked & { readonly slice: number }, standard: Standard) {
    return finderOf(asked, standard).advance();
  },
  /** Undefined, like the review, where no odds can be trusted. */
  odds(position: GamePosition, standard: Standard) {
    const odds = finderOf(position, standard).odds();
    return odds && { exact: odds.exact, chances: odds.chances(reopen(position).state) };
  },
  rate(position: GamePosition, standard: Standard): Ratings {
    const { game, state } = reopen(position);
    const rated = expertFor(game).rate(state);
    // The odds are those of the first place, and say nothing of the race for the next.
    const isOpen = game.players > 1 && !outcome(game, state);
    const odds = isOpen ? finderOf(position, standard).odds() : undefined;
    if (!odds) return { options: rated, worths: 'ranks' };
    return { options: odds.ofOptions(state, rated), worths: odds.exact ? 'exact' : 'estimated' };
  },
  decide(position: GamePosition) {
    const { game, state } = reopen(position);
    return expertFor(game).decide(state);
  },
  /** Of one stretch of a game, with that share of the effort. See `reviewed`. */
  review({ share = 1, ...stretch }: GamePosition & { share?: number }, standard: Standard) {
    const game = gameOf(stretch);
    const odds = finderOf(stretch, standard).odds();
    const work = REVIEW_WORK * share;
    return odds && review(game, expertFor(game), odds, stretch.actions, work, stretch.from);
  },
  batches(range: { id: string; simulation: Simulation; from: number; to: number }) {
    return batchesOf(range.id, () => batchRange(range.simulation))(range.from, range.to);
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type JobResult<N extends JobName> = ReturnType<(typeof JOBS)[N]>;

export function runJob<N extends JobName>(
  name: N,
  input: JobInput<N>,
  standard = STANDARD,
): JobResult<N> {
  return (JOBS[name] as (input: JobInput<N>, standard: Standard) => JobResult<N>)(input, standard);
}

export interface JobRunner {
  /** Jobs run one after another. One whose owner aborts is rejected as `Abandoned`. */
  run<N extends JobName>(name: N, input: JobInput<N>, owner: AbortSignal): Promise<JobResult<N>>;
}

/** A runner that holds memory until it is closed. */
export interface Thread extends JobRunner {
  close(): void;
}
