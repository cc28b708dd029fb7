import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import { RaceTable, type RaceMove } from '../../src/match/race-table';
import type { Seat } from '../../src/match/seats';
import type { SnakeMatch } from '../../src/match/snake-match';
import { SnakeTable } from '../../src/match/snake-table';
import { startRace, startSnake } from '../../src/match/start-match';
import { decisions } from '../../src/race/options';
import { people, playOn } from '../support/arbitraries';
import { race, snakeLevel } from '../support/boards';
import { FakeClock, QueuedJobs } from '../support/fakes';

const ALWAYS = new AbortController().signal;
const promisesSettled = () => new Promise(setImmediate);

/** `saves` holds what each save would bring back. */
function partsFor<M extends RaceMatch | SnakeMatch>(match: M) {
  const saves: M[] = [];
  const save = () => void saves.push(openRecord(match.toText()) as M);
  return { clock: new FakeClock(), jobs: new QueuedJobs(), save, saves };
}

function sit(table: RaceTable | SnakeTable, seats: number[], isHost: boolean) {
  const viewer = { seats, isHost, notice() {} };
  table.join(viewer);
  table.carryOn();
  return viewer;
}

/** Every first roll lands on a tile with this effect. Computers act when they are hurried. */
function raceTable(kind: 'choose' | 'random', seats: Seat[] = people(2)) {
  const effect = { [kind]: [{ move: 7 }, { move: 8 }] };
  const board = race({
    track: { length: 40 },
    tiles: { fork: { at: [1, 2, 3, 4, 5, 6], effect } },
  });
  const match = startRace(board, 'forks', seats, 'table');
  const parts = partsFor(match);
  const table = new RaceTable(match, parts, { botPause: () => undefined });
  const host = sit(table, [0, 1], true);
  const act = (action: RaceMove['action']) =>
    expect(table.submit(host, match.state.turn, { from: match.state, action })).toBe(true);
  const roll = () => act('roll');
  const choose = (index: number) => act(decisions(match.game, match.state)[index]);
  return { match, table, host, roll, choose, ...parts };
}

const actionsOf = ({ history }: RaceMatch) => history.map(({ action }) => action.type);

describe('undo', () => {
  test('takes back a roll together with its draw', () => {
    const { match, table, host, roll } = raceTable('random');
    roll();
    expect(actionsOf(match)).toEqual(['roll', 'draw']);
    table.undo(host);
    expect(actionsOf(match)).toEqual([]);
  });

  test('is saved, and so is redo', () => {
    const { table, host, roll, saves } = raceTable('choose');
    roll();
    table.undo(host);
    table.redo(host);
    expect(saves.map((saved) => [actionsOf(saved), saved.assisted])).toEqual([
      [['roll'], false],
      [[], true],
      [['roll'], true],
    ]);
  });

  test('far into a game leaves nothing of the old line in the save', () => {
    const match = playOn(startRace(race('ludo'), 'ludo', people(4), 'long'), 300);
    match.toText();
    while (match.history.length > 200) match.undo();
    playOn(match, 100, 'another way');
    expect(JSON.parse(match.toText()).actions).toEqual(match.toRecord().actions);
  });
});

describe('redo', () => {
  test('is gone after a new roll', () => {
    const { table, host, roll } = raceTable('choose');
    roll();
    table.undo(host);
    roll();
    expect(table.redo(host)).toBe(false);
  });

  test('is gone after a new decision', () => {
    const { table, host, roll, choose } = raceTable('choose');
    roll();
    choose(0);
    table.undo(host);
    choose(1);
    expect(table.redo(host)).toBe(false);
  });

  test('is for the host alone', () => {
    const { table, host, roll } = raceTable('choose');
    roll();
    table.undo(host);
    expect([table.redo(sit(table, [0], false)), table.redo(host)]).toEqual([false, true]);
  });
});

