import { range } from '../../src/core/lists';
import { startSnake } from '../../src/match/start-match';
import { createField, DIRECTIONS, type Direction } from '../../src/snake/field';
import { freeCells, placeFood, step } from '../../src/snake/rules';
import { initialSnakeState } from '../../src/snake/start';
import { Snake, snakeState, winner } from '../../src/snake/state';
import { queueTurn } from '../../src/snake/turn-queue';
import { people } from '../support/arbitraries';
import { snakeLevel } from '../support/boards';

const way = (letter: string) => DIRECTIONS.find((direction) => direction[0] === letter)!;

/** Rows are separated by spaces, and a step has one letter for each snake. */
function run(rows: string, steps: string, { foods = [] as number[], players = 1, ...more } = {}) {
  const { level, rules } = snakeLevel({
    game: 'snake',
    rows: rows.split(' '),
    heading: 'right',
    ...more,
  });
  const game = { field: createField(level, rules.wrap), foods: 1, players };
  let state = foods.reduce((now, cell) => placeFood(game, now, cell), initialSnakeState(game));
  for (const letters of steps.split(' ').filter(Boolean))
    state = step(game, state, [...letters].map(way));
  const picture = level.walls.map((wall, cell) => {
    const snake = state.snakes.find(({ body }) => body.includes(cell));
    return snake
      ? snake.body[0] !== cell
        ? 'o'
        : snake.crashed
          ? '!'
          : 'O'
      : state.foods.includes(cell)
        ? '*'
        : wall
          ? '#'
          : '.';
  });
  return {
    game,
    state,
    picture: range(level.height)
      .map((y) => picture.slice(y * level.width, (y + 1) * level.width).join(''))
      .join(' '),
  };
}

test.each<[string, string, string, object, string]>([
  ['it moves', '..@.. .....', 'r d', {}, '..oo. ...O.'],
  ['reversing is ignored', '..@.. .....', 'l', {}, '.ooO. .....'],
  ['food grows it by one', '..@.. .....', 'r r', { foods: [3] }, '.oooO .....'],
  ['the edge kills', '..@.. .....', 'u', {}, 'oo!.. .....'],
  ['a wall kills', '..@#. .....', 'r', {}, 'oo!#. .....'],
  ['its body kills', '....@ .....', 'd l u', { length: 5 }, '..ooo ...!o'],
  [
    'the cell that the tail is leaving is free',
    '...@. .....',
    'd l u',
    { length: 4 },
    '..Oo. ..oo.',
  ],
  [
    'wrapping edges lead round',
    '..@.. ..... .....',
    'u',
    { rules: { wrap: true } },
    '.oo.. ..... ..O..',
  ],
  [
    'a frame of wall is the edge',
    '##### #..@# #...# #####',
    'r',
    { length: 2, rules: { wrap: true } },
    'O.o ...',
  ],
  ['a tail in a wall starts coiled', '#@... .....', '', {}, '#O... .....'],
  ['and uncoils as it moves', '#@... .....', 'r r r', {}, '#.ooO .....'],
  [
    'a meal while coiled adds to its full length',
    '#@.... ......',
    'r r r r',
    { foods: [2] },
    '#.oooO ......',
  ],
])('%s', (_, rows, steps, options, picture) => {
  expect(run(rows, steps, options).picture).toBe(picture);
});

test('the default game starts on row 5, column 6 of 20×20, heading down, 300 ms a step', () => {
  const match = startSnake(snakeLevel('snake'), 'snake', people(1));
  expect(match.definition.level).toMatchObject({ width: 18, height: 18 });
  expect(match.state.snakes[0]).toMatchObject({
    heading: 'down',
    body: [5, 4, 3].map((row) => (row - 1) * 18 + 6 - 1),
  });
  expect([match.stepMs(), match.state.foods.length]).toEqual([300, 1]);
});

test('a full field is a win', () => {
  const { state } = run('..@.', 'r', { foods: [3] });
  expect([state.waiting, winner(state)]).toEqual(['over', 0]);
});

test('food appears only where the snake can get', () => {
  const free = (wrap: boolean) => {
    const { game, state } = run('..@.#.', '', { rules: { wrap } });
    return freeCells(game, state);
  };
  expect([free(false), free(true)]).toEqual([[3], [3, 5]]);
});

test('food does not appear on food', () => {
  const { game, state } = run('..@..', '', { foods: [3] });
  expect(freeCells(game, state)).toEqual([4]);
});

test('food falls on every free cell alike', () => {
  const level = snakeLevel({ game: 'snake', rows: ['..@.', '#...'], heading: 'right' });
  const foods = range(2000).map(
    (seed) => startSnake(level, 'small', people(1), `${seed}`).state.foods[0],
  );
  for (const cell of [3, 5, 6, 7])
    expect(Math.abs(foods.filter((food) => food === cell).length - 500)).toBeLessThan(80);
});

test.each([
  ['into one cell is a draw', '..@........', 'rl rl rl', undefined],
  ['through each other is a draw', '..@.........', 'rl rl rl rl', undefined],
  ['whoever crashes alone loses', '..@........', 'ru', 0],
])('two snakes: %s', (_, rows, steps, won) => {
  const { state } = run(rows, steps, { players: 2 });
  expect([state.waiting, winner(state)]).toEqual(['over', won]);
});

test('two snakes of length one cannot pass through each other', () => {
  expect(run('@.....', 'rl rl rl', { players: 2, length: 1 }).picture).toBe('..!!..');
});

describe('two snakes on a field of two by two', () => {
  const { game } = run('@. ..', '');
  const duel = { ...game, players: 2 };
  const snake = (body: number[], heading: Direction) => new Snake(body, heading, 0, 0, false);

  test("may each enter the cell that the other's tail is leaving", () => {
    const before = snakeState(duel, [snake([1, 0], 'right'), snake([2, 3], 'left')], [], 0);
    const { snakes } = step(duel, before, ['down', 'up']);
    expect(snakes).toEqual([snake([3, 1], 'down'), snake([0, 2], 'up')]);
  });

  test('fill it, and the longer wins', () => {
    const state = snakeState(duel, [snake([2], 'left'), snake([3, 1, 0], 'down')], [], 0);
    expect([state.waiting, winner(state)]).toEqual(['over', 1]);
  });
});

test('a food that two snakes crash over feeds neither', () => {
  const { state } = run('..@........', 'rl rl rl', { players: 2, foods: [5] });
  expect([state.snakes.map(({ eaten }) => eaten), state.foods]).toEqual([[0, 0], [5]]);
});

test.each([
  ['a U-turn is two turns', 'r u', 'r u'],
  ['the heading and its reverse are dropped', 'd u', ''],
  ['a held key adds no lag', 'r r r r', 'r'],
  ['the reverse of the last queued turn is dropped', 'r l', 'r'],
  ['three at most', 'r u l d', 'r u l'],
])('turns typed while heading down: %s', (_, typed, queued) => {
  const queue = typed
    .split(' ')
    .reduce<readonly Direction[]>((now, letter) => queueTurn(now, 'down', way(letter)), []);
  expect(queue.map((direction) => direction[0]).join(' ')).toBe(queued);
});

test('a snake that speeds up never gets below 50 ms a step', () => {
  const match = startSnake(
    snakeLevel('snake', { speedUp: true }),
    'snake',
    [{ name: 'Bot', player: 'expert' }],
    'test',
  );
  const speeds = [match.stepMs()];
  while (match.state.snakes[0].eaten < 80) {
    match.advance();
    speeds.push(match.stepMs());
  }
  expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
  expect([speeds[0], speeds.at(-1)]).toEqual([300, 50]);
});
