import type { RaceBoard } from '../race/board';
import { createGame } from '../race/game';
import { buildGraph, type StateGraph } from './state-graph';

export interface RoughOdds {
  readonly winProbability: number[];
  readonly expectedRolls: number;
}

const START = 1;
/** The games that last longer than all but this share are left out. */
const TAIL = 2e-4;
const NEGLIGIBLE = 1e-9;

/**
 * What `solveIndependent` gives, to three digits and many times faster, for trying out one board
 * after another. Only for a line or circuit without choices. What players do to each other is left out.
 */
export function roughOdds(
  board: RaceBoard,
  players: number,
  mostRounds: number,
): RoughOdds | undefined {
  const graph = buildGraph(createGame(board, 1));
  if (!graph || graph.kind.includes('decision')) return undefined;
  const longestWait = graph.rounds.reduce((a, b) => Math.max(a, b));
  const coming = Array.from({ length: longestWait + 1 }, () => new Float64Array(graph.size));
  coming[0][START] = 1;
  const winProbability = new Array<number>(players).fill(0);
  let expectedRolls = 0;
  for (let racing = 1, round = 0; racing ** players > TAIL && round < mostRounds; round++) {
    const { rolls, home } = playRound(graph, coming);
    coming.push(...coming.splice(0, 1));
    for (let seat = 0; seat < players; seat++) {
      const stillOn = (racing - home) ** seat * racing ** (players - 1 - seat);
      winProbability[seat] += home * stillOn;
      expectedRolls += rolls * stillOn;
    }
    racing -= home;
  }
  return { winProbability, expectedRolls };
}

/** Moves one player's chances on by a round. `coming[wait]` holds those who sit out so many. */
function playRound(
  { firstEdge, target, probability, rounds, kind, size }: StateGraph,
  coming: readonly Float64Array[],
): { rolls: number; home: number } {
  const [now] = coming;
  let rolls = 0;
  let home = 0;
  for (let again = true; again;) {
    again = false;
    for (let node = START; node < size; node++) {
      const mass = now[node];
      now[node] = 0;
      if (mass < NEGLIGIBLE) continue;
      if (kind[node] === 'roll') rolls += mass;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const next = target[edge];
        if (next < START) home += mass * probability[edge];
        else coming[rounds[edge]][next] += mass * probability[edge];
        if (rounds[edge] === 0 && next <= node && next >= START) again = true;
      }
    }
  }
  return { rolls, home };
}
