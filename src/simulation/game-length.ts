import { normalBot } from '../bots/normal';
import { ChanceSource } from '../chance/chance-source';
import { GameMaker } from '../chance/game-maker';
import { playOut } from '../chance/play-out';
import type { RaceBoard } from '../race/board';
import { silentWork, WorkBudget } from '../race/work-budget';

const TRIAL_GAMES = 20;
const TRIAL_WORK = 4_000_000;
const WORK_PER_DECISION = 50;

/** Whether a few trial games take more than so many rolls a player on average. */
export function takesLongerThan(board: RaceBoard, players: number, rollsEach: number): boolean {
  const maker = new GameMaker(board, players);
  const nextGame = maker.games('trial');
  const chance = new ChanceSource('trial', players);
  const budget = new WorkBudget(TRIAL_WORK);
  const work = silentWork(board);
  const allowed = rollsEach * players;
  let rolls = 0;
  let games = 0;
  while (games < TRIAL_GAMES && !budget.spent && rolls <= allowed * TRIAL_GAMES) {
    const game = nextGame();
    budget.spend(maker.workPerGame * 4);
    rolls += playOut(game, chance, normalBot(game), (state, events) => {
      budget.spendOnAction(events, work + (state.move ? WORK_PER_DECISION * (1 + work) : 0));
      return !budget.spent;
    }).rolls;
    games++;
  }
  return rolls > allowed * games;
}
