import { RaceTable } from '../../src/match/race-table';
import type { Seat } from '../../src/match/seats';
import { SnakeTable } from '../../src/match/snake-table';
import { startRace, startSnake } from '../../src/match/start-match';
import type { Viewer } from '../../src/match/table';
import { rollOf } from '../../src/race/action';
import { people } from '../support/arbitraries';
import { race, snakeLevel } from '../support/boards';
import { FakeClock, QueuedJobs } from '../support/fakes';

const partsOf = () => ({ clock: new FakeClock(), jobs: new QueuedJobs(), save: jest.fn() });

function sit(table: RaceTable | SnakeTable, seats: number[], isHost = false) {
  const viewer = { seats, isHost, holds: jest.fn(() => false), notice: jest.fn() };
  table.join(viewer);
  table.carryOn();
  return viewer;
}

function raceTable(board: string, seats: Seat[], rolls: number[] = []) {
  const match = startRace(race(board), board, seats, 'table');
  for (const roll of rolls) match.play(rollOf([roll]));
  const parts = partsOf();
  return { match, ...parts, table: new RaceTable(match, parts, { botPause: () => 100 }) };
}

const BOTS: Seat[] = [
  { name: 'A', player: 'easy' },
  { name: 'B', player: 'normal' },
];

describe('a race table', () => {
  test('plays computers to the end with nobody watching, and saves every action', () => {
    const { table, match, clock, save } = raceTable('aeroplane', BOTS);
    table.carryOn();
    while (clock.fire());
    expect(match.over).toBe(true);
    expect(save).toHaveBeenCalledTimes(match.history.length);
  });

  test('takes a roll only from the seat on turn, and only once', () => {
    const { table, match } = raceTable('ring', people(2));
    const [ann, bob] = [sit(table, [0], true), sit(table, [1])];
    const roll = { from: match.state, action: 'roll' } as const;
    expect([table.submit(bob, 0, roll), table.submit(bob, 1, roll)]).toEqual([false, false]);
    expect(table.submit({ ...ann }, 0, roll)).toBe(false);
    expect(table.submit(ann, 0, roll)).toBe(true);
    expect(table.submit(bob, 1, roll)).toBe(false);
    expect(match.history).toHaveLength(1);
    expect([ann, bob].map(({ notice }) => notice.mock.calls)).toEqual([[['wentOn']], [['wentOn']]]);
  });

  test("takes neither dice nor a rival's piece from a player", () => {
    const { table, match } = raceTable('aeroplane', people(2), [2, 2]);
    const ann = sit(table, [0]);
    const submit = (action: unknown) =>
      table.submit(ann, 0, { from: match.state, action: action as 'roll' });
    expect([rollOf([6]), { type: 'piece', piece: 0 }].map(submit)).toEqual([false, false]);
    match.play(rollOf([4]));
    const tries = ['roll', { type: 'piece', piece: 4 }, { type: 'piece', piece: 0 }];
    expect(tries.map(submit)).toEqual([false, false, true]);
    expect(() => match.play(rollOf([99]))).toThrow('Not a legal action');
  });

  test('nobody acts for a computer', () => {
    const { table, match } = raceTable('ring', BOTS);
    const host = sit(table, [0, 1], true);
    expect(table.submit(host, 0, { from: match.state, action: 'roll' })).toBe(false);
  });

  test.each<[string, (table: RaceTable, host: Viewer) => void]>([
    ['they are away', (table, host) => table.cover(host, 0, true)],
    ['their time has run out', (table, host) => table.timeOut(host)],
    ['they have handed it over', (table, host) => table.handOver(host, 0, true)],
  ])('a person cannot move for a seat that a computer plays because %s', (_, standIn) => {
    const { table, match, clock } = raceTable('ring', people(2));
    const host = sit(table, [0], true);
    standIn(table, host);
    expect(table.submit(host, 0, { from: match.state, action: 'roll' })).toBe(false);
    clock.advance(100);
    expect(match.history.map(({ by }) => by)).toEqual(['standIn']);
  });

  test('only the host holds it, hurries it, undoes, and ends it by leaving', () => {
    const { table, match, clock } = raceTable('ring', [...BOTS, ...people(1)]);
    const [host, guest] = [sit(table, [], true), sit(table, [2])];
    guest.holds.mockReturnValue(true);
    table.hurry(guest);
    clock.advance(100);
    expect(match.history).toHaveLength(1);
    host.holds.mockReturnValue(true);
    table.carryOn();
    expect(clock.pending).toBe(0);
    table.hurry(host);
    table.submit(guest, 2, { from: match.state, action: 'roll' });
    expect([match.history.length, table.undo(guest), table.undo(host)]).toEqual([3, false, true]);
    expect(guest.notice).toHaveBeenLastCalledWith('jumped');
    table.leave(host);
    expect(table.submit(guest, 2, { from: match.state, action: 'roll' })).toBe(false);
  });
});

describe('a snake table', () => {
  function duel() {
    const match = startSnake(snakeLevel('snake'), 'snake', people(2), 'table');
    const parts = partsOf();
    const table = new SnakeTable(match, parts);
    return { match, table, ...parts, ann: sit(table, [0], true), bob: sit(table, [1]) };
  }

  test('lets each viewer steer only its own snake', () => {
    const { match, table, clock, ann, bob } = duel();
    const [heading] = match.state.snakes.map((snake) => snake.heading);
    expect([table.submit(bob, 0, 'left'), table.submit(bob, 1, 'left')]).toEqual([false, true]);
    expect(table.submit(bob, 1, 'autopilot')).toBe(false);
    table.go(ann);
    while (match.state.steps === 0) clock.fire();
    expect(match.state.snakes.map((snake) => snake.heading)).toEqual([heading, 'left']);
  });

  test('is started and paused by the host alone, and saves at the pause and after each round', () => {
    const { match, table, clock, save, ann, bob } = duel();
    table.go(bob);
    expect(clock.pending).toBe(0);
    table.go(ann);
    table.pause(bob);
    expect(table.phase).toBe('countdown');
    table.pause(ann);
    expect([table.phase, clock.pending, save.mock.calls.length]).toEqual(['paused', 0, 1]);
    table.go(ann);
    while (clock.fire());
    expect([match.over, save.mock.calls.length]).toEqual([true, 1 + match.state.rounds.length]);
  });
});
