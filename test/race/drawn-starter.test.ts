import { listBoardText } from '../../src/boards/lists/list-board';
import { readListText } from '../../src/boards/lists/read-list';
import { makeToOrder } from '../../src/boards/making/order';
import { mean, range } from '../../src/core/lists';
import { runJob } from '../../src/jobs/jobs';
import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import { rematch, startRace } from '../../src/match/start-match';
import { Refusal } from '../../src/match/stored-json';
import { analyze } from '../../src/simulation/analyze';
import { batchRange } from '../../src/simulation/batches';
import { winShares } from '../../src/simulation/tally';
import { english } from '../../src/text/en';
import { people, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { DARES } from '../support/orders';

const DRAWN = { whoStarts: 'drawn' };
const TASKS = range(12).map((index) => `Hop ${index + 2} times`);
const fromList = (lines: string[]) =>
  race(JSON.parse(listBoardText(readListText(lines.join('\n'))!, english)));
const ordered = makeToOrder({ minutes: 5, players: 3, contents: DARES, seed: 'fair' });

const BOARDS = {
  tasks: fromList(TASKS),
  questions: fromList(range(12).map((index) => `What is ${index} + 1?\nAnswer: ${index + 1}\n`)),
  moves: fromList([...TASKS, 'forward 3', 'back 2', 'miss a turn', 'swap places']),
  ordered: race({ ...JSON.parse('text' in ordered ? ordered.text : ''), players: { max: 8 } }),
  party: race('party'),
  quiz: race('quiz'),
};
const COUNTS = [2, 3, 4, 5, 6, 7, 8];

describe.each(Object.entries(BOARDS))('%s', (_, { board }) => {
  test.each(COUNTS)('gives each of %i simulated seats an equal chance, to 3 points', (players) => {
    const seats = range(players).map(() => 'easy' as const);
    const tally = batchRange({ game: 'race', board, seats, games: 4000, seed: 'fair' })(0, 80);
    for (const share of winShares(tally).shares)
      expect(Math.abs(share - 1 / players)).toBeLessThan(0.03);
  });
});

test.each([
  ['tasks', 2],
  ['questions', 8],
  ['moves', 2],
] as const)('the analysis of %s for %i is exactly even', (id, players) => {
  const analysis = analyze({ board: BOARDS[id].board, players, seed: '' });
  expect(analysis.method).toBe('exact');
  for (const share of analysis.winProbability) expect(share).toBeCloseTo(1 / players, 7);
});

test('a list brings no tile that it did not ask for', () => {
  expect(BOARDS.tasks.tiles).toHaveLength(1);
  expect(BOARDS.questions.tiles.map(({ effect }) => effect?.kind)).toEqual([
    'challenge',
    'challenge',
  ]);
  expect(BOARDS.moves.tiles.map(({ key }) => key)).toContain('swap');
});

test.each([
  [[0, 5], { capture: true }],
  [[0, 5, 7], {}],
  [[0, 5, 7], { afterWinner: 'playOn' }],
])('on a loop from %j with %j, the figures are the mean over who starts', (starts, rules) => {
  const figures = (from: number[], more?: object) => {
    const tiles = { up: { at: [3], effect: { move: 4 } } };
    const { board } = race({ track: { path: 'R4 D3 L4 U3', starts: from }, tiles, rules }, more);
    return analyze({ board, players: starts.length, seed: '' });
  };
  const { length } = starts;
  const each = range(length).map((by) => figures([...starts.slice(by), ...starts.slice(0, by)]));
  const drawn = figures(starts, DRAWN);
  expect(drawn.expectedRolls).toBeCloseTo(mean(each.map((one) => one.expectedRolls)), 6);
  expect(drawn.landings[7]).toBeCloseTo(mean(each.map((one) => one.landings[7])), 6);
  for (const seat of range(length)) {
    const shares = each.map((one, by) => one.winProbability[(seat - by + length) % length]);
    expect(drawn.winProbability[seat]).toBeCloseTo(mean(shares), 6);
  }
});

describe('a match', () => {
  const LINE = { track: { length: 20 } };
  const start = (seed: string, board = race(LINE, DRAWN), players = 3) =>
    startRace(board, 'line', people(players), seed);
  const startedBy = (seat: number, ...more: [ReturnType<typeof race>?, number?]) =>
    range(50)
      .map((seed) => start(`${seed}`, ...more))
      .find(({ state }) => state.turn === seat)!;

  test('draws by its seed, and again for another game', () => {
    const turns = () => range(30).map((seed) => start(`${seed}`).state.turn);
    expect(turns()).toEqual(turns());
    expect(new Set(turns()).size).toBe(3);
    const match = start('once');
    expect(new Set(range(200).map(() => (rematch(match) as RaceMatch).state.turn)).size).toBe(3);
  });

  test('leaves each seat its dice', () => {
    const drawn = startedBy(2);
    const firstRolls = (match: RaceMatch) =>
      playOn(match, 3)
        .history.toSorted((a, b) => a.before.turn - b.before.turn)
        .map(({ action }) => action);
    expect(firstRolls(drawn)).toEqual(firstRolls(start(drawn.header.seed, race(LINE))));
  });

  test('keeps its starter through an undo, and in a record without its seed', () => {
    const match = playOn(startedBy(2), 1);
    match.undo();
    expect(match.state.turn).toBe(2);
    const record = { ...playOn(match, 5).toRecord(), seed: '' };
    const opened = openRecord(JSON.stringify(record)) as RaceMatch;
    expect([record.starter, opened.stateAfter(0).turn, opened.state]).toEqual([3, 2, match.state]);
  });

  test.each([
    [DRAWN, undefined],
    [DRAWN, 4],
    [{}, 2],
  ])('with %j is refused the starter %s', (rules, starter) => {
    const opened = openRecord(
      JSON.stringify({ ...start('', race(LINE, rules)).toRecord(), starter }),
    );
    expect(opened instanceof Refusal && opened.wording(english)).toContain('starter');
  });

  test.each([
    [LINE, 3],
    [{ track: { path: 'R4 D3 L4 U3', starts: [0, 7] }, rules: { capture: true } }, 2],
  ])('on %j has the odds of the seat that was drawn, live and in review', (document, players) => {
    const usual = analyze({ board: race(document).board, players, seed: '' }).winProbability;
    const match = startedBy(1, race(document, DRAWN), players);
    const live = runJob('odds', match.position())?.chances;
    const reviewed = runJob('review', playOn(match, 1000).soFar())?.chances;
    expect(live?.[1]).toBeCloseTo(usual[0], 5);
    expect(reviewed?.[0][1]).toBeCloseTo(usual[0], 5);
    expect(reviewed?.at(-1)?.[match.winner!]).toBe(1);
  });
});
