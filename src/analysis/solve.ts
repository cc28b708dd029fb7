import { playersInteract } from '../race/board';
import type { RaceGame } from '../race/game';
import { buildGraph, type StateGraph } from './state-graph';

/** Edges that one calculation may visit before it counts as not converging: a few seconds. */
export const MAX_EDGE_VISITS = 1_500_000_000;
const TOLERANCE = 1e-11;

export function maxSweeps(graph: StateGraph): number {
  return Math.min(200_000, Math.ceil(MAX_EDGE_VISITS / graph.firstEdge[graph.size]));
}

export interface Solution {
  readonly graph: StateGraph;
  /** Each edge's probability, with decisions made as the players would make them. */
  readonly flow: Float64Array;
  /** Each seat's chance of winning from a node. */
  chancesAt(node: number): number[];
}

/** Whether a game is of a kind that has one best way to play, and may be small enough to find it. */
export function isSolvable(game: RaceGame): boolean {
  if (game.board.chanceTiles.length > 0) return false;
  return (
    (game.players <= 2 && game.rules.pieces === 1) ||
    game.players === 1 ||
    !playersInteract(game.board)
  );
}

/** Solves a game for best play by all seats but `randomSeats`, who pick at random. */
export function solve(game: RaceGame, randomSeats: readonly number[] = []): Solution | undefined {
  const graph = buildGraph(game);
  if (!graph) return undefined;
  if (game.players > 1) return solveRace(graph, randomSeats);
  const { values, converged } = expectedCost(graph, 'rolls');
  const flow = bestFlow(graph, (edge) => -values[graph.target[edge]], randomSeats);
  return converged ? { graph, flow, chancesAt: () => [1] } : undefined;
}

/** Value iteration, sweeping from the finish backwards so that most values are already fresh. */
function solveRace(graph: StateGraph, randomSeats: readonly number[]): Solution | undefined {
  const { players } = graph.game;
  // The last seat's chance is what the others leave.
  const tables = Array.from({ length: players - 1 }, (_, seat) => {
    const table = new Float64Array(graph.size).fill(1 / players, players);
    table[seat] = 1;
    return table;
  });
  const chanceOf = (node: number, seat: number): number => {
    if (seat < tables.length) return tables[seat][node];
    let left = 1;
    for (const table of tables) left -= table[node];
    return left;
  };
  const worth = (edge: number, seat: number): number => chanceOf(graph.target[edge], seat);
  const picks = Uint8Array.from(graph.kind, (kind, node) =>
    Number(kind === 'decision' && !randomSeats.includes(graph.mover[node])),
  );
  for (let sweeps = maxSweeps(graph); sweeps > 0; sweeps--) {
    let change = 0;
    for (const table of tables) change = Math.max(change, sweep(graph, table, picks, worth));
    if (change > TOLERANCE) continue;
    const chancesAt = (node: number) => graph.game.starts.map((_, seat) => chanceOf(node, seat));
    return { graph, flow: bestFlow(graph, worth, randomSeats), chancesAt };
  }
  return undefined;
}

type Worth = (edge: number, seat: number) => number;

function sweep(graph: StateGraph, table: Float64Array, picks: Uint8Array, worth: Worth): number {
  const { order, firstEdge, target, probability } = graph;
  let change = 0;
  for (let index = 0; index < order.length; index++) {
    const node = order[index];
    let value = 0;
    if (picks[node]) {
      value = table[target[bestEdge(graph, node, worth)]];
    } else {
      for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
        value += probability[edge] * table[target[edge]];
      }
    }
    const difference = Math.abs(value - table[node]);
    if (difference > change) change = difference;
    table[node] = value;
  }
  return change;
}

function bestEdge({ firstEdge, mover }: StateGraph, node: number, worth: Worth): number {
  let best = firstEdge[node];
  let bestWorth = worth(best, mover[node]);
  for (let edge = best + 1; edge < firstEdge[node + 1]; edge++) {
    const value = worth(edge, mover[node]);
    if (value > bestWorth) {
      best = edge;
      bestWorth = value;
    }
  }
  return best;
}

export function bestFlow(
  graph: StateGraph,
  worth: Worth,
  randomSeats: readonly number[] = [],
): Float64Array {
  const { firstEdge, size } = graph;
  const flow = graph.probability.slice(0, firstEdge[size]);
  for (let node = 0; node < size; node++) {
    if (graph.kind[node] !== 'decision' || randomSeats.includes(graph.mover[node])) continue;
    flow.fill(0, firstEdge[node], firstEdge[node + 1]);
    flow[bestEdge(graph, node, worth)] = 1;
  }
  return flow;
}

/** The rolls or rounds that a lone player needs from each node, playing to keep them few. */
export function expectedCost(
  graph: StateGraph,
  unit: 'rolls' | 'rounds',
  sweeps = maxSweeps(graph),
): { values: Float64Array; converged: boolean } {
  const { order, firstEdge, target, probability, rounds, kind } = graph;
  const values = new Float64Array(graph.size);
  for (let left = sweeps; left > 0; left--) {
    let change = 0;
    for (const node of order) {
      const decides = kind[node] === 'decision';
      let value = decides ? Infinity : 0;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const cost = values[target[edge]] + (unit === 'rounds' ? rounds[edge] : 0);
        value = decides ? Math.min(value, cost) : value + probability[edge] * cost;
      }
      if (unit === 'rolls' && kind[node] === 'roll') value++;
      change = Math.max(change, Math.abs(value - values[node]));
      values[node] = value;
    }
    if (change <= TOLERANCE) return { values, converged: true };
  }
  return { values, converged: false };
}
