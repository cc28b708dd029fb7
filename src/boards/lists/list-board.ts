import { clamp, indexOfMax, range, sum } from '../../core/lists';
import type { Messages } from '../../text/messages';
import type { RaceDocument, TileDocument } from '../format/schema';
import type { Contents } from '../making/contents';
import { inEachLanguage } from '../making/in-each-language';
import { cellsFor, isQuiz, lessonBoard } from '../making/lesson';
import { lineForRoom } from '../making/line-for-room';
import { tidyText } from '../making/tidy-text';
import { contentsOf } from './list-contents';
import type { Reading } from './reading';

const CELLS = { fewest: 30, most: 70 };
/** Of the cells between start and finish. */
const SHARES = { empty: 0.4, moves: 0.25 };
/** More of a tile that sends a piece to the start would make a game endless. */
const MOST_RESTARTS = 2;

type Kind = [key: string, Contents['tiles'][string]];

const isCard = ([, { tile }]: Kind): boolean => !!tile.effect && 'draw' in tile.effect;
const linesOf = (kinds: readonly Kind[]): number => sum(kinds.map(([, { count }]) => count));

/** The file of a board for a whole room, as long as suits the list. */
export function listBoardText(reading: Reading, messages: Messages): string {
  const contents = contentsOf(reading, messages);
  const lesson = isQuiz(contents) && lessonBoard(contents, cellsFor(reading.questions.length));
  return tidyText({
    $schema: '',
    name: reading.title?.slice(0, 200) ?? '',
    description: inEachLanguage(messages, (each) =>
      each.lists.description(reading.counts(each), reading.title?.slice(0, 100)),
    ),
    ...(lesson || partyBoard(contents, reading)),
  });
}

function partyBoard({ decks, tiles }: Contents, { cards, questions }: Reading): RaceDocument {
  const kinds = Object.entries(tiles);
  const suited = Math.round((20 + cards.length * 0.7) / 10) * 10;
  const length = Math.max(clamp(suited, CELLS.fewest, CELLS.most), kinds.length * 4);
  const free = range(length - 1).slice(1);
  // Moves take every other cell at most, since a row of them can be a wall.
  const take = (near: number, step: number): number =>
    free.splice(indexOfMax(free.map((at) => -Math.abs(at - near) - (at % step) * length)), 1)[0];
  // Each kind has a cell, and more in proportion to its lines, at even distances.
  const spread = (some: readonly Kind[], room: number, step = 1): [string, TileDocument][] =>
    some.map(([key, { tile, count }], index) => {
      const { first, last, most } = stretchOf(tile, length);
      const cells = clamp(Math.round((room * count) / linesOf(some)), 1, most);
      const along = range(cells).map((at) => (at + (index + 1) / (some.length + 1)) / cells);
      const at = along.map((share) => take(first + share * (last - first), step));
      return [key, { ...tile, at: at.sort((a, b) => a - b) }];
    });
  const [drawing, moving] = [kinds.filter(isCard), kinds.filter((kind) => !isCard(kind))];
  const moves = spread(moving, Math.min(linesOf(moving), free.length * SHARES.moves), 2);
  const room = free.length - (length - 2) * SHARES.empty;
  // Few tasks get few cells, so that they do not come round too often. A quiz is there to ask.
  const wanted = questions.length * 2 > cards.length ? room : Math.max(linesOf(drawing), 8);
  return {
    ...lineForRoom(length),
    tiles: Object.fromEntries([...spread(drawing, Math.min(wanted, room)), ...moves]),
    ...(Object.keys(decks).length > 0 && { decks }),
  };
}

/** Where a tile may lie without moving a piece off the track, and how often. */
function stretchOf({ effect = [] }: TileDocument, length: number) {
  if ('goto' in effect) return { first: 1, last: length * 0.6, most: MOST_RESTARTS };
  const steps = 'move' in effect ? Number(effect.move) : 0;
  return { first: 1 - Math.min(steps, 0), last: length - 2 - Math.max(steps, 0), most: length };
}
