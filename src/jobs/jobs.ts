import { makeToOrder } from '../boards/making/order';
import { expertFor } from '../bots/expert';
import type { Action } from '../race/action';
import { apply } from '../race/apply';
import type { RaceBoard } from '../race/board';
import { createGame } from '../race/game';
import { initialState, type RaceState } from '../race/state';
import { analyze } from '../simulation/analyze';
import { batchRange, type Simulation } from '../simulation/batches';
import { workload } from '../simulation/minutes';
import { review } from '../simulation/review';
import { GAMES_KEPT } from './limits';

/** A game so far. It holds no seed, so nothing computed from it can know the dice to come. */
export interface GameSoFar {
  /** The same for every question about one game, so that it is solved only once. */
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

const gameOf = recentlyMade<ReturnType<typeof createGame>>();
const batchesOf = recentlyMade<ReturnType<typeof batchRange>>();

function reopen({ id, board, players, from, actions }: GamePosition) {
  const game = gameOf(id, () => createGame(board, players));
  const state = actions.reduce(
    (now, action) => apply(game, now, action),
    from ?? initialState(game),
  );
  return { game, state, expert: expertFor(game) };
}

/** The long work that is kept off the main thread. Questions and answers are plain data. */
const JOBS = {
  analyze,
  workload,
  makeToOrder,
  odds(position: GamePosition) {
    const { expert, state } = reopen(position);
    return { exact: expert.exact, chances: expert.winChances(state) };
  },
  rate(position: GamePosition) {
    const { expert, state } = reopen(position);
    return { exact: expert.exact, options: expert.rate(state) };
  },
  decide(position: GamePosition) {
    const { expert, state } = reopen(position);
    return expert.decide(state);
  },
  review(soFar: GameSoFar) {
    const { game, expert } = reopen(soFar);
    return review(game, expert, soFar.actions);
  },
  batches(range: { id: string; simulation: Simulation; from: number; to: number }) {
    return batchesOf(range.id, () => batchRange(range.simulation))(range.from, range.to);
  },
};

export type JobName = keyof typeof JOBS;
export type JobInput<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type JobResult<N extends JobName> = ReturnType<(typeof JOBS)[N]>;

export function runJob<N extends JobName>(name: N, input: JobInput<N>): JobResult<N> {
  return (JOBS[name] as (input: JobInput<N>) => JobResult<N>)(input);
}

export interface JobRunner {
  /** Jobs run one after another. One whose owner aborts is rejected as `Abandoned`. */
  run<N extends JobName>(name: N, input: JobInput<N>, owner: AbortSignal): Promise<JobResult<N>>;
}

/** A runner that holds memory until it is closed. */
export interface Thread extends JobRunner {
  close(): void;
}
