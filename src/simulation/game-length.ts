import { normalBot } from '../bots/normal';
import { ChanceSource } from '../chance/chance-source';
import { GameMaker } from '../chance/game-maker';
import { playOut, type Spectator } from '../chance/play-out';
import type { RaceBoard } from '../race/board';
import { silentWork, WorkBudget } from '../race/work-budget';

const TRIAL_GAMES = 20;
const TRIAL_WORK = 4_000_000;
const WORK_PER_DECISION = 50;

/** Plays trial games until a limit of work is spent, and gives the rolls of each. */
export function* trialGames(
  board: RaceBoard,
  players: number,
  spectator?: Spectator,
): Generator<number> {
  const maker = new GameMaker(board, players);
  const nextGame = maker.games('trial');
  const chance = new ChanceSource('trial', players);
  const budget = new WorkBudget(TRIAL_WORK);
  const work = silentWork(board);
  while (!budget.spent) {
    const game = nextGame();
    budget.spend(maker.workPerGame * 4);
    yield playOut(game, chance, normalBot(game), (state, events) => {
      spectator?.(state, events);
      budget.spendOnAction(events, work + (state.move ? WORK_PER_DECISION * (1 + work) : 0));
      return !budget.spent;
    }).rolls;
  }
}

/** Whether a few trial games take more than so many rolls a player on average. */
export function takesLongerThan(board: RaceBoard, players: number, rollsEach: number): boolean {
  const allowed = rollsEach * players;
  let rolls = 0;
  let games = 0;
  for (const length of trialGames(board, players)) {
    rolls += length;
    if (++games === TRIAL_GAMES || rolls > allowed * TRIAL_GAMES) break;
  }
  return rolls > allowed * games;
}
