import { mean, sum } from '../core/lists';
import { playersInteract } from '../race/board';
import { createGame, starters, type RaceGame } from '../race/game';
import { WorkBudget } from '../race/work-budget';
import { bestFlow, expectedCost, MAX_EDGE_VISITS } from './solve';
import { buildGraph, GRAPH_WORK, type StateGraph } from './state-graph';
import type { Traffic } from './traffic';
import { NO_CELL } from './transitions';

// Where players cannot affect each other, each runs a race of their own, round by round.

export interface LoneRace {
  readonly graph: StateGraph;
  readonly flow: Float64Array;
  /** By node: the rounds still to come after this one. */
  readonly roundsToGo: Float64Array;
  /** The most rounds that one action can take. */
  readonly longestWait: number;
  /** For each round, the chance of still racing after it. */
  readonly racing: readonly number[];
  /** The same by round and node, for as many rounds as were to be kept. */
  readonly racingFrom: readonly Float32Array[];
}

const NEGLIGIBLE = 1e-13;
const START = 1;

/**
 * Each seat's own race, if nobody can affect another and one way to play is always best. Each keeps
 * at most `kept` chances in `racingFrom`.
 */
export function loneRaces(game: RaceGame, kept = 0): LoneRace[] | undefined {
  if (playersInteract(game.board)) return undefined;
  const budget = new WorkBudget(MAX_EDGE_VISITS);
  const building = new WorkBudget(GRAPH_WORK);
  const races: LoneRace[] = [];
  for (const [seat, route] of game.routes.entries()) {
    const known = races.at(game.routes.indexOf(route));
    const graph =
      known?.graph ?? buildGraph(createGame(game.board, 1, [game.starts[seat]]), true, building);
    const race = known ?? (graph && loneRace(graph, budget, kept));
    if (!race) return undefined;
    races.push(race);
  }
  return races;
}

/** Exact results from each seat's own race. */
export function solveIndependent(
  game: RaceGame,
): (Traffic & { winProbability: number[]; states: number; races: LoneRace[] }) | undefined {
  const races = loneRaces(game);
  if (!races) return undefined;
  const racing = (seat: number, round: number): number =>
    round < 0 ? 1 : (races[seat].racing[round] ?? 0);
  /** Each other seat's chance of still racing when `seat` is to play in a round, by who started. */
  const others = (seat: number, round: number): number[][] =>
    starters(game).map((starter) => {
      const place = (of: number): number => (of - starter + game.players) % game.players;
      return races.flatMap((_, other) =>
        other === seat ? [] : [racing(other, place(other) < place(seat) ? round : round - 1)],
      );
    });
  const product = (factors: number[]): number => factors.reduce((a, b) => a * b, 1);
  const stillOn = (seat: number, round: number): number =>
    mean(
      others(seat, round).map((chances) =>
        game.rules.afterWinner === 'end'
          ? product(chances)
          : 1 - product(chances.map((chance) => 1 - chance)),
      ),
    );

  const winProbability = races.map((race, seat) =>
    sum(
      race.racing.map(
        (after, round) =>
          (racing(seat, round - 1) - after) * mean(others(seat, round).map(product)),
      ),
    ),
  );
  const landings = new Array<number>(game.board.cellCount).fill(0);
  const budget = new WorkBudget(MAX_EDGE_VISITS);
  const expectedRolls = sum(
    races.map((race, seat) => countRolls(race, (round) => stillOn(seat, round), landings, budget)),
  );
  if (budget.spent) return undefined;
  const states = sum([...new Set(races)].map(({ graph }) => graph.size));
  return { winProbability, expectedRolls, landings, states, races };
}

/** One player's race for the fewest rounds. Unless `isRough`, that must be best against any pace. */
export function loneRace(
  graph: StateGraph,
  budget: WorkBudget,
  kept: number,
  isRough = false,
): LoneRace | undefined {
  const { target, rounds, firstEdge, size } = graph;
  const { values, converged } = expectedCost(graph, 'rounds', budget);
  if (!converged) return undefined;
  const flow = bestFlow(graph, (edge) => -values[target[edge]] - rounds[edge]);
  const longestWait = rounds.subarray(0, firstEdge[size]).reduce((a, b) => Math.max(a, b));

  // recent[wait][node]: the chance of still racing, with `wait` rounds fewer to do it in.
  const recent = Array.from({ length: longestWait + 2 }, () => new Float64Array(size).fill(1));
  const racing: number[] = [];
  const racingFrom: Float32Array[] = [];
  do {
    recent.unshift(...recent.splice(-1));
    recent[0].set(recent[1]);
    recent[0][0] = 0;
    const alwaysBest = settleRound(graph, flow, recent, budget);
    if (budget.spent || !(alwaysBest || isRough)) return undefined;
    racing.push(recent[0][START]);
    if (racing.length * size <= kept) racingFrom.push(new Float32Array(recent[0]));
  } while (recent[0][START] > NEGLIGIBLE);
  return { graph, flow, roundsToGo: values, longestWait, racing, racingFrom };
}

/** Fills in recent[0]. False where an option not taken would be better for some rival's pace. */
function settleRound(
  { order, firstEdge, target, rounds, kind, size }: StateGraph,
  flow: Float64Array,
  recent: readonly Float64Array[],
  budget: WorkBudget,
): boolean {
  const [now] = recent;
  let alwaysBest = true;
  // Rolling again stays within the round, so a round may take several sweeps.
  for (let change = 1; change > NEGLIGIBLE / 100 && !budget.spent; budget.spend(firstEdge[size])) {
    change = 0;
    alwaysBest = true;
    for (let index = 0; index < order.length; index++) {
      const node = order[index];
      let value = 0;
      let least = 1;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const after = recent[rounds[edge]][target[edge]];
        value += flow[edge] * after;
        if (after < least) least = after;
      }
      if (value > least + 1e-10 && kind[node] === 'decision') alwaysBest = false;
      change = Math.max(change, Math.abs(value - now[node]));
      now[node] = value;
    }
  }
  return alwaysBest;
}

/** One seat's expected rolls, each weighted by the chance that the game is still on. */
function countRolls(
  { graph, flow, longestWait, racing }: LoneRace,
  stillOn: (round: number) => number,
  landings: number[],
  budget: WorkBudget,
): number {
  const { firstEdge, target, rounds, landing, kind, size } = graph;
  const coming = Array.from({ length: longestWait + 1 }, () => new Float64Array(size));
  coming[0][START] = 1;
  let rolls = 0;
  for (let round = 0; round < racing.length && !budget.spent; round++) {
    const weight = stillOn(round);
    for (let moved = true; moved && !budget.spent;) {
      budget.spend(size);
      moved = false;
      for (let node = START; node < size; node++) {
        const mass = coming[0][node];
        coming[0][node] = 0;
        if (mass < NEGLIGIBLE ** 1.5) continue;
        moved = true;
        budget.spend(firstEdge[node + 1] - firstEdge[node]);
        if (kind[node] === 'roll') rolls += mass * weight;
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          coming[rounds[edge]][target[edge]] += mass * flow[edge];
          if (landing[edge] !== NO_CELL) landings[landing[edge]] += mass * flow[edge] * weight;
        }
      }
    }
    coming.push(...coming.splice(0, 1));
  }
  return rolls;
}
