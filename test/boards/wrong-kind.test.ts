import { raceSchema, snakeSchema } from '../../src/boards/format/schema';
import {
  boundOf,
  jsonKinds,
  shapeOf,
  unwrap,
  type Shape,
} from '../../src/boards/source/schema-shape';
import { check, effect, english, expectProblem, line, tile } from './expect-problem';

test.each([
  [effect('▸"前进3格"'), 'like "effect": { "move": 3 }.'],
  [line('"players": ▸6'), 'like "players": { "min": 2, "max": 4 }.'],
  [effect('{ "goto": ▸"start" }'), '"goto" must be a number, like "goto": 0.'],
  [effect('{ "move": ▸"far" }'), 'like "move": 3.'],
  [effect('{ "swap": ▸"leader" }'), 'Write "swap": true'],
  [effect('{ "random": [{ "skip": 1 }, ▸"Sing"] }'), 'like { "say": "Sing" }.'],
  [
    line('"seats": [▸"Bo"]'),
    'Each entry of "seats" must be a group in { }, like { "name": "Bo" }.',
  ],
  [tile('"links": { "3": ▸"end" }'), 'Each entry of "links" must be a number, like 14.'],
  [line('"tiles": { "links": { "at": ▸3 } }'), 'like "at": [3, 8].'],
])('%s', (marked, words) => expectProblem(marked, words));

/** A place for a value: its name, its shape, and the board that has a given text there. */
type Place = [name: string, shape: Shape, board: (value: string) => string];

function placesIn([name, wrapped, board]: Place): Place[] {
  const shape = unwrap(wrapped);
  if (shape.type === 'union') return shape.options.flatMap((each) => placesIn([name, each, board]));
  let inner: Place[] = [];
  const least = boundOf(shape, 'min_length') || 1;
  if (shape.type === 'array')
    inner = [[`${name}[0]`, shape.item, (value) => board(`[${Array(least).fill(value)}]`)]];
  if (shape.type === 'record')
    inner = [[`${name}.3`, shape.value, (value) => board(`{ "3": ${value} }`)]];
  if (shape.type === 'strict_object') {
    inner = Object.entries(shape.entries).map(([key, entry]) => [
      `${name}.${key}`,
      entry,
      (value) => board(`{ "${key}": ${value} }`),
    ]);
  }
  const nestsEffects = ([, each]: Place) =>
    each.type === 'lazy' || /(opponent|pass|fail)$/.test(name);
  return inner.flatMap((place) => (nestsEffects(place) ? [place] : [place, ...placesIn(place)]));
}

test('every place in a board has an example, and the example is of the right form', () => {
  const places = [
    ...placesIn(['race', shapeOf(raceSchema), (value) => value]),
    ...placesIn([
      'snake',
      shapeOf(snakeSchema),
      (value) => value.replace('{', '{ "game": "snake",'),
    ]),
  ].filter(([name, shape]) => name !== 'snake.game' && unwrap(shape).type !== 'literal');
  const typeErrors = (text: string) =>
    check(text)
      .problems.map(({ wording }) => wording(english.problems))
      .filter((said) => /must be|cannot be "|out of range|Unknown key|not a colour/.test(said));

  expect(places.length).toBeGreaterThan(100);
  for (const [name, shape, board] of places) {
    const [said = ''] = typeErrors(board(jsonKinds(shape).includes('array') ? 'true' : '[]'));
    const example = /, like (?:"[\w$]+": )?(.+)\.$/.exec(said)?.[1];
    expect([name, example]).toEqual([name, expect.not.stringContaining('undefined')]);
    expect([name, typeof example, typeErrors(board(example!))]).toEqual([name, 'string', []]);
  }
});
