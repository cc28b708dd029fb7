import { range } from '../../src/core/lists';
import { decisions } from '../../src/race/options';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

// Two players sit opposite: the second's step n is the first's step n + 26.
type Case = [name: string, before: string, actions: string, after: string, rules?: object];

function table(board: string, cases: Case[]) {
  test.each(cases.map(([name, ...rest]) => ({ name, rest })))(
    '$name',
    ({ rest: [before, actions, after, rules] }) => {
      expect(playFrom(board, before, actions, rules).position).toBe(after);
    },
  );
}

describe('aeroplane', () => {
  table('aeroplane', [
    ['an odd roll launches nothing', 'h h h h | h h h h', '3', 'h h h h | *h h h h'],
    ['an even one launches by itself', 'h h h h | h h h h', '2', '0 h h h | *h h h h'],
    ['a 6 rolls again', 'h h h h | h h h h', '6', '*0 h h h | h h h h'],
    ['launching or advancing is a choice', '1 h h h | h h h h', '4', '?1 h h h | h h h h'],
    ['the lowest-numbered of a stack moves', 'h 3 3 h | h h h h', '1', 'h 4 3 h | *h h h h'],
    ['own colour jumps once', '1 h h h | h h h h', '1', '6 h h h | *h h h h'],
    ['46 jumps to 50', '45 h h h | h h h h', '1', '50 h h h | *h h h h'],
    ['50 does not jump', '49 h h h | h h h h', '1', '50 h h h | *h h h h'],
    ['10 jumps to 14 and stays', '9 h h h | h h h h', '1', '14 h h h | *h h h h'],
    ['14 goes on to 18 and 30', '13 h h h | h h h h', '1', '30 h h h | *h h h h'],
    ['18 goes on to 30 and 34', '17 h h h | h h h h', '1', '34 h h h | *h h h h'],
    [
      'the shortcut takes a whole stack for free',
      '17 h h h | 53 53 52 h',
      '1',
      '34 h h h | *h h 52 h',
    ],
    ['a lone enemy is captured', '28 h h h | 3 h h h', '1', '29 h h h | *h h h h'],
    ['at the landing and after the hop', '29 h h h | 4 8 h h', '1', '34 h h h | *h h h h'],
    ['at all three touchdowns', '13 h h h | 40 44 4 h', '1', '30 h h h | *h h h h'],
    [
      'a stack takes the attacker too, and the move ends',
      '29 h h h | 4 4 8 h',
      '1',
      'h h h h | *h h 8 h',
    ],
    ['the pad is safe', '25 h h h | 0 h h h', '3', '28 h h h | *0 h h h'],
    ['an overshoot bounces', '54 56 56 56 | h h h h', '5', '53 56 56 56 | *h h h h'],
    ['four planes home win', '54 56 56 56 | h h h h', '2', '56 56 56 56 wins | h h h h'],
    [
      'a third 6 sends back those moved',
      '1 20 h 9 | h h h h',
      '6 p1 6 p3 6',
      'h 20 h 9 | *h h h h',
    ],
    ['from the lane too', '47 20 56 56 | h h h h', '6 p1 6 p1 6', 'h 20 56 56 | *h h h h'],
    [
      'sixes are counted within a turn',
      '1 56 56 56 | h h h h',
      '6 6 2 1 6',
      '*21 56 56 56 | h h h h',
    ],
  ]);

  test('seat s on step n is on ring cell 13s + n - 1', () => {
    const { routes } = race('aeroplane').board;
    routes.forEach(({ cells }, seat) =>
      expect(cells.slice(1, 51)).toEqual(range(50).map((n) => (13 * seat + n) % 52)),
    );
  });

  test('planes on one step, or in the hangar, are one move', () => {
    const { game, state } = playFrom('aeroplane', '3 h 3 h | h h h h', '2');
    expect(decisions(game, state)).toEqual([0, 1].map((piece) => ({ type: 'piece', piece })));
  });
});

