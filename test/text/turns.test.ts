import { decisions } from '../../src/race/options';
import type { Language } from '../../src/text/common/language';
import { narrowRuler } from '../../src/text/common/ruler';
import { describeDecision } from '../../src/text/describe-move';
import { messagesFor } from '../../src/text/messages';
import { narrate } from '../../src/text/narrate';
import { turnLines } from '../../src/text/turn-lines';
import { castOf, type SeatedGame } from '../../src/view/race/cast';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';
import { NOTES_BOARD } from '../support/notes-board';

/** What the log has at 80x24. */
const NARROW = 27;

const NAMED = [{ name: 'Ann' }, { name: 'Bob' }];
const BY_COLOR = [
  { name: 'Yellow', calledBy: 'yellow' },
  { name: 'Green', calledBy: 'green' },
] as const;

function played(
  board: string | object,
  position: string,
  actions: string,
  language: Language,
  seats: SeatedGame['seats'] = NAMED,
) {
  const messages = messagesFor(language);
  const result = playFrom(board, position, actions);
  const cast = castOf({ definition: race(board), game: result.game, seats }, messages);
  return { ...result, cast, messages };
}

function logOf(
  board: string | object,
  position: string,
  actions: string,
  width = 99,
  language: Language = 'en',
  seats?: SeatedGame['seats'],
) {
  const { events, cast, messages } = played(board, position, actions, language, seats);
  return narrate(events, 0, cast, messages).flatMap((story) =>
    turnLines(story, width, narrowRuler, messages),
  );
}

function optionsOf(board: string, position: string, actions: string, language: Language = 'en') {
  const { game, state, cast, messages } = played(board, position, actions, language);
  return decisions(game, state).map((each) => describeDecision(state, each, cast, messages));
}

test.each([
  [
    'classic',
    '10 | 12 z1',
    '2',
    ['Ann rolled 2, went to 12, met Bob, Bob back to 6', 'Bob missed a turn'],
  ],
  ['classic', '10 | 0', '3', ['Ann rolled 3, reached Mine: back to 7']],
  ['classic', '4 | 30', '2', ['Ann rolled 2, went to 6, Lucky wheel']],
  ['classic', '4 | 30', '2 c1', ['Ann rolled 2, went to 6, Lucky wheel: swapped with Bob']],
  ['ring', '50 | 0', '4', ['Ann rolled 4, bounced, got home, won!']],
  [
    NOTES_BOARD,
    '4 | 0',
    '2 c1',
    ['Ann rolled 2, reached Stage: chose "Sing a song", went on to 10'],
  ],
  ['aeroplane', 'h h h h | h h h h', '3', ['Ann rolled 3, needs 2, 4 or 6']],
  ['aeroplane', 'h h h h | h h h h', '6', ["Ann's plane 1 rolled 6, took off, rolls again"]],
  ['aeroplane', 'h h h h | h h h h', '6 3', ["Ann's plane 1 took off (rolled 6, 3)"]],
  [
    'aeroplane',
    'h h h h | h h h h',
    '6 4 p2',
    ["Ann's plane 1 rolled 6, took off; Ann's plane 2 rolled 4, took off"],
  ],
  [
    'aeroplane',
    '17 56 56 56 | h 53 h h',
    '1',
    ["Ann's plane 1 rolled 1, flew across, captured Bob's plane 2, jumped"],
  ],
  [
    'aeroplane',
    '28 h h h | 5 5 h h',
    '3',
    ["Ann's plane 1 rolled 3, captured Bob's planes 1 and 2, was lost too"],
  ],
  ['ludo', '3 h h h | h h h h', '2', ["Ann's piece 1 rolled 2"]],
])('the log of %s from %s after %s', (board, position, actions, lines) => {
  expect(logOf(board, position, actions)).toEqual(lines);
});

test.each([
  ['5 h h h | h h h h', '1', ['Yellow 1 rolled 1, jumped']],
  ['17 56 56 56 | h 53 h h', '1', ['Yellow 1 captured Green 2']],
  ['1 20 h h | h h h h', '6 p1 1 p2', ['Yellow rolled 6, 1']],
  ['h h h h | h h h h', '6 4 p2', ['Yellow 1 rolled 6, took off', '  Yellow 2 took off']],
])('a narrow log keeps what matters, from %s after %s', (position, actions, lines) => {
  expect(logOf('aeroplane', position, actions, NARROW, 'en', BY_COLOR)).toEqual(lines);
});

