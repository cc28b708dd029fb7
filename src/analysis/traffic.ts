import { COVERED_SHARE } from './lengths';
import { maxSweeps, type Solution } from './solve';
import { NO_CELL } from './state-graph';

export interface Traffic {
  readonly expectedRolls: number;
  /** For each cell, how often a roll ends on it in a game. */
  readonly landings: number[];
}

const NEGLIGIBLE = 2e-9;

/** Pushes one game's worth of probability through a solved game until all of it has finished. */
export function traffic({ graph, flow }: Solution): Traffic | undefined {
  const { order, firstEdge, target, landing, kind, game } = graph;
  const waiting = new Float64Array(graph.size);
  const visits = new Float64Array(graph.size);
  waiting[game.players] = 1;
  for (let sweeps = maxSweeps(graph); ; sweeps--) {
    if (sweeps === 0) return undefined;
    if (pushOn(order, firstEdge, target, flow, waiting, visits) < NEGLIGIBLE) break;
  }
  const landings = new Array<number>(game.board.cellCount).fill(0);
  let expectedRolls = 0;
  for (const node of order) {
    if (kind[node] === 'roll') expectedRolls += visits[node];
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (landing[edge] !== NO_CELL) landings[landing[edge]] += visits[node] * flow[edge];
    }
  }
  return { expectedRolls, landings };
}

function pushOn(
  order: Int32Array,
  firstEdge: Int32Array,
  target: Int32Array,
  flow: Float64Array,
  waiting: Float64Array,
  visits: Float64Array,
): number {
  let moved = 0;
  for (let index = order.length - 1; index >= 0; index--) {
    const node = order[index];
    const mass = waiting[node];
    if (mass === 0) continue;
    waiting[node] = 0;
    visits[node] += mass;
    moved += mass;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      waiting[target[edge]] += mass * flow[edge];
    }
  }
  return moved;
}

/** The share of games that end with each roll, as far as it takes to cover nearly all of them. */
export function lengthShares({ graph, flow }: Solution): number[] | undefined {
  const { firstEdge, target, kind, size, game } = graph;
  const byKind = (rolls: boolean) =>
    graph.order.filter((node) => (kind[node] === 'roll') === rolls).sort();
  const rollNodes = byKind(true);
  const forkNodes = byKind(false).reverse();
  const unused = new Float64Array(size);
  let now = new Float64Array(size);
  let next = new Float64Array(size);
  now[game.players] = 1;
  const shares = [0];
  for (let covered = 0; covered < COVERED_SHARE; covered += shares[shares.length - 1]) {
    if (shares.length > maxSweeps(graph)) return undefined;
    rollOnce(rollNodes, firstEdge, target, flow, now, next);
    while (pushOn(forkNodes, firstEdge, target, flow, next, unused) > 0);
    shares.push(next.subarray(0, game.players).reduce((total, share) => total + share));
    next.fill(0, 0, game.players);
    [now, next] = [next, now];
  }
  return shares;
}

function rollOnce(
  nodes: Int32Array,
  firstEdge: Int32Array,
  target: Int32Array,
  flow: Float64Array,
  from: Float64Array,
  to: Float64Array,
): void {
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    const mass = from[node];
    if (mass === 0) continue;
    from[node] = 0;
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      to[target[edge]] += mass * flow[edge];
    }
  }
}