describe('house rules', () => {
  const sixes = ['1 20 56 h | h h h h', '6 p1 6 p1 6'] as const;
  const ontoStack = ['28 56 56 56 | 3 3 h h', '1'] as const;
  const pastStack = ['27 56 56 56 | 3 3 h h', '5'] as const;
  const tooHigh = ['54 56 56 56 | h h h h', '3'] as const;
  const lastPlane = ['55 56 56 56 | h h h h | h h h h', '1'] as const;
  table('aeroplane', [
    ['launch on 5, 6: a 5', 'h h h h | h h h h', '5', '0 h h h | *h h h h', { launchOn: [5, 6] }],
    ['launch on 5, 6: a 4', 'h h h h | h h h h', '4', 'h h h h | *h h h h', { launchOn: [5, 6] }],
    ['launch on 6: a 2', 'h h h h | h h h h', '2', 'h h h h | *h h h h', { launchOn: [6] }],
    [
      'launch on any list; a 6 that moves nothing still rolls again',
      'h h h h | h h h h',
      '6 1',
      '0 h h h | *h h h h',
      { launchOn: [1] },
    ],
    ['third 6: moved go back', ...sixes, 'h 20 56 h | *h h h h', { thirdSix: 'movedBack' }],
    ['third 6: forfeited', ...sixes, '13 20 56 h | *h h h h', { thirdSix: 'forfeit' }],
    ['third 6: all go back', ...sixes, 'h h 56 h | *h h h h', { thirdSix: 'allBack' }],
    ['third 6: no penalty', ...sixes, '?13 20 56 h | h h h h', { thirdSix: 'none' }],
    ['stack: all go back', ...ontoStack, 'h 56 56 56 | *h h h h', { landOnStack: 'allBack' }],
    ['stack: only the stack', ...ontoStack, '29 56 56 56 | *h h h h', { landOnStack: 'stackBack' }],
    ['stack: not allowed', ...ontoStack, '28 56 56 56 | *3 3 h h', { landOnStack: 'blocked' }],
    [
      'stack: a jump onto it is left out',
      '29 56 56 56 | 8 8 h h',
      '1',
      '30 56 56 56 | *8 8 h h',
      { landOnStack: 'blocked' },
    ],
    ['passing: free', ...pastStack, '32 56 56 56 | *3 3 h h', { passStack: 'free' }],
    [
      'passing: bounce',
      '27 56 56 56 | 3 3 h h',
      '3',
      '28 56 56 56 | *3 3 h h',
      { passStack: 'bounce' },
    ],
    ['passing: not allowed', ...pastStack, '27 56 56 56 | *3 3 h h', { passStack: 'blocked' }],
    [
      'passing: a lone plane is no stack',
      '27 56 56 56 | 3 h h h',
      '5',
      '32 56 56 56 | *3 h h h',
      { passStack: 'blocked' },
    ],
    ['finish: bounce', ...tooHigh, '55 56 56 56 | *h h h h', { finish: 'bounce' }],
    ['finish: exact', ...tooHigh, '54 56 56 56 | *h h h h', { finish: 'exact' }],
    ['finish: clamp', ...tooHigh, '56 56 56 56 wins | h h h h', { finish: 'clamp' }],
    [
      'after the winner: end',
      ...lastPlane,
      '56 56 56 56 wins | h h h h | h h h h',
      { afterWinner: 'end' },
    ],
    [
      'after the winner: play on',
      ...lastPlane,
      '56 56 56 56 wins | *h h h h | h h h h',
      { afterWinner: 'playOn' },
    ],
  ]);
});

describe('mistakes that other implementations make', () => {
  table('aeroplane', [
    [
      'the turn does not stick when the only piece out overshoots',
      '54 h h h | h h h h',
      '5',
      '54 h h h | *h h h h',
      { finish: 'exact' },
    ],
    [
      'a 6 from the lane does not go straight home',
      '52 56 56 56 | h h h h',
      '6',
      '*54 56 56 56 | h h h h',
    ],
    [
      'a capture goes by cell, so it takes the right colour',
      '14 56 56 56 | 2 h h h | 15 h h h | 15 h h h',
      '1',
      '15 56 56 56 | *h h h h | 15 h h h | 15 h h h',
    ],
    [
      'a third 6 does not recall a finished plane',
      '50 1 56 56 | h h h h',
      '6 p1 6 6',
      '56 h 56 56 | *h h h h',
    ],
  ]);
});

describe('ludo', () => {
  table('ludo', [
    ['only a 6 enters', 'h h h h | h h h h', '4', 'h h h h | *h h h h'],
    ['a third 6 forfeits the turn', 'h 56 56 56 | h h h h', '6 6 6', '6 56 56 56 | *h h h h'],
    ['nothing jumps', '1 h h h | h h h h', '1', '2 h h h | *h h h h'],
    ['a capture takes the whole stack', '28 h h h | 3 3 h h', '1', '29 h h h | *h h h h'],
    ['a star is safe', '33 h h h | 8 h h h', '1', '34 h h h | *8 h h h'],
    ['entering captures nobody', 'h h h h | 26 h h h', '6', '*0 h h h | 26 h h h'],
    ['the finish is exact', '54 56 56 56 | h h h h', '3', '54 56 56 56 | *h h h h'],
  ]);
});

describe('effects with several pieces', () => {
  const board = (effect: unknown) => ({
    track: { length: 21 },
    rules: { pieces: 2, capture: true },
    tiles: { tile: { at: [5], effect } },
  });
  test.each<[unknown, string, string]>([
    [{ move: 2 }, '2 9 | 7 20', '7 9 | *0 20'],
    [{ skip: 2 }, '2 9 | 7 20', '5 9 z2 | *7 20'],
    [{ swap: true }, '2 9 | 7 12', '12 9 | *7 5'],
    [{ opponent: { move: 2 } }, '2 9 | 7 20', '5 9 | *9 20'],
  ])('%j from %s', (effect, before, after) => {
    expect(playFrom(board(effect), before, '3 p1').position).toBe(after);
  });
});
