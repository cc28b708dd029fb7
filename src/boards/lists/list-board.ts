import { clamp, range, sum } from '../../core/lists';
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
const SHARES = { filled: 0.6, moves: 0.25 };
/** More of a tile that sends a piece to the start would make a game endless. */
const MOST_RESTARTS = 2;

type Kind = Contents['tiles'][string] & { readonly key: string; cells: number };

const isCard = ({ tile: { effect } }: Kind): boolean => effect !== undefined && 'draw' in effect;
const restarts = ({ effect }: TileDocument): boolean => effect !== undefined && 'goto' in effect;
const stepsOf = ({ effect }: TileDocument): number =>
  effect && 'move' in effect && typeof effect.move === 'number' ? effect.move : 0;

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
  const kinds = Object.entries(tiles).map(([key, each]) => ({ ...each, key, cells: 0 }));
  const suited = Math.round((20 + cards.length * 0.7) / 10) * 10;
  const length = Math.max(clamp(suited, CELLS.fewest, CELLS.most), kinds.length * 4);
  const places = placesOf(kinds, length, questions.length * 2 > cards.length);
  return {
    ...lineForRoom(length),
    tiles: Object.fromEntries(
      kinds.map(({ key, tile }) => [key, { ...tile, at: places.get(key)?.sort((a, b) => a - b) }]),
    ),
    ...(Object.keys(decks).length > 0 && { decks }),
  };
}

function placesOf(kinds: readonly Kind[], length: number, asks: boolean): Map<string, number[]> {
  const places = new Map(kinds.map(({ key }): [string, number[]] => [key, []]));
  let free = range(length - 1).slice(1);
  const spread = (order: readonly Kind[]): void => {
    const cells = order.map((_, at) => free[Math.floor(((at + 0.5) * free.length) / order.length)]);
    order.forEach(({ key }, at) => places.get(key)?.push(cells[at]));
    free = free.filter((cell) => !cells.includes(cell));
  };
  const inner = free.length;
  const moves = kinds.filter((kind) => !isCard(kind));
  const cards = kinds.filter(isCard);
  const lines = (some: readonly Kind[]): number => sum(some.map(({ count }) => count));
  shareOut(moves, Math.min(lines(moves), inner * SHARES.moves));
  spread(withRoomToMove(interleaved(moves), length));
  const room = inner * SHARES.filled - (inner - free.length);
  // Few tasks get few cells, so that they do not come round too often. A quiz is there to ask.
  shareOut(cards, asks ? room : Math.min(Math.max(lines(cards), 8), room));
  spread(interleaved(cards));
  return places;
}

/** Gives each kind a cell, and the rest in proportion to its lines. */
function shareOut(kinds: readonly Kind[], cells: number): void {
  const mostOf = ({ tile, count }: Kind): number =>
    restarts(tile) ? Math.min(count, MOST_RESTARTS) : count;
  for (const kind of kinds) kind.cells = 1;
  for (let left = Math.floor(cells) - kinds.length; left > 0; left--) {
    const open = kinds.filter((kind) => isCard(kind) || kind.cells < mostOf(kind));
    const neediest = open.sort((a, b) => b.count / (b.cells + 1) - a.count / (a.cells + 1)).at(0);
    if (neediest) neediest.cells++;
  }
}

/** Each kind once for each of its cells, at even distances. */
function interleaved(kinds: readonly Kind[]): Kind[] {
  return kinds
    .flatMap((kind, index) =>
      range(kind.cells).map((at) => ({
        kind,
        along: (at + (index + 1) / (kinds.length + 1)) / kind.cells,
      })),
    )
    .sort((a, b) => a.along - b.along)
    .map(({ kind }) => kind);
}

/** Exchanges a move that would leave the track with one that fits in its place. */
function withRoomToMove(order: Kind[], length: number): Kind[] {
  const fits = ({ tile }: Kind, at: number): boolean => {
    const cell = ((at + 0.5) / order.length) * length;
    const landing = cell + stepsOf(tile);
    return restarts(tile) ? cell < length * 0.6 : landing > 1 && landing < length - 2;
  };
  for (const at of order.keys()) {
    if (fits(order[at], at)) continue;
    const other = order.findLastIndex((kind, there) => fits(kind, at) && fits(order[at], there));
    if (other >= 0) [order[at], order[other]] = [order[other], order[at]];
  }
  return order;
}
