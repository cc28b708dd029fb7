import { join } from 'node:path';
import fc from 'fast-check';
import { problemExcerpt, problemLine } from '../../src/boards/format/problem';
import { loadBoardFile } from '../../src/boards/load';
import { range } from '../../src/core/lists';
import { LANGUAGES } from '../../src/text/common/language';
import { messagesFor } from '../../src/text/messages';
import { runs } from '../support/arbitraries';
import { builtInDocument } from '../support/boards';
import { newHome, putFile, removeHomes } from '../support/homes';
import { check, effect, english, expectProblem, line, tile } from './expect-problem';

afterAll(removeHomes);

const loop = (fields: string, rest = '') =>
  `{ "track": { "path": "R3 D3 L3 U3", ${fields} }${rest} }`;
const snake = (rows: string) => `{ "game": "snake", "rows": ${rows} }`;

test.each([
  ['▸', 'empty'],
  [line('▸“name”: "x"'), '“ is a curly quote'],
  [line('"name": "x▸”, "order": 1'), '” is a curly quote'],
  [line("▸'name': 'x'"), 'single quotes'],
  [line('▸name: "x"'), 'Write "name"'],
  [line('"order": ▸1 /* one */ "name": "x"'), 'comma is missing'],
  [tile('"at": [1▸、2]'), 'Use a comma'],
  [line('"name" ▸"x"'), 'colon is missing'],
  ['{ "track": { "length": 30 }▸', 'closing }'],
  ['{ "track": { "length": 30 } } ▸}', 'already ended'],
  [line('"name": ▸"C:\\maps"'), 'backslash'],
  ['▸[]', 'not a board'],
  ['▸{}', 'needs a "length" or a "path"'],
  ['{ "format": ▸3, "lasers": true }', 'newer flight-chess'],
  ['{ ▸"trak": { "length": 30 } }', 'Did you mean "track"?'],
  [line('▸"dice": 2'), 'inside "rules"'],
  [line('▸"rows": []'), '"game": "snake"'],
  [line('"name": "a", ▸"Name": "b"'), 'repeated'],
  [line('"rules": { "dice": ▸4 }'), 'from 1 to'],
  [line('"rules": { "dice": ▸1.5 }'), 'whole number'],
  [line('"rules": { "finish": ▸"bonce" }'), 'Did you mean "bounce"?'],
  [line('"players": ▸{ "min": 3, "max": 2 }'), 'min ≤ default ≤ max'],
  [line('"rules": { "launchOn": [▸7] }'), 'cannot show 7'],
  [line('"rules": { "dieSides": 2, "rollAgainOn": ▸[1, 2] }'), 'never pass'],
  [line('"rules": { "thirdSix": ▸"forfeit" }'), 'needs "rollAgainOn"'],
  [line('"rules": { "rollAgainOnCapture": ▸true }'), 'needs "capture"'],
  [line('"rules": { "pieces": 2, "homeToWin": ▸3 }'), '3 pieces home with only 2'],
  [line('"rules": { "homeToWin": ▸2 }'), '2 pieces home with only 1'],
  [line('"rules": { "capture": true, "landOnOpponent": ▸{ "skip": 1 } }'), 'cannot be combined'],
  ['{ "track": { "length": ▸10002 } }', 'limit'],
  ['{ "track": { "path": ▸"R99999999999" } }', 'limit of 10,000'],
  ['{ "track": { "path": ▸"R3 X2" } }', '"X2" is not part of a path'],
  ['{ "track": { "path": ▸"R3 D1 L1 U2" } }', 'crosses itself'],
  ['{ "track": { "path": ▸"R3 D3 L2", "laps": 1 } }', 'End it with "L1 U3"'],
  [loop('"laps": 1, "length": ▸10'), 'Make "length" 12'],
  [loop('"starts": [0, ▸0]'), 'Two seats start'],
  [loop('"starts": [0, 6]', ', "players": ▸{ "max": 3 }'), 'more players than starts'],
  [loop('"starts": [0], "pads": [▸"R1"]'), 'runs over another cell'],
  [
    loop('"starts": [0, 6], "lanes": { "afterStep": 11, "paths": ▸["R1", "L1 U1"] }'),
    'differ in length',
  ],
  [loop('"laps": 1', ', "tiles": { "t": { "links": { "2": ▸5 } } }'), 'on a line only'],
  [tile('"at": ▸7'), 'a list'],
  [tile('"at": [▸30]'), 'beyond the track'],
  [tile('"at": [▸29]'), 'is the finish'],
  [tile('"at": [▸0]'), 'is the start'],
  [tile('"at": [▸29]'), 'make "length" 31'],
  [tile('"atStep": [▸40]'), 'make "length" 42'],
  [tile('"links": { "8": ▸30 }'), 'make "length" 31'],
  [effect('{ "fly": { "to": ▸35 } }'), 'make "length" 36'],
  [tile('"at": [3], "glyph": ▸"abc"'), 'one or two columns'],
  [tile('"at": [3], "color": ▸"gren"'), 'Did you mean "green"?'],
  [tile('"links": { ▸"four": 5 }'), 'not a cell'],
  [
    line('"tiles": { "a": { "at": [3] }, "b": { "notes": { "3": ▸"Hi" } } }'),
    'two tiles, "a" and "b"',
  ],
  [line('"tiles": { "a": { "chance": 0.6 }, "b": { "chance": ▸0.6 } }'), 'add up to 1.2'],
  [effect('{ "skip": ▸21 }'), 'limit of 20'],
  [effect('{ "goto": ▸30 }'), 'beyond the finish'],
  [effect('▸{ "move": 1, "skip": 1 }'), 'exactly one key'],
  [effect('{ "opponent": ▸{ "swap": true } }'), 'cannot be applied to an opponent'],
  [effect('{ "choose": ▸[] }'), 'is empty'],
  [effect('{ "fly": { "to": 9, "across": ▸3 } }'), 'needs "capture"'],
  [effect(`${'['.repeat(16)}▸{ "move": 1 }${']'.repeat(16)}`), 'limit of 16'],
  [
    tile('"at": [▸10, 11, 12, 13, 14, 15], "effect": { "goto": 0 }'),
    'cannot be reached from step 9',
  ],
  [line('"rules": { "dice": 2, "finish": ▸"exact" }'), 'cannot be reached from step 28'],
  [snake('["..@..", ▸"...."]'), 'equally wide'],
  [snake('["..@.▸x"]'), '"x" is not a cell'],
  [snake('▸["....."]'), 'no start'],
  [snake('["..@.▸@"]'), 'second @'],
  [snake('["###", ▸"#@#", "###"]'), 'walled in'],
  [snake(`▸["@${'.'.repeat(200)}"]`), 'limit of 200×200'],
])('error in %s', (marked, words) => expectProblem(marked, words, 'error'));

