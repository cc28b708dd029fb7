import { clamp, range } from '../../core/lists';
import { messagesFor } from '../../text/messages';
import { LIMITS } from '../format/limits';
import type { CardDocument, EffectDocument, RaceDocument, TileDocument } from '../format/schema';
import type { Contents } from './contents';
import { inEachLanguage } from './in-each-language';
import { lineForRoom, USUAL_TEAMS } from './line-for-room';

/** One cell more than a six and the finish, so that one answer cannot win. */
export const FEWEST_CELLS = 9;
/** What the faster of two teams covers in a turn, if both know 70%. */
const CELLS_A_ROUND = 2.8;
/** With fewer rounds than `telling`, the die decides too often who wins. */
const ROUNDS = { fewest: 5, telling: 12.5, most: 20 };

/** Whether a list is mostly questions, and asks for no moves of its own. */
export function isQuiz({ tiles: { question, ...others } }: Contents): boolean {
  const tasks = Object.values(others);
  const areCards = tasks.every(({ tile: { effect } }) => effect && 'draw' in effect);
  return areCards && tasks.reduce((left, { count }) => left - count, question?.count ?? 0) > 0;
}

/** Two teams get through a short quiz once, and four through a long one. */
export function cellsFor(questions: number): number {
  const rounds = Math.max(Math.min(questions / 2, ROUNDS.telling), questions / USUAL_TEAMS);
  return Math.round(clamp(rounds, ROUNDS.fewest, ROUNDS.most) * CELLS_A_ROUND) + 1;
}

const label = (kind: 'question' | 'lastQuestion') =>
  inEachLanguage(messagesFor('en'), ({ lists }) => lists.tiles[kind]);

const asking = (pass?: EffectDocument): EffectDocument => ({
  draw: { deck: 'questions', pass, fail: { goto: 'origin' } },
});

/**
 * A board on which every roll asks a question, and counts only if that is answered. Nobody stays
 * on the last cell before the finish, so nobody finishes unasked. Tasks come before a question.
 */
export function lessonBoard({ decks, tiles }: Contents, length: number): RaceDocument {
  const last = length - 2;
  let free = range(last).slice(1);
  const tasks = Object.entries(tiles)
    .filter(([key]) => key !== 'question')
    .map(([key, { tile, count }]): [string, TileDocument] => {
      const cells = clamp(Math.round((last * count) / decks.questions.length / 2), 1, count);
      const at = range(cells).map((each) => free[Math.floor(((each + 0.5) * free.length) / cells)]);
      free = free.filter((cell) => !at.includes(cell));
      return [key, { ...tile, at, effect: [tile.effect ?? [], asking()] }];
    });
  const question = {
    label: label('question'),
    glyph: '?',
    color: 'blue',
    icon: 'question',
  } as const;
  const gate = { label: label('lastQuestion'), glyph: '*', color: 'orange', icon: 'star' } as const;
  return {
    ...lineForRoom(length),
    tiles: {
      question: { ...question, at: free, effect: asking() },
      ...Object.fromEntries(tasks),
      last: { ...gate, at: [last], stop: true, effect: asking({ move: 1 }) },
    },
    decks,
  };
}

/** The same for some questions alone, so long that nobody can finish within so many rounds. */
export function revisionBoard(questions: CardDocument[], rounds: number): RaceDocument {
  const length = clamp(rounds * 6 + 3, FEWEST_CELLS, LIMITS.routeSteps);
  return lessonBoard({ decks: { questions }, tiles: {} }, length);
}
