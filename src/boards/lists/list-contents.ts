import type { BoardText } from '../../race/effect';
import type { Messages } from '../../text/messages';
import type { CardDocument, TileDocument } from '../format/schema';
import type { Contents } from '../making/contents';
import { inEachLanguage } from '../making/in-each-language';
import type { Move } from './moves';
import type { Reading } from './reading';

/** A right answer gains more than a wrong one costs, so that a hard quiz still ends. */
const QUIZ = { pass: { move: 2 }, fail: { move: -1 } } as const;

const TASK_LOOKS = [
  { glyph: '★', color: 'blue' },
  { glyph: '♥', color: 'red' },
  { glyph: '◆', color: 'green' },
  { glyph: '♣', color: 'orange' },
] as const;

function moveTile({ kind, amount }: Move): TileDocument {
  const signed = (sign: string) => (amount < 10 ? { glyph: sign + amount } : {});
  const tiles: Record<Move['kind'], TileDocument> = {
    forward: { ...signed('+'), effect: { move: amount } },
    back: { ...signed('-'), effect: { move: -amount } },
    skip: { color: 'purple', effect: { skip: amount } },
    restart: { effect: { goto: 0 } },
    again: { effect: { rollAgain: true } },
    swap: { effect: { swap: true } },
  };
  return tiles[kind];
}

/** A tile for each deck of tasks, the same for the questions, and a tile for each kind of move. */
export function contentsOf(reading: Reading, messages: Messages): Contents {
  const { decks: lists, questions, moves } = reading;
  const label = (kind: keyof Messages['lists']['tiles']): BoardText =>
    inEachLanguage(messages, ({ lists }) => lists.tiles[kind]);
  const decks = new Map<string, CardDocument[]>();
  const tiles: Record<string, { tile: TileDocument; count: number }> = {};
  for (const [at, [name, tasks]] of [...lists].entries()) {
    const kind = (['task', 'truth', 'dare'] as const).find((each) => `${each}s` === name);
    // A column's name is the owner's, and may be anything.
    const key = kind ? name : `tasks${at + 1}`;
    const look = TASK_LOOKS[at % TASK_LOOKS.length];
    const tile = { label: kind ? label(kind) : name.slice(0, 30), ...look, effect: { draw: key } };
    decks.set(key, tasks);
    tiles[kind ?? `task${at + 1}`] = { tile, count: tasks.length };
  }
  if (questions.length > 0) {
    decks.set('questions', questions);
    const effect = { draw: { deck: 'questions', ...QUIZ } };
    const tile = { label: label('question'), color: 'magenta', effect };
    tiles.question = { tile, count: questions.length };
  }
  for (const move of moves) {
    const isCounted = move.kind === 'forward' || move.kind === 'back' || move.amount > 1;
    const key = isCounted ? `${move.kind}${move.amount}` : move.kind;
    tiles[key] ??= { tile: { label: label(move.kind), ...moveTile(move) }, count: 0 };
    tiles[key].count++;
  }
  return { decks: Object.fromEntries(decks), tiles };
}
