import { soloGame, type RaceGame } from '../race/game';
import { positionState } from '../race/state';
import { EFFECTS_PER_ROLL, WorkBudget } from '../race/work-budget';
import { expectedCost } from '../solver/solve';
import { buildGraph } from '../solver/state-graph';

const MAX_EDGE_VISITS = 20_000_000;
/** An estimate is not worth the solver's whole budget. */
const GRAPH_WORK = 8_000_000;
/** So many edges are visited in the time of one roll. */
const VISITS_PER_ROLL = 30;

/** By seat, at step + 1: the rounds that a lone piece needs from there to the finish. */
export function roundsToGo(game: RaceGame): { tables: Float64Array[]; work: number } {
  const tables: Float64Array[] = [];
  let work = 0;
  game.routes.forEach((route, seat) => {
    const [building, solving] = [new WorkBudget(GRAPH_WORK), new WorkBudget(MAX_EDGE_VISITS)];
    tables.push(tables[game.routes.indexOf(route)] ?? routeTable(game, seat, building, solving));
    work += building.used / EFFECTS_PER_ROLL + solving.used / VISITS_PER_ROLL;
  });
  return { tables, work };
}

function routeTable(
  game: RaceGame,
  seat: number,
  building: WorkBudget,
  solving: WorkBudget,
): Float64Array {
  const solo = soloGame(game.board, game.starts[seat]);
  const graph = buildGraph(solo, true, building);
  const values = graph && expectedCost(graph, 'rounds', solving).values;
  const table = new Float64Array(game.finish + 2);
  for (let step = game.finish - 1; step >= game.base; step--) {
    const node = graph?.nodeOf(positionState(solo, [step]));
    // A lone piece never rests on some steps, but a push or a swap can leave it there.
    const guess = Math.max(1, table[step + 2] + 1 / game.meanRoll);
    table[step + 1] = values && node !== undefined ? values[node] + 1 : guess;
  }
  return table;
}
