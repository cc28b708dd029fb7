import fc from 'fast-check';
import type { SnakeDefinition } from '../../src/boards/format/definition';
import { range } from '../../src/core/lists';
import { startSnake, withSnakeOptions } from '../../src/match/start-match';
import { batchRange } from '../../src/simulation/batches';
import { winner } from '../../src/snake/state';
import { people, runs } from '../support/arbitraries';
import { snakeLevel } from '../support/boards';
import { playToLastGoal } from '../support/journey';

const simulate = ({ level, rules }: SnakeDefinition, games: number, seed = 'test') =>
  batchRange({ game: 'snake', level, ...rules, games, seed })(0, games);
const open = (options: object) => withSnakeOptions(snakeLevel('snake'), options) as SnakeDefinition;

test('fills the default field, in far fewer steps than a tour with shortcuts', () => {
  const { wins, length } = simulate(snakeLevel('snake'), 6);
  expect(wins).toEqual([6]);
  expect(length / 6).toBeLessThan(8200);
});

test('fills any open field of even sides, with any foods and edges', () => {
  const side = fc.constantFrom(4, 6, 8, 10);
  fc.assert(
    fc.property(
      side,
      side,
      fc.integer({ min: 1, max: 6 }),
      fc.boolean(),
      fc.nat(),
      (width, height, foods, wrap, seed) => {
        expect(simulate(open({ size: [width, height], foods, wrap }), 2, `${seed}`).wins).toEqual([
          2,
        ]);
      },
    ),
    runs(60),
  );
});

test('fills a level whose walls keep to the blocks', () => {
  expect(simulate(snakeLevel('windmill'), 2).wins).toEqual([2]);
});

test('gets most of the way on an odd field', () => {
  expect(simulate(open({ size: [9, 9] }), 10).cells / 10).toBeGreaterThan(0.9 * 81);
});

test('never crashes on a field with walls, even where food lies in a dead end', () => {
  const wall = fc.constantFrom('.', '.', '.', '.', '#');
  const row = fc.array(wall, { minLength: 7, maxLength: 7 }).map((cells) => cells.join(''));
  const rows = fc.array(row, { minLength: 3, maxLength: 5 });
  fc.assert(
    fc.property(rows, fc.integer({ min: 1, max: 4 }), fc.boolean(), (rest, foods, wrap) => {
      const board = { game: 'snake', rows: ['..@....', '.......', ...rest], heading: 'right' };
      const { games, wins, unfinished } = simulate(snakeLevel(board, { foods, wrap }), 2);
      expect(wins[0] + unfinished).toBe(games);
    }),
    runs(60),
  );
});

test('does not count a goal that a dead end keeps it from', () => {
  const { level, rules } = snakeLevel({ game: 'snake', rows: ['..@.....', '....####'] });
  const reached = (lastGoal: number) =>
    batchRange({ game: 'snake', level, ...rules, lastGoal, games: 20, seed: 'test' })(0, 20)
      .reachedGoal;
  expect(reached(1)).toBeGreaterThan(0);
  expect(reached(1)).toBeLessThan(20);
  expect(reached(9)).toBe(0);
});

test('fetches bonus fruit', () => {
  const match = playToLastGoal(snakeLevel('pyramids'), 'test');
  expect(match.state.snakes[0].caught).toBeGreaterThanOrEqual(4);
});

test('takes over a snake that is out of lane, and still fills the field', () => {
  const match = startSnake(open({ size: [10, 10] }), 'snake', people(1), 'test');
  for (const direction of ['right', 'down', 'left', 'down', 'right'] as const)
    match.play([direction]);
  match.toggleAutopilot(0);
  while (!match.over) match.advance();
  expect([winner(match.state), match.assisted]).toEqual([0, true]);
});

test('as a rival, it wins every round against a snake that circles', () => {
  const circle = ['right', 'up', 'left', 'down'] as const;
  for (const seed of range(5)) {
    const match = startSnake(
      snakeLevel('snake'),
      'snake',
      [...people(1), { name: 'Bot', player: 'normal' }],
      `${seed}`,
    );
    while (match.state.steps < 300 && !match.over) {
      match.turn(0, circle[match.state.steps % 4]);
      match.advance();
    }
    expect(new Set(match.state.rounds)).toEqual(new Set([1]));
  }
});
