import { inLanguage, localeLanguage } from '../../src/text/common/language';
import { narrowRuler, printable, Ruler } from '../../src/text/common/ruler';
import { describeEffect, describeOption } from '../../src/text/describe-effect';
import { messagesFor } from '../../src/text/messages';
import { race } from '../support/boards';

const [english, chinese] = [messagesFor('en'), messagesFor('zh')];

test.each([
  ['abc', 3, 3],
  ['飞行棋', 6, 6],
  ['□◎★', 3, 6],
  ['😀', 2, 2],
  ['e\u0301', 1, 1],
  ['👍🏽', 2, 2],
])('%s is %d columns wide, or %d where symbols are wide', (text, narrow, wide) => {
  expect([narrowRuler.width(text), new Ruler(true).width(text)]).toEqual([narrow, wide]);
});

test.each([
  ['one two three', 7, ['one two', 'three']],
  ['abcdefgh', 3, ['abc', 'def', 'gh']],
  ['飞行棋，真好玩', 6, ['飞行', '棋，真', '好玩']],
  ['a\nb', 9, ['a', 'b']],
  ['a\n\nb', 9, ['a', '', 'b']],
  ['  one   two', 5, ['  one', 'two']],
])('%j wraps at %d', (text, columns, lines) => {
  expect(narrowRuler.wrap(text, columns)).toEqual(lines);
});

test('a cut never splits a wide character', () => {
  expect(narrowRuler.truncate('飞行棋', 4)).toBe('飞…');
});

test('nothing printable can be obeyed by a terminal', () => {
  expect(printable('a\x1b[2J\x9bb\u202e\x07\nc')).toBe('a[2Jb c');
});

test.each([
  [{ LANG: 'zh_CN.GBK' }, 'zh'],
  [{ LANG: 'zh_CN.UTF-8', LC_ALL: 'C' }, 'en'],
  [{ LANG: 'de_DE.UTF-8' }, 'en'],
])('the locale %j speaks %s', (env, language) => {
  expect(localeLanguage(env)).toBe(language);
});

test('without LANG, Intl is asked', () => {
  const intl = jest
    .spyOn(Intl, 'DateTimeFormat')
    .mockReturnValue({ resolvedOptions: () => ({ locale: 'zh-Hans-CN' }) } as Intl.DateTimeFormat);
  expect(localeLanguage({})).toBe('zh');
  intl.mockRestore();
});

test("a board's text falls back on the language that it has", () => {
  expect([inLanguage({ zh: '雷' }, 'en'), inLanguage({ en: 'Mine', zh: '雷' }, 'en')]).toEqual([
    '雷',
    'Mine',
  ]);
});

const effectOf = (effect: unknown) =>
  race({ track: { length: 30 }, tiles: { t: { at: [5], effect } } }).tiles[0].effect!;

test.each<[unknown, string, string]>([
  [{ move: -6 }, 'back 6', '后退 6 格'],
  [{ opponent: { skip: 2 } }, 'rival misses 2 turns', '对手停两轮'],
  [
    { choose: [{ swap: true }, [{ move: 1 }, { rollAgain: true }]] },
    'swap places with a rival, or (forward 1, then roll again)',
    '和对手交换位置，或（前进 1 格，再掷一次）',
  ],
  [
    { random: [{ goto: 0 }, { say: 'Hi' }] },
    'back to the start or a surprise, by luck',
    '看运气，回到起点或一个惊喜',
  ],
  [{ random: [{ say: 'a' }, { say: 'b' }, { say: 'c' }] }, 'one of 3 surprises', '3 种惊喜之一'],
  [
    { random: [[{ say: 'a' }, { move: 1 }], [{ say: 'b' }, { move: 1 }], { skip: 1 }] },
    'forward 1 or miss a turn, by luck',
    '看运气，前进 1 格或停一轮',
  ],
])('%j in words', (effect, inEnglish, inChinese) => {
  expect([english, chinese].map((messages) => describeEffect(effectOf(effect), messages))).toEqual([
    inEnglish,
    inChinese,
  ]);
});

test('options and the legend count messages instead of listing them', () => {
  const deck = (name: string) => [
    { say: name },
    { random: [...'abcdefgh'].map((say) => ({ say })) },
  ];
  const effect = effectOf({ choose: [deck('Truth'), deck('Dare')] });
  expect(describeEffect(effect, english, { brief: true })).toBe('Truth, or Dare');
  expect(describeOption(effectOf(deck('Truth')), english, undefined)).toBe(
    'Truth: one of 8 surprises',
  );
});

test('a say that comes first names an option', () => {
  expect(
    describeOption(effectOf([{ say: 'Push' }, { opponent: { move: -2 } }]), english, 'Bob'),
  ).toBe('Push: Bob back 2');
});

test('no Chinese text is a copy of the English', () => {
  const copies = (a: unknown, b: unknown, path: string): string[] => {
    if (typeof a === 'object')
      return Object.keys(a!).flatMap((key) =>
        copies(Reflect.get(a!, key), Reflect.get(b!, key), `${path}.${key}`),
      );
    return typeof a === 'string' && /[a-z]/i.test(a) && a === b ? [path] : [];
  };
  expect(copies(english, chinese, '')).toEqual([]);
});
