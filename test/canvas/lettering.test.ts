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
  ['never before a full stop', '唱歌跳舞。', 48, ['唱歌', '跳舞。']],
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

test('a Chinese word stays on one line', () => {
  const { lines } = letter('太阳从哪边升起？ 答案：东边', { width: 78, height: 37 })!;
  expect(lines).toEqual(['太阳从哪边', '升起？', '答案：东边']);
});

test('a Chinese word wider than the room is split', () => {
  expect(letter('答案', { width: 10, height: 20 })?.lines).toEqual(['答', '案']);
});

describe('a list', () => {
  const list = ['一天', '一周', '一个月', '一年'].map((text) => ({ key: '1', text }));
  const listed = (width: number, height: number) =>
    letter({ text: '多久', list }, { width, height })!;

  test('takes as few rows as the width allows', () => {
    expect([220, 116, 60].map((width) => listed(width, 70).lines.length)).toEqual([3, 3, 5]);
    expect(listed(220, 26).lines).toHaveLength(2);
  });

  test('has its keys one below the other, and two pixels or more between its rows', () => {
    const { sprite } = listed(60, 64);
    const bands = sprite
      .map((row) => (/[#*]/.test(row) ? row : ''))
      .join('\n')
      .split(/\n{3,}/);
    const lefts = bands
      .slice(1)
      .map((band) => Math.min(...band.split('\n').map((row) => `${row}*`.indexOf('*'))));
    expect(lefts).toEqual(new Array(4).fill(lefts[0]));
  });
});