test.each([
  [line('"rules": { "dice": 2 }, "tiles": { "t": { "at": [▸1] } }'), 'Nobody can land on "t" at 1'],
  [line('"tiles": { "t": ▸{ "effect": { "skip": 1 } } }'), 'on no cell'],
  [line('"rules": { "landOnOpponent": ▸{ "swap": true } }'), 'shared cell'],
  [line('"rules": { "rollAgainOnHome": ▸true }'), 'never earns a roll'],
  [tile('"chance": ▸0.1, "effect": { "goto": 0 }'), 'can wall the track'],
  [
    `{ "track": ▸{ "length": 60 }, "tiles": { "t": { "at": [${range(59).filter((cell) => cell % 6)}], "effect": { "goto": 0 } } } }`,
    'very long',
  ],
])('warning in %s', (marked, words) => expectProblem(marked, words, 'warning'));

test.each([
  '{ "track": { "path": "R9" }, "tiles": { "t": { "links": { "3": 20 } } } }',
  loop('"laps": 1, "length": 12', ', "tiles": { "t": { "at": [20] } }'),
  tile('"at": [10000]'),
])('no length is suggested where it would not help: %s', (text) => {
  const said = check(text).problems.map(({ wording }) => wording(english.problems));
  expect(said).toEqual([expect.stringMatching(/^(?!.*"length").* is beyond/)]);
});

test('a board that only a full table cannot finish is warned of', () => {
  const crowded = (max: number) => `{ "players": { "max": ${max} }, \
"track": { "path": "R5 D3 L5 U3", "starts": [0, 5, 8, 13], "laps": 2 }, \
"rules": ▸{ "finish": "exact", "dieSides": 4, "pieces": 4, "rollAgainOn": [1], "capture": true, \
"thirdSix": "movedBack", "landOnStack": "allBack", "passStack": "bounce" } }`;
  expectProblem(crowded(4), 'With 4 players a game practically never ends', 'warning');
  expect(check(crowded(2).replace('▸', '')).problems).toEqual([]);
});

