import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { highScores, winTable } from '../../src/storage/leaderboards';
import { resultOf, type GameResult } from '../../src/storage/result';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';

/** Ann has lost to a computer. */
function lostRace() {
  const seats = [...people(1), { name: 'Bot', player: 'easy' as const }];
  const match = startRace(race({ track: { length: 7 } }), 'short', seats);
  for (const roll of [1, 6]) match.play(rollOf([roll]));
  return resultOf(match, new Date());
}

const rows = (...results: GameResult[]) =>
  winTable(results).map(({ name, games, wins, assisted }) => ({ name, games, wins, assisted }));

test('the win goes to the winner, and the mark of help to people only', () => {
  expect(rows({ ...lostRace(), assisted: true })).toEqual([
    { name: 'Ann', games: 1, wins: 0, assisted: 1 },
    { name: 'Bot', games: 1, wins: 1, assisted: 0 },
  ]);
});

test('a game left midway is neither won nor lost', () => {
  expect(rows({ ...lostRace(), game: 'snake', finished: false })).toEqual([]);
});

test('each speed of a level has its own high score', () => {
  const run = (score: number, stepMs: number, speedUp = false): GameResult => ({
    ...lostRace(),
    game: 'snake',
    seats: [{ name: 'Ann', player: 'human', won: false }],
    snake: { score, stepMs, speedUp },
  });
  const runs = [run(4, 100), run(9, 300), run(7, 300), run(2, 200), run(3, 200, true)];
  expect(highScores(runs).map(({ snake }) => snake.score)).toEqual([9, 2, 3, 4]);
});
