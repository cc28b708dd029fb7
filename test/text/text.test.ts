import { inLanguage, localeLanguage } from '../../src/text/common/language';
import { narrowRuler, printable, Ruler } from '../../src/text/common/ruler';
import { describeEffect, describeOption } from '../../src/text/describe-effect';
import { messagesFor } from '../../src/text/messages';
import { narrate } from '../../src/text/narrate';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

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
  [{ opponent: { skip: 2 } }, 'rival misses 2 turns', '对手暂停 2 回合'],
  [
    { choose: [{ swap: true }, [{ move: 1 }, { rollAgain: true }]] },
    'swap places with a rival, or (forward 1, roll again)',
    '和对手交换位置，或（前进 1 格，再掷一次）',
  ],
  [
    { random: [{ goto: 0 }, { say: 'Hi' }] },
    'at random back to the start / a message',
    '随机回到起点／一句提示',
  ],
  [{ random: [{ say: 'a' }, { say: 'b' }, { say: 'c' }] }, 'one of 3 messages', '3 句提示中的一句'],
  [
    { random: [[{ say: 'a' }, { move: 1 }], [{ say: 'b' }, { move: 1 }], { skip: 1 }] },
    'at random forward 1 / miss a turn',
    '随机前进 1 格／暂停一回合',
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
    'Truth: one of 8 messages',
  );
});

test('a say that comes first names an option', () => {
  expect(
    describeOption(effectOf([{ say: 'Push' }, { opponent: { move: -2 } }]), english, 'Bob'),
  ).toBe('Push: Bob back 2');
});

test.each([
  [
    'classic',
    '10 | 12 z1',
    '2',
    ['Ann rolls 2 and lands on 12', 'Lands on Bob!', 'Bob goes back 6 to 6', 'Bob misses a turn'],
  ],
  [
    'ring',
    '50 | 0',
    '4',
    ['Ann rolls 4 and bounces back to 48', 'jump!', 'Ann goes forward 3 to 51', 'Ann wins!'],
  ],
  ['aeroplane', 'h h h h | h h h h', '3', ['Ann rolls 3', 'No move: take-off needs 2, 4 or 6']],
  [
    'aeroplane',
    '17 56 56 56 | h 53 h h',
    '1',
    [
      'Ann rolls 1',
      'Ann #1 lands on 18',
      'shortcut!',
      'Ann #1 flies to 30',
      'Bob #2 is captured: back to the hangar',
      'Ann #1 goes forward 4 to 34',
    ],
  ],
])('the log of %s from %s', (board, position, actions, lines) => {
  const { game, events } = playFrom(board, position, actions);
  expect(
    narrate(events, 0, { game, names: ['Ann', 'Bob'], labelOf: String }, english).map(
      ({ text }) => text,
    ),
  ).toEqual(lines);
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
