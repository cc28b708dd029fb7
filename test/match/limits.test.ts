import fc from 'fast-check';
import type { RaceDefinition } from '../../src/boards/format/definition';
import { loadBoardText } from '../../src/boards/load-text';
import { range } from '../../src/core/lists';
import { GAME_LIMITS } from '../../src/match/limits';
import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import type { SnakeMatch } from '../../src/match/snake-match';
import { startRace, startSnake, type Match } from '../../src/match/start-match';
import { Refusal } from '../../src/match/stored-json';
import { messagesFor } from '../../src/text/messages';
import { anyMatch, people, playOn, runs } from '../support/arbitraries';
import { badRecords, ENDLESS } from '../support/bad-records';
import { race, snakeLevel } from '../support/boards';
import { closeGames, openMatch } from '../support/game';

afterEach(() => jest.restoreAllMocks());
afterAll(closeGames);

function refusalOf(text: string) {
  const opened = openRecord(text);
  return opened instanceof Refusal ? opened.wording(messagesFor('en')) : undefined;
}

const reopen = <M extends Match>(match: M) => openRecord(match.toText()) as M;
const endless = (actions: number) =>
  playOn(startRace(race(ENDLESS), 'endless', people(2), 'long'), actions);
const expectTextIsRecord = (match: RaceMatch) =>
  expect(JSON.parse(match.toText())).toEqual(JSON.parse(JSON.stringify(match.toRecord())));

describe("a match's text is its record", () => {
  test('on any board', () => {
    fc.assert(fc.property(anyMatch, expectTextIsRecord), runs(60));
  });

  test('wherever undo goes back to', () => {
    const match = endless(260);
    while (match.history.length > 253) {
      expectTextIsRecord(match);
      match.undo();
    }
    expectTextIsRecord(playOn(match, 300, 'another way'));
  });
});

describe('what the game writes, it opens', () => {
  test('10,000 steps with 9,989 tiles that skip', () => {
    const tiles = range(9989).map((at) => [`t${at}`, { at: [at + 1], effect: { skip: 1 } }]);
    const board = race({ track: { length: 10_000 }, tiles: Object.fromEntries(tiles) });
    const seats = people(4).map(({ name }) => ({ name, player: 'easy' as const }));
    const match = playOn(startRace(board, 'skips', seats, 'skips'), Infinity);
    expect(match.history.at(-1)?.cutOff).toBe(false);
    expect(reopen(match).state).toEqual(match.state);
  });

  test('a long path for an id, and a name of countless marks', () => {
    const seats = [{ name: `e${'\u0301'.repeat(400)}`, player: 'human' as const }, ...people(1)];
    const match = startRace(race('classic'), 'folder/'.repeat(60), seats);
    expect(reopen(match).header.boardId).toBe(match.header.boardId);
  });

  test.each([' ', '\x07', '\u202e', '123', 'x'.repeat(250)])(
    'a board named by the file %j',
    (name) => {
      const board = loadBoardText('{"track":{"length":20}}', `${name}.json`).definition;
      expect(
        refusalOf(startRace(board as RaceDefinition, name, people(2)).toText()),
      ).toBeUndefined();
    },
  );
});

describe('a game ends at the limit of a record', () => {
  test.each(['raceWork', 'actionBytes'] as const)('%s', (limit) => {
    const longer = endless(400).toText();
    jest.replaceProperty(GAME_LIMITS, limit, 500);
    const match = endless(400);
    expect([match.over, match.history.at(-1)?.cutOff]).toEqual([true, true]);
    expect(reopen(match).state).toEqual(match.state);
    expect(refusalOf(longer)).toContain('past the limit');
  });

  test.each(['snakeSteps', 'snakeWork'] as const)('%s', (limit) => {
    const run = (): SnakeMatch => {
      const match = startSnake(
        snakeLevel('orchard'),
        'orchard',
        [{ name: 'Bot', player: 'expert' }],
        'long',
      );
      while (!match.over && match.state.steps < 150) match.advance();
      return match;
    };
    const longer = run().toText();
    jest.replaceProperty(GAME_LIMITS, limit, 100);
    const match = run();
    expect([match.over, match.cutOff]).toEqual([true, true]);
    expect(reopen(match).stateAt(match.state.steps)).toEqual(match.state);
    expect(refusalOf(longer)).toContain('past the limit');
  });

  test('and the screen says why', async () => {
    jest.replaceProperty(GAME_LIMITS, 'actionBytes', 1);
    const game = await openMatch(startRace(race('classic'), 'classic', people(2), 'cut'));
    await game.press('j');
    while (!game.text.includes('game ends here') && game.clock.fire()) await game.settled();
    expect(game.text).toContain('game ends here');
    await game.rest();
    expect(game.text).toMatch(/1st +\S+ +Ann/);
  });
});

test.each(Object.entries(badRecords(24_000)))('a record with %s is refused', (_, make) => {
  expect(refusalOf(make())).toMatch(/\w/);
});

test('a record of too many values is refused before it is parsed', () => {
  expect(refusalOf(`{"seats":[${'0,'.repeat(1_300_000)}?`)).toContain('far more data');
});