test.each([
  ['5 h h h | h h h h', '1', ['Ann rolled 1, jumped']],
  ['17 56 56 56 | h 53 h h', '1', ['Ann rolled 1, captured Bob']],
  ['1 20 h h | h h h h', '6 p1 1 p2', ['Ann rolled 6, 1']],
  ['28 h h h | 5 5 h h', '3', ['Ann rolled 3, captured 2', "  of Bob's, was lost too"]],
])(
  'a narrow log keeps the people and drops their planes, from %s after %s',
  (position, actions, lines) => {
    expect(logOf('aeroplane', position, actions, NARROW)).toEqual(lines);
  },
);

test('a line without a roll before it has a verb, and tells a way in order', () => {
  const pit = {
    track: { length: 40 },
    rules: { rollAgainOn: [6] },
    tiles: { pit: { label: 'Pit', at: [16, 26], effect: { move: -3 } } },
  };
  expect(logOf(pit, '10 | 0', '6 2')).toEqual([
    'Ann reached Pit: back to 13, then to 15 (rolled 6, 2)',
  ]);
  expect(logOf(pit, '10 | 0', '6 3', NARROW)).toEqual(['Ann went back to 13 (6, 3)']);
});

test('what happens several times in a row is told once', () => {
  const told = (width: number, language: Language) =>
    logOf('aeroplane', 'h h h h | h h h h', '6 6 p2 2 p3', width, language);
  expect(told(32, 'en')).toEqual(['Ann took off 3 times (6, 6, 2)']);
  expect(told(28, 'zh')).toEqual(['Ann 起飞3次（掷6、6、2）']);
});

test('a seat that goes by its colour keeps it beside one with a name', () => {
  const seats = [NAMED[0], BY_COLOR[1]];
  expect(logOf('aeroplane', '28 h h h | 5 5 h h', '3', 99, 'en', seats)).toEqual([
    "Ann's plane 1 rolled 3, captured Green 1+2, was lost too",
  ]);
});

test('on a later lap the log names the number that the cell shows', () => {
  const laps = {
    track: { path: 'R5 D5 L5 U5', laps: 2 },
    tiles: { t: { at: [7], effect: { move: 2 } } },
  };
  expect(logOf(laps, '21 | 0', '3')).toEqual(['Ann rolled 3, went to 4']);
  expect(logOf(laps, '24 | 0', '3')).toEqual(['Ann rolled 3, reached t: on to 9']);
  // The line between two laps has no number.
  expect(logOf(laps, '17 | 0', '3')).toEqual(['Ann rolled 3']);
});

test('Chinese has room for the roll and the capture', () => {
  const capture = (width: number, seats?: SeatedGame['seats']) =>
    logOf('aeroplane', '26 h h h | 5 h h h', '5', width, 'zh', seats);
  expect(capture(20, BY_COLOR)).toEqual(['黄1 掷5，撞回 绿1']);
  expect(capture(20)).toEqual(['Ann 掷5，撞回 Bob']);
  expect(capture(40)).toEqual(['Ann的1号机 掷5，撞回 Bob的1号机']);
});

test("a board's message is told whole, however narrow the log", () => {
  const told = logOf(NOTES_BOARD, '0 | 0', '4', 14).map((line) => line.trim());
  expect(told.join(' ')).toContain('"What made you laugh this week?"');
});

test.each([
  ['8 h h h | h h h h', '4', ['moves 4', 'takes off']],
  ['28 5 h h | 5 h h h', '3', ["captures Bob's plane 1", 'moves 3']],
  ['5 17 h h | h h h h', '1', ['moves 1, jumps 4', 'moves 1, flies the shortcut']],
  [
    '49 53 55 h | h h h h',
    '3',
    ['moves 3, enters the home lane, 4 from home', 'gets home', 'bounces back, 2 from home'],
  ],
  ['8 9 h h | h h h h', '1', ['moves 1, stacks', 'moves 1, jumps 4']],
  ['28 32 h h | 3 1 h h', '3', ['moves 3, in reach of 2 rivals', 'moves 3, in reach of 1 rival']],
  ['32 8 h h | 1 h h h', '3', ['moves 3, out of danger', 'moves 3']],
])('planes at %s with a %s', (position, roll, does) => {
  expect(optionsOf('aeroplane', position, roll)).toEqual(
    does.map((words, index) => `Plane ${index + 1}: ${words}`),
  );
});

test('a fork says who would gain and lose how much', () => {
  expect(optionsOf('classic', '4 | 30', '2')).toEqual([
    'Swap places with Bob (Ann +24, Bob -24)',
    'Send Bob back to the start (Bob -30)',
  ]);
  expect(optionsOf('classic', '4 | 30', '2', 'zh')[1]).toContain('（Bob 退30格）');
});

const MEETINGS = { track: { length: 30 }, rules: { landOnOpponent: { rollAgain: true } } };

