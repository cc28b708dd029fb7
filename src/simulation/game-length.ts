import { Effort } from '../bots/effort';
import { normalBot, weightsFor } from '../bots/normal';
import { ChanceSource } from '../chance/chance-source';
import { GameMaker } from '../chance/game-maker';
import { playOut, type Decide, type Spectator } from '../chance/play-out';
import type { RaceBoard } from '../race/board';
import { silentWork, WorkBudget } from '../race/work-budget';

const TRIAL_GAMES = 20;
const TRIAL_WORK = 4_000_000;
const WORK_PER_DECISION = 50;
const WORK_PER_TRY = 8;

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
    const dealt = maker.work;
    const game = nextGame();
    budget.spend((maker.work - dealt) * 4);
    const thought = new Effort(game);
    const bot = normalBot(game, weightsFor(game), thought);
    const decide: Decide = (state) => {
      const before = thought.spent;
      const decision = bot(state);
      budget.spend(
        Math.max(WORK_PER_DECISION * (1 + work), (thought.spent - before) * WORK_PER_TRY),
      );
      return decision;
    };
    yield playOut(game, chance, decide, (state, events) => {
      spectator?.(state, events);
      budget.spendOnAction(events, work);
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