test('a trap that only a push can put a piece into is found', () => {
  const board = (players: number) => `{ "players": { "max": ${players} }, "track": { "length": 9 },
    "rules": { "dieSides": 2, "landOnOpponent": { "opponent": { "goto": 3 } } },
    "tiles": { "over": { "links": { "1": 7, "2": 7 } }, "pit": { "links": { "4": 3, "5": 3 } } } }`;
  expect([1, 2].map((players) => check(board(players)).definition !== undefined)).toEqual([
    true,
    false,
  ]);
});

test('all problems come at once, in order, each with its line', () => {
  const { problems } = check(
    '{\r\n"nme": "飞",\r\n"track": { "length": 9 },\r\n"tiles": { "飞": { "at": [20], "effect": { "skip": 0 } } }\r\n}',
  );
  expect(problems.map(({ line, column }) => `${line}:${column}`)).toEqual(['2:1', '4:26', '4:51']);
  expect(problemExcerpt(problems[1], 96)).toEqual([
    '"tiles": { "飞": { "at": [20], "effect": { "skip": 0 } } }',
    `${' '.repeat(26)}^`,
  ]);
});

test.each<[string, (home: string) => string]>([
  ['no such file', (home) => join(home, 'missing.json')],
  ['not a file', (home) => home],
  ['limit of 1 MB', (home) => putFile(join(home, 'big.json'), ' '.repeat(2 ** 20 + 1))],
  ['no grid', (home) => putFile(join(home, 'a.nsnake'), 'name = x')],
])('a file with the problem "%s"', (words, make) => {
  expect(loadBoardFile(make(newHome())).problems[0].wording(english.problems)).toContain(words);
});

describe('no input crashes or hangs the loader', () => {
  function survives(text: string, name?: string) {
    const { definition, problems } = check(text, name);
    expect(definition !== undefined).toBe(problems.every(({ severity }) => severity === 'warning'));
    const printed = LANGUAGES.flatMap((language) =>
      problems.flatMap((problem) => [
        problemLine('b', problem, messagesFor(language)),
        ...problemExcerpt(problem, 80),
      ]),
    );
    expect(printed.join('')).not.toMatch(/\p{Cc}/u);
  }
  const samples = ['classic', 'aeroplane', 'rally', 'ladders', 'islands'].map(builtInDocument);

  test('any text', () => {
    const pieces = fc.constantFrom(
      ...'{}[]",:/*\\“”，：\n\x1b@#',
      'start\n',
      'end\n',
      '"track"',
      '1e999',
      'null',
    );
    fc.assert(
      fc.property(
        fc.string({
          unit: fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 1 })),
          maxLength: 40,
        }),
        fc.constantFrom('b.json', 'b.nsnake', 'b.txt'),
        survives,
      ),
      runs(1500),
    );
  });

  test('a board with a piece cut out', () => {
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.nat(), fc.nat(12), (board, at, length) => {
        const text = JSON.stringify(board);
        survives(text.slice(0, at % text.length) + text.slice((at % text.length) + length));
      }),
      runs(300),
    );
  });

  test('a board with any value in any place', () => {
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -2, max: 60 }),
      fc.constantFrom(JSON.parse('{ "__proto__": {}, "constructor": 1 }'), 'R1', [], {}),
    );
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.nat(150), values, (board, place, value) => {
        let count = 0;
        survives(JSON.stringify(board, (_, inner) => (count++ === place ? value : inner)));
      }),
      runs(300),
    );
  });

  const everywhere = (what: unknown, rules = {}) =>
    JSON.stringify({
      track: { length: 10_001 },
      rules,
      tiles: { t: { at: range(10_000).slice(1), effect: what } },
    });
  test.each([
    ['a million brackets', `{${'['.repeat(1e6)}`],
    ['mismatched brackets', `{${'[}'.repeat(4e5)}`],
    ['a million quotes', `{${'"'.repeat(1e6)}`],
    ['open comments', '/*'.repeat(4e5)],
    ['one endless string', `{"${'a'.repeat(1e6)}`],
    ['endless missing commas', `[${'1 '.repeat(4e5)}]`],
    ['endless bad cells', tile(`"at": [${'99,'.repeat(3e5)}]`)],
    ['a chain along the whole track', everywhere({ move: 1 }, { chain: true })],
    [
      'forks upon forks',
      everywhere(
        new Array(40).fill({
          random: [{ move: 1 }, { move: -1 }, { choose: [{ skip: 1 }, { move: 2 }] }],
        }),
      ),
    ],
    [
      'an enormous effect',
      everywhere(new Array(30_000).fill({ rollAgain: true }), { dice: 3, dieSides: 20 }),
    ],
  ])('%s', (_, text) => survives(text));
});