test.each([
  ['en', 'Ann met Bob, rolls again'],
  ['zh', 'Ann 掷3，踩到 Bob，再掷一次'],
] as const)('in %s a narrow log says why a meeting keeps the turn', (language, line) => {
  expect(logOf(MEETINGS, '5 | 8', '3', NARROW, language)).toEqual([line]);
});

test.each([
  ['goose', '0 | 0', '4+5', 'Ann rolled 4+5, went straight to 26', 'Ann 掷4+5，直达26'],
  [
    'goose',
    '28 | 0',
    '1+2',
    'Ann rolled 1+2, went to 31, Well: got stuck',
    'Ann 掷1+2，走到31，水井：被困住了',
  ],
  ['shengguantu', '3 | 0', '1', 'Ann rolled Virtue, went to Magistrate', 'Ann 掷德，进到知县'],
  ['shengguantu', '3 | 0', '4', 'Ann rolled Graft, went back to Scholar', 'Ann 掷赃，退到秀才'],
  ['shengguantu', '0 | 0', '4', 'Ann rolled Graft, stayed put', 'Ann 掷赃，原地不动'],
])(
  'on %s from %s, the log tells %s by its exit, hold or face',
  (board, position, actions, ...lines) => {
    expect(
      (['en', 'zh'] as const).flatMap((each) => logOf(board, position, actions, 99, each)),
    ).toEqual(lines);
  },
);

test('the log says who was freed, and when all are stuck', () => {
  const lastOf = (position: string) => {
    const { events, cast, messages } = played('goose', position, '1+2 1+2', 'en');
    const last = events.slice(events.findLastIndex(({ type }) => type === 'rolled'));
    return turnLines(narrate(last, 1, cast, messages)[0], 200, narrowRuler, messages)[0];
  };
  expect(lastOf('28 | 28')).toContain('Well: freed Ann and got stuck');
  expect(lastOf('28 | 49')).toContain('Jail: got stuck, and now everybody is stuck');
});

describe('with partners and stacks that move', () => {
  const FOUR = ['Ann', 'Bob', 'Cy', 'Di'].map((name) => ({ name }));
  const board = {
    track: { path: 'R5 D5 L5 U5', starts: [0, 5, 10, 15] },
    rules: { pieces: 2, capture: true, partners: true, stacksMove: true },
  };
  function told(position: string, rolls: string) {
    const { events, cast, messages } = played(board, position, rolls, 'en', FOUR);
    const last = events.slice(events.findLastIndex(({ type }) => type === 'rolled'));
    return turnLines(narrate(last, 0, cast, messages)[0], 200, narrowRuler, messages);
  }

  test.each([
    ['2 2 | 0 0 | 0 0 | 0 0', '1', "Ann's planes 1 and 2 rolled 1"],
    ['19 18 | 0 0 | 3 3 | 0 0', '1', "Ann's plane 2 rolled 1, got home, will now roll for Cy"],
    ['19 18 | 1 1 | 19 2 | 1 1', '1 1 1 1 1', "Ann (for Cy's plane 2) rolled 1"],
    [
      '19 18 | 7 7 | 19 17 | 1 1',
      '1 1 1 1 1',
      "Ann (for Cy's plane 2) rolled 1, got home, won with Cy!",
    ],
    [
      '5 5 | 1 1 | 0 0 | 0 0',
      '1',
      "Ann's planes 1 and 2 rolled 1, captured Bob's planes 1 and 2, was lost too",
    ],
  ])('the log from %s', (position, roll, line) => expect(told(position, roll)).toEqual([line]));

  test("options name a whole stack, and a partner's pieces by their owner", () => {
    const three = { ...board, rules: { ...board.rules, pieces: 3 } };
    const position = '19 19 18 | 1 1 1 | 2 2 4 | 1 1 1';
    const { game, state, cast, messages } = played(three, position, '1 1 1 p3 1 1', 'en', FOUR);
    expect(
      decisions(game, state).map((each) => describeDecision(state, each, cast, messages)),
    ).toEqual([
      expect.stringMatching(/^Cy's \w+ 1 and 2: moves 1(?!.*stacks)/),
      expect.stringMatching(/^Cy's \w+ 3: moves 1(?!.*stacks)/),
    ]);
  });
});

test('an option says where an exit leads, and that a tile holds', () => {
  const tiles = { fork: { at: [3], exits: { 2: 12 } }, well: { at: [7], hold: true } };
  const board = { track: { length: 30 }, rules: { pieces: 2 }, tiles };
  const { game, state, cast, messages } = played(board, '3 5 | 0 0', '2', 'en');
  expect(
    decisions(game, state).map((each) => describeDecision(state, each, cast, messages)),
  ).toEqual(['Plane 1: goes to cell 12', 'Plane 2: moves 2, gets stuck']);
});
