import { GameMaker } from '../chance/game-maker';
import { apply } from '../race/apply';
import type { RaceBoard } from '../race/board';
import type { RaceGame } from '../race/game';
import { branches } from '../race/options';
import { outcome } from '../race/outcome';
import { initialState, type RaceState } from '../race/state';
import { silentWork, WorkBudget } from '../race/work-budget';

const QUICK_ROLLS = [1, 2];
const DEALS_TRIED = 20;
const WORK = 200_000;

/**
 * The fewest rolls of their own in which a player can win, if that is one or two. It tries every
 * line of a player alone, within a limit of work, and on some of the deals of a dealt board.
 */
export function quickestWin(board: RaceBoard): number | undefined {
  const nextGame = new GameMaker(board, 1).games('quick');
  const games = Array.from({ length: board.chanceTiles.length > 0 ? DEALS_TRIED : 1 }, nextGame);
  const cost = 1 + silentWork(board);
  return QUICK_ROLLS.find((rolls) => {
    const budget = new WorkBudget(WORK);
    return games.some((game) => winsWithin(game, rolls, budget, cost));
  });
}

function winsWithin(game: RaceGame, rolls: number, budget: WorkBudget, cost: number): boolean {
  const open: [RaceState, number][] = [[initialState(game), rolls]];
  for (let next = open.pop(); next && !budget.spent; next = open.pop()) {
    const [state, before] = next;
    const left = before - Number(state.waiting === 'roll');
    if (left < 0) continue;
    for (const { action, probability } of branches(game, state)) {
      if (probability === 0) continue;
      const after = apply(game, state, action);
      if (outcome(game, after)) return true;
      budget.spend(cost);
      if (budget.spent) break;
      open.push([after, left]);
    }
  }
  return false;
}
