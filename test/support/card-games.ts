import { range } from '../../src/core/lists';
import type { Seat } from '../../src/match/seats';
import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { people } from './arbitraries';
import { race } from './boards';

export const SUM = {
  question: { en: 'What is 7 times 8?', zh: '7乘8等于几？' },
  options: ['54', '56', '64'],
  answer: '56',
};
export const LEGS = {
  question: { en: 'How many legs has a spider?', zh: '蜘蛛有几条腿？' },
  options: ['4', '6', '8', '10'],
  answer: '8',
};
const SPANS = [
  { en: 'A day', zh: '一天' },
  { en: 'A week', zh: '一周' },
  { en: 'A month', zh: '一个月' },
  { en: 'A year', zh: '一年' },
];
export const YEAR = {
  question: { en: 'How long does the Earth take round the Sun?', zh: '地球绕太阳一圈大约要多久？' },
  options: SPANS,
  answer: SPANS[3],
};
export const RIDDLE = {
  question: { en: 'What has keys but no locks?', zh: '什么东西越洗越脏？' },
  answer: { en: 'A piano', zh: '水' },
};
const PLANETS = [
  { en: 'Mars', zh: '火星' },
  { en: 'Jupiter', zh: '木星' },
  { en: 'Venus', zh: '金星' },
  { en: 'Saturn', zh: '土星' },
];
export const GIANTS = {
  question: { en: 'Which planets are made of gas?', zh: '哪些是气态行星？' },
  options: PLANETS,
  answer: ['Jupiter', 'Saturn'],
  explanation: {
    en: 'The four planets nearest the Sun are rocky. The two largest are mostly hydrogen and helium.',
    zh: '离太阳最近的四颗行星由岩石构成，最大的两颗主要由氢和氦组成。',
  },
};
export const BOTH = {
  question: { en: 'Which lays eggs?', zh: '哪种动物会下蛋？' },
  options: [
    { en: 'A hen', zh: '母鸡' },
    { en: 'A turtle', zh: '乌龟' },
    { en: 'A and B', zh: 'A 和 B' },
    { en: 'None of the above', zh: '以上都不对' },
  ],
  answer: 'A and B',
  keepOrder: true,
  explanation: { en: 'Birds do, and so do most reptiles.', zh: '鸟类和大多数爬行动物都下蛋。' },
};
export const EXPLAINED_RIDDLE = {
  ...RIDDLE,
  explanation: { en: 'It has 88 of them.', zh: '脏东西都洗到水里去了。' },
};
export const DARE = { en: 'Hum a tune', zh: '哼一首歌' };

export const ANN_AND_BOB: Seat[] = ['Ann', 'Bob'].map((name) => ({ name, player: 'human' }));

/** Whoever lands on the other sends them back to where the roll began, so neither passes the gate. */
export function drawnMatch() {
  const board = race({
    track: { length: 20 },
    rules: { landOnOpponent: { opponent: { goto: 'origin' } } },
    tiles: { gate: { at: [12], stop: true } },
  });
  for (let seed = 0; ; seed++) {
    const match = startRace(board, 'gate', ANN_AND_BOB, `${seed}`);
    while (!match.over && !match.endStalemate()) match.playChance();
    if (match.isDrawn) return match;
  }
}

/** Plays on by chance, up to the end or up to the roll that wins. */
export function playedOut(stopsShort = false) {
  const match = cardMatch(DARE);
  while (!match.over) match.playChance();
  if (!stopsShort) return match;
  const short = cardMatch(DARE);
  for (const { action } of match.history.slice(0, -1)) short.play(action);
  return short;
}

/** A game whose first roll draws a card. Passing it brings 9 steps, and failing a missed turn. */
export function cardMatch(card: unknown, { isJudged = true, seats = ANN_AND_BOB } = {}) {
  const draw = isJudged ? { deck: 'deck', pass: { move: 9 }, fail: { skip: 1 } } : 'deck';
  const at = range(6).map((step) => step + 1);
  const board = race({
    track: { length: 30 },
    decks: { deck: [card] },
    tiles: { quiz: { at, label: { en: 'Quiz time', zh: '考考你' }, effect: { draw } } },
    finishText: { en: 'You pick the film!', zh: '今晚的电影你来挑！' },
  });
  return startRace(board, 'cards', seats, 'cards');
}

/** The track of `party` without its tiles, after one roll each has brought the players to some steps. */
export function partyAt(steps: number[]) {
  const { track, look } = race('party').document;
  const board = race({ track, look, players: { max: 8 }, rules: { dieSides: 12 } });
  const match = startRace(board, 'party', people(steps.length), 'party');
  for (const step of steps) match.play(rollOf([step]));
  return match;
}