describe('a hint', () => {
  test('marks the game as assisted, in its save too', async () => {
    const { table, host, roll, jobs, saves } = raceTable('choose');
    roll();
    const hint = table.hint(host, ALWAYS);
    expect(saves.map(({ assisted }) => assisted)).toEqual([false, true]);
    while (jobs.runAll()) await new Promise(setImmediate);
    expect((await hint)?.options).toHaveLength(2);
  });

  test('is refused without a choice, or to a guest, and then leaves no mark', () => {
    const { match, table, host, roll } = raceTable('choose');
    expect(table.hint(host, ALWAYS)).toBeUndefined();
    roll();
    expect(table.hint(sit(table, [0], false), ALWAYS)).toBeUndefined();
    expect(match.assisted).toBe(false);
  });
});

describe("an expert's answer", () => {
  function thinking() {
    const game = raceTable('choose', [...people(1), { name: 'Bot', player: 'expert' }]);
    game.roll();
    game.choose(0);
    game.table.hurry(game.host);
    game.table.hurry(game.host);
    expect(actionsOf(game.match)).toEqual(['roll', 'choose', 'roll']);
    return game;
  }

  test('is asked for and played once, however often it is hurried', async () => {
    const { match, table, host, jobs } = thinking();
    const run = jest.spyOn(jobs, 'run');
    table.hurry(host);
    expect(run).not.toHaveBeenCalled();
    jobs.runAll();
    await promisesSettled();
    expect(actionsOf(match)).toEqual(['roll', 'choose', 'roll', 'choose']);
  });

  // The undo returns to the person's own choice, where the answer would be a legal move.
  test.each([
    ['still to be worked out', false],
    ['already on its way', true],
  ])('that is %s is dropped by an undo', async (_, workedOut) => {
    const { match, table, host, jobs } = thinking();
    if (workedOut) jobs.runAll();
    table.undo(host);
    jobs.runAll();
    await promisesSettled();
    expect(actionsOf(match)).toEqual(['roll']);
  });

  test('is not worked out once the host has left', () => {
    const { table, host, jobs } = thinking();
    table.leave(host);
    expect(jobs.runAll()).toBe(false);
  });
});

test('a game goes on when a guest leaves', () => {
  const { match, table, roll } = raceTable('choose');
  table.leave(sit(table, [], false));
  roll();
  expect(actionsOf(match)).toEqual(['roll']);
});

test('a game that is opened already finished is saved as such', () => {
  const match = playOn(startRace(race('classic'), 'classic', people(2), 'table'), 1000);
  const parts = partsFor(match);
  new RaceTable(match, parts, { botPause: () => undefined });
  expect(parts.saves.map(({ over }) => over)).toEqual([true]);
});

describe('a snake', () => {
  function running() {
    const match = startSnake(snakeLevel('snake'), 'snake', people(1), 'table');
    const parts = partsFor(match);
    const table = new SnakeTable(match, parts);
    const host = sit(table, [0], true);
    table.go(host);
    parts.clock.fire();
    return { match, table, host, ...parts };
  }

  test('takes no turn during a pause', () => {
    const { match, table, host, clock } = running();
    table.pause(host);
    table.submit(host, 0, 'left');
    table.go(host);
    while (match.state.steps < 2 && clock.fire());
    expect([match.state.steps, match.state.snakes[0].heading]).toEqual([2, 'down']);
  });

  test("is saved as the player's own before the autopilot takes it", () => {
    const { table, host, saves } = running();
    table.submit(host, 0, 'autopilot');
    expect(saves.map(({ state, assisted }) => [state.steps, assisted])).toEqual([[1, false]]);
  });

  test('that is taken back counts down, and goes on at its own speed', () => {
    const { match, table, host, clock } = running();
    table.submit(host, 0, 'autopilot');
    table.changeBoost(host, 2);
    clock.advance(match.stepMs());
    expect(match.state.steps).toBe(5);
    table.submit(host, 0, 'autopilot');
    expect(table.phase).toBe('countdown');
    while (table.phase === 'countdown') clock.fire();
    clock.advance(match.stepMs());
    expect(match.state.steps).toBe(6);
  });
});
