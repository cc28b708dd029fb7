import { loadBoardText } from '../../src/boards/load-text';
import { openRecord } from '../../src/match/open-record';
import type { SnakeMatch } from '../../src/match/snake-match';
import { startSnake } from '../../src/match/start-match';
import { placeBonus, scoreOf } from '../../src/snake/bonus';
import { crashOf } from '../../src/snake/crash';
import { createField, type Direction } from '../../src/snake/field';
import { step } from '../../src/snake/rules';
import { bonusOf, Snake, snakeState, winner } from '../../src/snake/state';
import { achievementOn, highScores } from '../../src/storage/leaderboards';
import { resultOf } from '../../src/storage/result';
import { people } from '../support/arbitraries';
import { snakeLevel } from '../support/boards';

const level = { width: 6, height: 3, head: 0, heading: 'right', length: 1 } as const;
const field = createField({ ...level, walls: Array(18).fill(false) }, false);
const snake = (body: number[], heading: Direction, eaten = 0) =>
  new Snake(body, heading, 0, eaten, false);

describe('a bonus fruit', () => {
  const game = { field, foods: 1, players: 1, bonus: true };

  test('is due after every fifth food', () => {
    const after = (eaten: number) =>
      step(game, snakeState(game, [snake([0], 'right', eaten)], [1], 0), ['right']).bonus;
    expect([3, 4, 5, 9].map(after)).toEqual([undefined, 'due', undefined, 'due']);
  });

  test('scores three, and the snake does not grow', () => {
    const state = placeBonus(game, snakeState(game, [snake([0], 'right')], [17], 0), 1);
    const { snakes, bonus } = step(game, state, ['right']);
    expect([scoreOf(snakes[0]), snakes[0].body, bonus]).toEqual([3, [1], undefined]);
  });

  test('runs out', () => {
    let state = placeBonus(game, snakeState(game, [snake([0], 'right')], [17], 0), 4);
    const round: Direction[] = ['right', 'down', 'left', 'up'];
    while (bonusOf(state)) state = step(game, state, [round[state.steps % 4]]);
    expect(state.steps).toBe(4 * 1.25 + 8);
  });

  test('is in the record and the replay', () => {
    const bot = [{ name: 'Bot', player: 'expert' } as const];
    const match = startSnake(snakeLevel('snake', { bonus: true }), 'snake', bot, 'bonus');
    const states = [match.state];
    while (match.state.steps < 500) states.push((match.advance(), match.state));
    expect(match.placed.bonus.length).toBeGreaterThan(3);
    const opened = openRecord(match.toText()) as SnakeMatch;
    expect(states.map((_, steps) => opened.stateAt(steps))).toEqual(states);
  });
});

describe('a duel', () => {
  const game = { field, foods: 1, players: 2, duel: { foods: 3, rounds: 2 } };
  const ways = (snakes: Snake[]) => snakes.map(({ heading }) => heading);

  test.each([
    ['the last food', [snake([6], 'right', 2), snake([17], 'left')], 0, [undefined, undefined]],
    ['a wall', [snake([0], 'up', 2), snake([17], 'left')], 1, ['wall', undefined]],
    ['a body', [snake([2], 'down'), snake([9, 8, 14], 'right')], 1, ['rival', undefined]],
    ['head-on', [snake([0], 'right'), snake([2], 'left')], undefined, ['headOn', 'headOn']],
    ['head-on, better fed', [snake([0], 'right'), snake([1], 'left', 1)], 1, ['headOn', 'headOn']],
  ])('has a round decided by %s', (_, snakes, won, causes) => {
    const state = step(game, snakeState(game, snakes, [7], 0), ways(snakes));
    expect([state.waiting, winner(state)]).toEqual(['round', won]);
    expect([0, 1].map((seat) => crashOf(game, state, seat))).toEqual(causes);
  });

  test('that was stored without its rules has one round', () => {
    const match = startSnake(snakeLevel('snake'), 'snake', people(2), 'old');
    while (match.state.waiting === 'steer') match.advance();
    const record = { ...match.toRecord(), board: snakeLevel('snake').document };
    expect([match.over, (openRecord(JSON.stringify(record)) as SnakeMatch).over]).toEqual([
      false,
      true,
    ]);
  });
});

test('a best score belongs to its options, and an old one stays in the records', () => {
  const resultWith = (options: object, score: number) => {
    const result = resultOf(
      startSnake(snakeLevel('snake', options), 'snake', people(1)),
      new Date(),
    );
    return { ...result, snake: { ...result.snake!, score } };
  };
  const old = { ...resultWith({}, 0), snake: { score: 40, stepMs: 300, speedUp: false } };
  const results = [resultWith({}, 13), resultWith({ foods: 10, wrap: true }, 7), old];
  const bestWith = (options: object) =>
    achievementOn(
      results,
      'snake',
      startSnake(snakeLevel('snake', options), 'snake', people(1)).run,
    ).best;
  expect([{}, { foods: 10, wrap: true }, { wrap: true }, { bonus: true }].map(bestWith)).toEqual([
    13,
    7,
    undefined,
    undefined,
  ]);
  expect(highScores(results).map((run) => run.snake.score)).toEqual([13, 7, 40]);
});

test.each([
  [18, 300],
  [36, 150],
  [76, 100],
])('an imported level %i wide takes %i ms a step', (width, stepMs) => {
  const rows = ['#'.repeat(width + 2), `#@${'.'.repeat(width - 1)}#`, '#'.repeat(width + 2)];
  for (const text of [rows.join('\n'), ['start', ...rows, 'end'].join('\n')])
    expect(loadBoardText(text, 'wide.nsnake').definition).toMatchObject({ rules: { stepMs } });
});
