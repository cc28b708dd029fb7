import type { SnakeDefinition } from '../../src/boards/format/definition';
import { BOT_LEVELS, type BotLevel } from '../../src/bots/levels';
import { Autopilot } from '../../src/bots/snake/autopilot';
import { pilotFor } from '../../src/bots/snake/pilot';
import { range } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { snakeGameOf } from '../../src/match/snake-match';
import { withSnakeOptions } from '../../src/match/start-match';
import { createField, directionTo } from '../../src/snake/field';
import { Snake, snakeState } from '../../src/snake/state';
import { snakeLevel } from '../support/boards';
import { duelsWon, playDuel, startDuel } from '../support/duels';

const open = (options: object) => withSnakeOptions(snakeLevel('snake'), options) as SnakeDefinition;

/** The moves that snake A makes over many seeds. Bodies are `a` and `b`, and food is `*`. */
function moves(level: BotLevel, rows: string[], eaten = [0, 0], wrap = false) {
  const cells = [...rows.join('')];
  const walls = cells.map((mark) => mark === '#');
  const size = { width: rows[0].length, height: rows.length };
  const head = cells.indexOf('A');
  const field = createField({ ...size, walls, head, heading: 'up', length: 3 }, wrap);
  const snakes = ['a', 'b'].map((mark, seat) => {
    const body = [cells.indexOf(mark.toUpperCase())];
    for (const cell of body) {
      const around = field.neighbours.subarray(cell * 4, cell * 4 + 4);
      body.push(...around.filter((next) => cells[next] === mark && !body.includes(next)));
    }
    return new Snake(body, directionTo(field, body[1], body[0]) ?? 'up', 0, eaten[seat], false);
  });
  const foods = range(cells.length).filter((cell) => cells[cell] === '*');
  const game = { field, foods: foods.length, players: 2, duel: { foods: 8, rounds: 3 } };
  const state = snakeState(game, snakes, foods, 0);
  const chosen = range(12).map((seed) =>
    pilotFor(game, 0, level, randomStream(`${seed}`, 'test')).steer(state),
  );
  return [...new Set(chosen)].sort();
}

test.each(BOT_LEVELS)('a lone %s snake has the autopilot', (level) => {
  const game = snakeGameOf(snakeLevel('snake'), 1);
  expect(pilotFor(game, 0, level, randomStream('test', 'bot'))).toBeInstanceOf(Autopilot);
});

describe.each(['normal', 'expert'] as const)('%s', (level) => {
  const blank = '.........';

  test('takes a head-on only while it leads', () => {
    const rows = [blank, blank, blank, '.aaA*Bbb.', blank, blank, blank];
    expect(moves(level, rows, [2, 1])).toEqual(['right']);
    expect(moves(level, rows, [1, 2])).not.toContain('right');
    expect(moves(level, rows, [1, 1])).not.toContain('right');
  });

  test('enters a dead end only for the food that wins the round', () => {
    const rows = [blank, '....##...', '.aaA*#...', '....##...', blank, blank, '.....bbB.'];
    expect(moves(level, rows)).not.toContain('right');
    expect(moves(level, rows, [7, 0])).toEqual(['right']);
  });

  test('goes over the edge where that is shorter', () => {
    const rows = [blank, 'A......*.', 'a........', 'a........', blank, '...Bbb...', blank];
    expect(moves(level, rows, [0, 0], true)).toEqual(['left']);
    expect(moves(level, rows)).not.toContain('left');
  });
});

test('the expert turns from a lost food towards the middle, where normal runs after it', () => {
  const rows = range(11).map(() => '...........');
  rows[0] = '*.....Bbb..';
  rows[7] = 'A..........';
  rows[8] = rows[9] = 'a..........';
  expect(moves('expert', rows)).toContain('right');
  expect(moves('normal', rows)).toEqual(['up']);
});

test('the expert shuts a snake in against the wall rather than eat', () => {
  const rows = ['bbbbB......', 'aaaaaaA....', '......*....', ...range(5).map(() => '...........')];
  expect(moves('expert', rows)).toEqual(['up']);
  expect(moves('normal', rows)).toEqual(['down']);
});

test('easy does not crash in its first thirty steps, but does in time', () => {
  for (const id of ['snake', 'windmill', 'courtyard']) {
    for (const seed of range(10)) {
      const match = startDuel(snakeLevel(id), ['easy', 'easy'], `${seed}`);
      while (match.state.steps < 30 && match.state.waiting === 'steer') match.advance();
      expect(match.state.snakes.map(({ crashed }) => crashed)).toEqual([false, false]);
    }
  }
  const ends = range(8).map((seed) => playDuel(snakeLevel('snake'), ['easy', 'easy'], `${seed}`));
  expect(ends.some(({ state }) => state.snakes.some(({ crashed }) => crashed))).toBe(true);
});

test('each level beats the one below', () => {
  expect(duelsWon(snakeLevel('snake'), 'normal', 'easy', 10)).toBeGreaterThan(7);
  expect(duelsWon(snakeLevel('courtyard'), 'expert', 'normal', 4)).toBeGreaterThan(2);
});

test.each(BOT_LEVELS)('two %s rivals finish, on mirrored starts and among dead ends', (level) => {
  const rows = ['#########', '#.#.#.#.#', '#.......#', '#..@....#', '#.......#', '#.#.#.#.#'];
  const levels = [
    open({ size: [4, 4] }),
    open({ size: [7, 7], wrap: true }),
    open({ size: [8, 8], foods: 5 }),
    snakeLevel({ game: 'snake', rows: [...rows, rows[0]] }),
  ];
  for (const definition of levels) {
    const match = playDuel(definition, [level, level], 'test');
    expect(match.winner).toBeDefined();
    expect(match.state.steps).toBeLessThan(3000);
  }
});

test('a seed gives the same duel again', () => {
  const play = () => playDuel(open({ size: [8, 8] }), ['expert', 'easy'], 'test').toRecord().moves;
  expect(play()).toEqual(play());
});
