import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { highScores, streakTable, winTable } from '../../src/storage/leaderboards';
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

type Seats = GameResult['seats'];
const person = (calledBy: 'red' | 'blue', won: boolean, name: string = calledBy): Seats[0] => ({
  name,
  calledBy,
  player: 'human',
  won,
});
const computer = (player: Seats[0]['player'], won = false): Seats[0] => ({
  name: player,
  player,
  won,
});
const inOrder = (...games: Seats[]): GameResult[] =>
  games.map((seats, day) => ({
    ...lostRace(),
    seats,
    time: new Date(2031, 0, day + 1).toISOString(),
  }));

test('a lone unnamed person is one player, whatever the colour, language or release', () => {
  const results = inOrder(
    [person('red', true), computer('easy')],
    [computer('easy'), person('blue', true, '蓝方')],
    [{ name: '玩家A', player: 'human', won: true }, computer('easy')],
    [person('red', true), person('blue', false)],
    [person('red', true, '红方'), person('blue', false, '蓝方')],
  );
  const people = winTable(results).filter(({ player }) => player === 'human');
  expect(people.map((row) => [row.isYou || row.calledBy, row.wins, row.games])).toEqual([
    [true, 3, 3],
    ['red', 2, 2],
    ['blue', 0, 2],
  ]);
});

test('streaks go by time, and a game counts against its strongest computer', () => {
  const results = inOrder(
    [person('red', true), computer('easy')],
    [person('red', true), computer('expert'), computer('easy')],
    [person('red', true), computer('easy')],
    [person('red', false), computer('expert', true)],
    [person('red', true), computer('easy')],
    [person('red', true)],
  );
  const [row, ...others] = streakTable(results.toReversed());
  expect(others).toEqual([]);
  expect([row.current, row.best]).toEqual([1, 3]);
  expect(row.against).toEqual({ easy: { wins: 3, games: 3 }, expert: { wins: 1, games: 2 } });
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
