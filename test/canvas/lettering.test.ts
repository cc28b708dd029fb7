import fc from 'fast-check';
import { letter } from '../../src/ui/canvas/lettering';

test('a character is drawn pixel for pixel', () => {
  expect(letter('中', { width: 8, height: 7 })?.sprite).toEqual([
    '...#...',
    '#######',
    '#..#..#',
    '#..#..#',
    '#######',
    '...#...',
    '...#...',
  ]);
});

test('Chinese characters stand a pixel further apart where there is room', () => {
  const middleRow = (width: number) => letter('中中', { width, height: 7 })?.sprite[1];
  expect([15, 16].map(middleRow)).toEqual(['#######.#######', '#######..#######']);
});

test('more room gives larger letters', () => {
  const sizes = [23, 29, 35, 70, 200].map((width) =>
    letter('唱首歌', { width, height: width / 2.5 }),
  );
  expect(sizes.map((lettering) => lettering?.size)).toEqual([8, 10, 12, 24, 48]);
});

test.each([
  ['between words, evenly', 'Hum a tune for us all', 100, ['Hum a tune', 'for us all']],
  ['after a clause', '金鸡独立，坚持到下一回合。', 110, ['金鸡独立，', '坚持到下一回合。']],
  ['after a hyphen', 'tongue-twister', 50, ['tongue-', 'twister']],
  ['never before a full stop', '一二三四。', 48, ['一二', '三四。']],
  ['where the text does', 'a\n\nb', 100, ['a', 'b']],
])('lines end %s', (_, text, width, lines) => {
  expect(letter(text, { width, height: 26 })?.lines).toEqual(lines);
});

test.each([
  ['a character that the font lacks', 'Party 🎉'],
  ['a word wider than the room', 'W'.repeat(40)],
  ['too many words', 'word '.repeat(70)],
  ['no ink', ' \n '],
])('there is no lettering for %s', (_, text) => {
  expect(letter(text, { width: 76, height: 36 })).toBeUndefined();
});

test('whatever is lettered is whole and within its room', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'aWgjé -,\n飞行棋，。“'), maxLength: 30 });
  const lengths = fc.integer({ min: -4, max: 200 });
  const inkOf = (text: string) => text.replace(/\s/g, '');
  let lettered = 0;
  fc.assert(
    fc.property(texts, lengths, lengths, (text, width, height) => {
      const lettering = letter(text, { width, height });
      if (!lettering) return;
      lettered++;
      expect(inkOf(lettering.lines.join(''))).toBe(inkOf(text));
      expect(lettering.sprite.length).toBeLessThanOrEqual(height);
      expect(Math.max(...lettering.sprite.map((row) => row.length))).toBeLessThanOrEqual(width);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(lettered).toBeGreaterThan(50);
});

test('lines without descenders never touch', () => {
  expect(letter('HE HE', { width: 12, height: 12 })).toBeUndefined();
  expect(letter('HE HE', { width: 12, height: 13 })?.sprite[6]).not.toContain('#');
});
