import { sum } from '../core/lists';
import { COVERED_SHARE } from './lengths';
import { maxSweeps, type Solution } from './solve';
import { NO_CELL } from './transitions';

export interface Traffic {
  readonly expectedRolls: number;
  /** For each cell, how often a roll ends on it in a game. */
  readonly landings: number[];
}

const NEGLIGIBLE = 2e-9;

/** Pushes one game's worth of probability through a solved game until all of it has finished. */
export function traffic(solution: Solution): Traffic | undefined {
  const { graph, flow } = solution;
  const { firstEdge, landing, kind, game, size, ends } = graph;
  const fromTheStart = graph.order.toReversed();
  const waiting = atTheStart(solution);
  const visits = new Float64Array(size);
  for (let sweeps = maxSweeps(graph); ; sweeps--) {
    if (sweeps === 0) return undefined;
    if (pushOn(solution, fromTheStart, waiting, waiting, visits) < NEGLIGIBLE) break;
  }
  const landings = new Float64Array(game.board.cellCount);
  let expectedRolls = 0;
  for (let node = ends; node < size; node++) {
    if (kind[node] === 'roll') expectedRolls += visits[node];
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (landing[edge] !== NO_CELL) landings[landing[edge]] += visits[node] * flow[edge];
    }
  }
  return { expectedRolls, landings: Array.from(landings) };
}

/** The share of games that end with each roll, as far as it takes to cover nearly all of them. */
export function lengthShares(solution: Solution): number[] | undefined {
  const { kind, size, ends, order } = solution.graph;
  // Any order would do for these, and this one reads the edges as they lie in memory.
  const rollNodes = order.filter((node) => kind[node] === 'roll').sort();
  const forkNodes = order.filter((node) => kind[node] !== 'roll').reverse();
  const visits = new Float64Array(size);
  let now = atTheStart(solution);
  let next = new Float64Array(size);
  const shares = [0];
  for (let covered = 0; covered < COVERED_SHARE; covered += shares[shares.length - 1]) {
    if (shares.length > maxSweeps(solution.graph)) return undefined;
    pushOn(solution, rollNodes, now, next, visits);
    while (pushOn(solution, forkNodes, next, next, visits) > 0);
    shares.push(sum(next.subarray(0, ends)));
    next.fill(0, 0, ends);
    [now, next] = [next, now];
  }
  return shares;
}

function atTheStart({ graph: { size, beginnings } }: Solution) {
  const waiting = new Float64Array(size);
  for (const node of beginnings) waiting[node] += 1 / beginnings.length;
  return waiting;
}

/** Moves the probability waiting at some nodes along their edges, and returns how much it moved. */
function pushOn(
  { graph, flow }: Solution,
  nodes: Int32Array,
  from: Float64Array,
  to: Float64Array,
  visits: Float64Array,
): number {
  const { firstEdge, target } = graph;
  let moved = 0;
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const mass = from[node];
    if (mass === 0) continue;
    from[node] = 0;
    visits[node] += mass;
    moved += mass;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      to[target[edge]] += mass * flow[edge];
    }
  }
  return moved;
}
