import fc from 'fast-check';
import { extentOf, splitOffList } from '../../src/match/json-outline';
import { runs } from '../support/arbitraries';

function parseInPieces(text: string) {
  const { rest, items } = splitOffList(text, 'list');
  const outer = JSON.parse(rest);
  return { outer, list: [...items].map((item) => JSON.parse(item)) };
}

const parses = (parse: (text: string) => unknown, text: string) => {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
};

const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('"list":[', '\\', '],', { list: [1] }),
);
const anyText = fc
  .tuple(anyValue, fc.array(anyValue, { maxLength: 4 }), anyValue, fc.nat(2))
  .map(([before, list, after, indent]) => JSON.stringify({ before, list, after }, null, indent));

test('the pieces hold what the whole does', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const whole = JSON.parse(text);
      expect(parseInPieces(text)).toEqual({ outer: { ...whole, list: [] }, list: whole.list });
    }),
    runs(300),
  );
});

test('the pieces of a damaged text parse only if the whole does', () => {
  const damage = fc.constantFrom('', ...'[]{},:"\\');
  fc.assert(
    fc.property(anyText, fc.nat(), damage, (text, place, char) => {
      const at = place % text.length;
      const damaged = text.slice(0, at) + char + text.slice(at + 1);
      expect(parses(parseInPieces, damaged)).toBe(parses(JSON.parse, damaged));
    }),
    runs(2000),
  );
});

test('brackets and commas inside strings are not measured', () => {
  expect(extentOf('[1,["[,\\"{"]],2')).toEqual({ end: 13, values: 3, depth: 2 });
});
