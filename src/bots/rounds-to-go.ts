import { soloGame, type RaceGame } from '../race/game';
import { positionState } from '../race/state';
import { expectedCost } from '../solver/solve';
import { buildGraph } from '../solver/state-graph';

const MAX_EDGE_VISITS = 20_000_000;
/** An estimate is not worth the solver's whole budget. */
const GRAPH_WORK = 8_000_000;

/** By seat, at step + 1: the rounds that a lone piece needs from there to the finish. */
export function roundsToGo(game: RaceGame): Float64Array[] {
  const tables: Float64Array[] = [];
  game.routes.forEach((route, seat) => {
    tables.push(tables[game.routes.indexOf(route)] ?? routeTable(game, seat));
  });
  return tables;
}

function routeTable(game: RaceGame, seat: number): Float64Array {
  const solo = soloGame(game.board, game.starts[seat]);
  const graph = buildGraph(solo, true, GRAPH_WORK);
  const sweeps = graph ? Math.ceil(MAX_EDGE_VISITS / graph.firstEdge[graph.size]) : 0;
  const values = graph && expectedCost(graph, 'rounds', sweeps).values;
  const table = new Float64Array(game.finish + 2);
  for (let step = game.finish - 1; step >= game.base; step--) {
    const node = graph?.nodeOf(positionState(solo, [step]));
    // A lone piece never rests on some steps, but a push or a swap can leave it there.
    const guess = Math.max(1, table[step + 2] + 1 / game.meanRoll);
    table[step + 1] = values && node !== undefined ? values[node] + 1 : guess;
  }
  return table;
}
