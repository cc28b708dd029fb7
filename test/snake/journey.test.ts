import { SCENERIES } from '../../src/boards/format/art';
import { loadBoardFile } from '../../src/boards/load';
import { NAMED_SPEEDS } from '../../src/boards/snake/speeds';
import { range } from '../../src/core/lists';
import { createField, neighbour, WALL, type Field } from '../../src/snake/field';
import { builtInDocument, builtInPath, snakeLevel } from '../support/boards';
import { journeyLevels, playToLastGoal, secondsToGoals } from '../support/journey';

const levels = journeyLevels();

/** The cells that are the only way into some part of the floor, where food would be a trap. */
function bottlenecks({ floor, level, wrap }: Field) {
  return floor.filter((cell) => {
    const head = cell === floor[0] ? floor[1] : floor[0];
    const rest = createField({ ...level, head, walls: level.walls.with(cell, true) }, wrap);
    return rest.floor.length < floor.length - 1;
  });
}

test('the journey has 18 levels in a clear order, and the open field is not one of them', () => {
  expect(new Set(levels.map(([id]) => builtInDocument(id).order)).size).toBe(18);
  expect(snakeLevel('snake').goals).toEqual([]);
});

test('it never slows down, and goes through the named speeds from 300 to 100', () => {
  const speeds = levels.map(([, { rules }]) => rules.stepMs);
  expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
  expect([...new Set(speeds)]).toEqual(NAMED_SPEEDS.filter((ms) => ms <= 300 && ms >= 100));
});

test('it visits every scenery, and has bonus fruit from the third level', () => {
  expect(new Set(levels.map(([, { scenery }]) => scenery))).toEqual(new Set(SCENERIES));
  expect(levels.map(([, { rules }]) => !!rules.bonus)).toEqual(range(18).map((at) => at >= 2));
});

test('a dead end is found by its bottlenecks', () => {
  const { level } = snakeLevel({ game: 'snake', rows: ['@...', '..##'], heading: 'right' });
  expect(bottlenecks(createField(level, false))).toEqual([1, 2]);
});

describe.each(levels)('%s', (id, definition) => {
  const { level, rules } = definition;
  const field = createField(level, rules.wrap);

  test('checks, speaks both languages and fits 80×24', () => {
    expect(loadBoardFile(builtInPath(id), 'warnings').problems).toEqual([]);
    const text = { en: expect.stringMatching(/\w/), zh: expect.stringMatching(/\p{sc=Han}/u) };
    expect(builtInDocument(id)).toMatchObject({ name: text, description: text });
    expect(level.width).toBeLessThanOrEqual(28);
    expect(level.height).toBeLessThanOrEqual(20);
  });

  test('has room ahead at the start, and no dead end', () => {
    let cell = level.head;
    expect(range(4).map(() => (cell = neighbour(field, cell, level.heading)))).not.toContain(WALL);
    expect(bottlenecks(field)).toEqual([]);
  });

  test('gives its first star within a minute, and its third in two to three', () => {
    const [first, , third] = secondsToGoals(definition, 16);
    expect(first).toBeLessThan(60);
    expect(third).toBeGreaterThan(120);
    expect(third).toBeLessThan(180);
  });

  test('lets the autopilot reach the last goal, at no more than the last level’s speed', () => {
    const match = playToLastGoal(definition, 'test');
    expect(match.state.snakes[0].eaten).toBe(match.goals[2]);
    expect(match.stepMs()).toBeGreaterThanOrEqual(100);
  });
});
