import { check, effect, expectProblem, line, tile } from './expect-problem';

test.each([
  [
    tile('"at": [▸3-5]'),
    '3-5 is a range, and ranges are not read. Write out each number: 3, 4, 5.',
  ],
  [tile('"at": [1, ▸3 - 5, 9]'), ': 3, 4, 5.'],
  [tile('"at": [▸3..5]'), ': 3, 4, 5.'],
  [tile('"at": [▸3~5]'), ': 3, 4, 5.'],
  [tile('"at": [▸３到５]'), ': 3, 4, 5.'],
  [tile('"at": [▸"3-5"]'), ': 3, 4, 5.'],
  [tile('"at": ▸"1 to 20"'), ': 1, 2, …, 20.'],
  [tile('"notes": { ▸"3-4": "Hi" }'), ': 3, 4.'],
  [tile('"chance": ▸1/6'), 'not a number'],
  [tile('"chance": ▸10%'), 'not a number'],
  [tile('"chance": ▸0,5'), 'not a number'],
  [tile('"at": [1▸; 2]'), 'semicolon'],
  [line('"name" ▸= "x"'), 'not by ='],
  [effect('{ "say": "Say ▸"hello" loudly" }'), 'needs a backslash'],
  [effect('{ "say": "大喊▸"你好"" }'), 'needs a backslash'],
  [effect('{ "say": "▸"Hi", she said" }'), 'needs a backslash'],
  [line('"name": "Swamp▸, "order": 1'), 'no closing quote'],
])('%s', (marked, words) => expectProblem(marked, words));

const withTiles = (first: string) => `{
  "track": { "length": 9 },
  "tiles": {
    "a": ${first},
    "b": { "at": [5], "effect": { "skip": 1 } }
  }
}`;

test.each([
  [withTiles('{ "at": [3], "effect": { "move": 2 }▸'), 'The { on line 4 is never closed'],
  [withTiles('{\n      "at": [3]▸'), 'The { on line 4 is never closed'],
  [withTiles('{ "at": [3▸, "safe": true }'), 'The [ on line 4 is never closed'],
  [withTiles('{ "at": [3], "effect": [{ "move": 2▸, { "skip": 1 }] }'), 'Add the closing }'],
  [withTiles('{ "at": [3] } ▸}'), 'one } too many'],
  [withTiles('{ "at": [3]▸] }'), 'one ] too many'],
])('an unpaired bracket is found where it is: %s', (marked, words) => expectProblem(marked, words));

test('signs and zeros inside a text stay', () => {
  expect(check(line('"name": "agent 007, +1"')).definition?.name).toBe('agent 007, +1');
});
