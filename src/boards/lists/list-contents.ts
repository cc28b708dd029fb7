import type { BoardText } from '../../race/effect';
import { LANGUAGES } from '../../text/common/language';
import { messagesFor, type Messages } from '../../text/messages';
import type { TileDocument } from '../format/schema';
import type { Contents } from '../making/contents';
import type { Move } from './moves';
import type { Reading } from './reading';

/** A right answer gains more than a wrong one costs, so that a hard quiz still ends. */
const QUIZ = { pass: { move: 2 }, fail: { move: -1 } } as const;

/** Words for a board's file, so that it reads well in either language. Its maker's stands first. */
export function inEachLanguage(own: Messages, words: (messages: Messages) => string): BoardText {
  const others = LANGUAGES.filter((language) => language !== own.language).map(messagesFor);
  return Object.fromEntries([own, ...others].map((each) => [each.language, words(each)]));
}

function moveTile({ kind, amount }: Move): TileDocument {
  const signed = (sign: string) => (amount < 10 ? { glyph: sign + amount } : {});
  switch (kind) {
    case 'forward':
      return { ...signed('+'), effect: { move: amount } };
    case 'back':
      return { ...signed('-'), effect: { move: -amount } };
    case 'skip':
      return { color: 'purple', effect: { skip: amount } };
    case 'restart':
      return { effect: { goto: 0 } };
    case 'again':
      return { effect: { rollAgain: true } };
    case 'swap':
      return { effect: { swap: true } };
  }
}

/** A deck and its tile for the tasks, the same for the questions, and a tile for each kind of move. */
export function contentsOf({ tasks, questions, moves }: Reading, messages: Messages): Contents {
  const label = (kind: keyof Messages['lists']['tiles']): BoardText =>
    inEachLanguage(messages, ({ lists }) => lists.tiles[kind]);
  const decks: Contents['decks'] = {};
  const tiles: Record<string, { tile: TileDocument; count: number }> = {};
  if (tasks.length > 0) {
    decks.tasks = tasks;
    tiles.task = {
      tile: { label: label('task'), glyph: '★', color: 'blue', effect: { draw: 'tasks' } },
      count: tasks.length,
    };
  }
  if (questions.length > 0) {
    decks.questions = questions;
    const effect = { draw: { deck: 'questions', ...QUIZ } };
    tiles.question = {
      tile: { label: label('question'), color: 'magenta', effect },
      count: questions.length,
    };
  }
  for (const move of moves) {
    const isCounted = move.kind === 'forward' || move.kind === 'back' || move.amount > 1;
    const key = isCounted ? `${move.kind}${move.amount}` : move.kind;
    tiles[key] ??= { tile: { label: label(move.kind), ...moveTile(move) }, count: 0 };
    tiles[key].count++;
  }
  return { decks, tiles };
}
