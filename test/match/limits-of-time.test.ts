import { range } from '../../src/core/lists';
import { Limit } from '../../src/match/limit';
import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import { RaceTable } from '../../src/match/race-table';
import type { SnakeMatch } from '../../src/match/snake-match';
import { SnakeTable } from '../../src/match/snake-table';
import { rematch, startRace, startSnake } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { resultOf } from '../../src/storage/result';
import { people } from '../support/arbitraries';
import { race, snakeLevel } from '../support/boards';
import { FakeClock, QueuedJobs } from '../support/fakes';
import { lessonAfter } from '../support/lessons';

const LINE = { track: { length: 300 } };

function after(rolls: number[], players = 3, board: object | string = LINE) {
  const match = startRace(race(board), 'test', people(players), 'test');
  for (const roll of rolls) match.play(rollOf([roll]));
  return match;
}

function seated(match: RaceMatch) {
  const clock = new FakeClock();
  const saves: string[] = [];
  const parts = { clock, jobs: new QueuedJobs(), save: () => void saves.push(match.toText()) };
  const table = new RaceTable(match, parts, { botPause: () => 0 });
  const seats = [...match.seats.keys()];
  const host = { seats, isHost: true, isAway: false, pauses: () => host.isAway, notice() {} };
  table.join(host);
  table.carryOn();
  const roll = () => table.submit(host, match.state.turn, { from: match.state, action: 'roll' });
  return { table, clock, host, saves, roll };
}

const placesOf = (match: RaceMatch) => [...match.seats.keys()].map((seat) => match.placeOf(seat));

test.each([
  ['the leader wins', [2, 5, 3], [1], [3, 1, 2]],
  ['a tie for the lead is a tie', [5, 2, 5], [], [1, 3, 1]],
  ['a tie behind the leader is one too', [2, 2, 6], [2], [2, 2, 1]],
  ['nobody has moved', [], [], [1, 1, 1]],
])('when a game is stopped and %s, so says its record', (_, rolls, winners, places) => {
  const match = after(rolls);
  match.stop();
  for (const each of [match, openRecord(match.toText()) as RaceMatch])
    expect([each.over, each.winners, placesOf(each)]).toEqual([true, winners, places]);
  expect(match.toRecord().format).toBe(2);
  expect(resultOf(match, new Date()).drawn).toBe(winners.length > 0 ? undefined : 'tied');
});

test('partners are placed by the way that they have come together', () => {
  const board = race('ludo', {
    partners: true,
    pieces: 1,
    launchOn: undefined,
    rollAgainOn: undefined,
    thirdSix: undefined,
  }).document;
  const [won, tied] = [after([5, 4, 1, 3], 4, board), after([5, 3, 1, 3], 4, board)];
  for (const match of [won, tied]) match.stop();
  expect([won.winners, tied.winners, placesOf(tied)]).toEqual([[1, 3], [], [1, 1, 1, 1]]);
});

test('somebody who stops a game alone has not won it', () => {
  const match = after([4], 1);
  match.stop();
  expect([match.over, match.winners]).toEqual([true, []]);
});

test('a roll whose question is not answered yet does not count', () => {
  const match = lessonAfter(4);
  const { steps } = match.state;
  match.playChance();
  match.stop();
  expect((openRecord(match.toText()) as RaceMatch).state.steps).toEqual(steps);
});

test.each(range(8))('the last round ends before whoever started, after %i turns', (turns) => {
  const board = race({ ...LINE, rules: { whoStarts: 'drawn' } });
  const match = startRace(board, 'test', people(4), `${turns}`);
  const { table, host, roll } = seated(match);
  range(turns).forEach(roll);
  table.end(host, 'withRound');
  while (!match.over) roll();
  expect(match.history).toHaveLength(Math.ceil(turns / 4) * 4);
});

test.each([
  ['a roll that earns another', { rules: { rollAgainOn: [6] } }, [1, 6], false],
  ['the roll after it', { rules: { rollAgainOn: [6] } }, [1, 6, 2], true],
  [
    'a last turn that is missed',
    { tiles: { nap: { at: [2], effect: { skip: 1 } } } },
    [1, 2, 3],
    true,
  ],
])('%s ends a round, or does not', (_, board, rolls, isDue) => {
  const match = after(rolls, 2, { ...LINE, ...board });
  match.limit.isLastRound = true;
  expect(match.isDue).toBe(isDue);
});

test('the clock runs only while the game does, and its time is saved', () => {
  const match = Object.assign(after([1]), { limit: new Limit({ minutes: 1 }) });
  const { table, clock, host, saves, roll } = seated(match);
  clock.advance(20_000);
  host.isAway = true;
  table.carryOn();
  clock.advance(600_000);
  expect((openRecord(saves.at(-1)!) as RaceMatch).limit.secondsLeft).toBe(40);
  host.isAway = false;
  table.carryOn();
  clock.advance(40_000);
  expect([match.limit.isLastRound, match.over, clock.pending]).toEqual([true, false, 0]);
  range(2).forEach(roll);
  expect([match.over, rematch(match).limit.secondsLeft]).toEqual([true, 60]);
});

test('only whoever leads may end a game', () => {
  const match = after([1]);
  const { table } = seated(match);
  const guest = { seats: [1], isHost: false, notice() {} };
  table.join(guest);
  table.end(guest, 'now');
  table.end(guest, 'withRound');
  expect([match.over, match.limit.isLastRound]).toEqual([false, false]);
});

test('a duel whose time is up ends with its round, and goes to whoever has won more', () => {
  const seats = (['easy', 'expert'] as const).map((player) => ({ name: player, player }));
  const match = startSnake(snakeLevel('snake'), 'snake', seats, 'duel');
  match.limit = new Limit({ minutes: 1, secondsLeft: 3 });
  const clock = new FakeClock();
  const table = new SnakeTable(match, { clock, jobs: new QueuedJobs(), save() {} });
  table.join({ seats: [], isHost: true, notice() {} });
  table.carryOn();
  while (clock.fire());
  const opened = openRecord(match.toText()) as SnakeMatch;
  expect([opened.over, opened.state.rounds, opened.winner]).toEqual([true, [1], 1]);
});
