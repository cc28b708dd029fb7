import { removeValue, setValue } from '../../src/boards/source/edit';

test.each<[string, (string | number)[], unknown, string]>([
  ['{ "a": 1 /* one */ }', ['a'], 2, '{ "a": 2 /* one */ }'],
  ['{ "TRACK"：{ "Length"："9" } }', ['track', 'length'], 12, '{ "TRACK"：{ "Length"：12 } }'],
  ['{ "a": 1 }', ['b', 'c', Infinity], 7, '{ "a": 1, "b": { "c": [7] } }'],
  ['{ "a": +02 }', ['a'], -3, '{ "a": -3 }'],
  ['{ "a": [] }', ['a', Infinity], 7, '{ "a": [7] }'],
  ['{ "a": null }', ['a', 'b'], 7, '{ "a": { "b": 7 } }'],
  ['{\r\n\t"a": 1 // one\r\n}', ['b'], 2, '{\r\n\t"a": 1, // one\r\n\t"b": 2\r\n}'],
  ['{\n  "a": 1,\n}', ['b'], 2, '{\n  "a": 1,\n  "b": 2,\n}'],
  ['{ "tiles": { "Mud": 1 } }', ['tiles', 'mud'], 2, '{ "tiles": { "Mud": 1, "mud": 2 } }'],
])('in %j, setting %j', (text, path, value, expected) => {
  expect(setValue(text, path, value)).toBe(expected);
});

test.each<[string, (string | number)[], string]>([
  ['[1, 2, 3]', [1], '[1, 3]'],
  ['[1, 2, 3]', [2], '[1, 2]'],
  ['[1, +2, 03]', [1], '[1, 03]'],
  ['[1]', [0], '[]'],
  ['[1 /* one */， 2 /* two */]', [1], '[1 /* one */ /* two */]'],
  ['{\n  // first\n  "a": 1,\n  "b": 2\n}', ['a'], '{\n  // first\n  "b": 2\n}'],
  ['{\n  "a": 1, // one\n  "b": 2\n}', ['b'], '{\n  "a": 1 // one\n}'],
  ['{ "a": 1 }', ['b'], '{ "a": 1 }'],
])('in %j, removing %j', (text, path, expected) => {
  expect(removeValue(text, path)).toBe(expected);
});
