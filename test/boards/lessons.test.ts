import { listBoardText } from '../../src/boards/lists/list-board';
import { contentsOf } from '../../src/boards/lists/list-contents';
import { readListText } from '../../src/boards/lists/read-list';
import { loadBoardText } from '../../src/boards/load-text';
import { makeToOrder, type MadeMap } from '../../src/boards/making/order';
import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { analyze } from '../../src/simulation/analyze';
import { english } from '../../src/text/en';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { definitionOf, lessonOf, quizOf, winsByKnowledge } from '../support/lessons';

const order = (minutes: number, players: number) =>
  makeToOrder({ minutes, players, seed: 'lesson', contents: contentsOf(quizOf(25), english) });
const ordered = (minutes: number, players: number) =>
  definitionOf((order(minutes, players) as MadeMap).text);

const MIXED = [...range(6).map((n) => `What is ${n} + 1?\nAnswer: ${n + 1}`), 'Sing'].join('\n\n');

describe.each([
  ['25 questions', () => lessonOf(25)],
  ['20 minutes for four', () => ordered(20, 4)],
  ['the built-in quiz', () => race('quiz')],
])('the board of %s', (_, board) => {
  test('asks on every turn, and none twice until all have been asked', () => {
    for (const seed of range(20)) {
      const match = startRace(board(), 'quiz', people(2 + (seed % 3)), `${seed}`);
      while (!match.over) match.playChance();
      expect(match.history.map(({ action }) => action.type[0]).join('')).toMatch(/^(rd)+$/);
      const cards = match.draws.slice(0, match.definition.decks.get('questions')!.length);
      expect(new Set(cards.map(({ card }) => card)).size).toBe(cards.length);
    }
  });

  test('is decided by knowing, and is even among equals', () => {
    expect(winsByKnowledge(board(), [0.6, 0.9], 2000)[1]).toBeGreaterThan(0.85);
    const { winProbability } = analyze({ board: board().board, players: 4, seed: '' });
    for (const share of winProbability) expect(share).toBeCloseTo(0.25, 7);
  });

  test('has one usual die, and nothing but questions', () => {
    const {
      board: { rules },
      tiles,
    } = board();
    expect([rules.dice, rules.dieSides, rules.landOnOpponent]).toEqual([1, 6, undefined]);
    expect(tiles.map(({ effect }) => effect?.kind)).toEqual(['challenge', 'challenge']);
  });
});

test('the track grows with the questions', () => {
  expect([1, 16, 25, 60, 500].map((count) => lessonOf(count).shape.length)).toEqual([
    15, 23, 36, 43, 57,
  ]);
});

test.each([
  [5, 4],
  [10, 2],
  [45, 6],
])('an order of %i minutes for %i takes them', (minutes, players) => {
  const { expectedMinutes } = analyze({
    board: ordered(minutes, players).board,
    players,
    seed: '',
  });
  expect(Math.abs(expectedMinutes / minutes - 1)).toBeLessThan(0.15);
});

test('too few minutes for a round or two are refused', () => {
  expect(order(2, 8)).toMatchObject({ least: expect.any(Number), most: 120 });
});

test('a task among the questions is done before one, and check has nothing to say', () => {
  const { definition, problems } = loadBoardText(
    listBoardText(readListText(MIXED)!, english),
    'a.json',
  );
  expect(problems).toEqual([]);
  const match = startRace(definition as never, 'mixed', people(8), 'mixed');
  while (!match.over) match.playChance();
  expect(match.history.map(({ action }) => action.type[0]).join('')).toMatch(/^(rd)+$/);
  expect(match.draws.map(({ deck }) => deck)).toContain('tasks');
});
