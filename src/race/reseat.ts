import type { Effect } from './effect';
import { firstPiece, type RaceGame } from './game';
import { piecesIn } from './position';
import { NOBODY, pendingList, type MoveInProgress, type Pending, type RaceState } from './state';

/**
 * A state renumbered so that seat 0 is to move. With fewer `seats` than the game has, it is that of
 * a game without those who would play last.
 */
export function seenByMover(game: RaceGame, state: RaceState, seats = game.players): RaceState {
  const { waiting, turn, sixes, movedBySixes } = state;
  const steps = rotated(state.steps, firstPiece(game, turn), seats * game.rules.pieces);
  const skips = rotated(state.skips, turn, seats);
  const places: number[] = [];
  for (const seat of state.places) {
    if (shifted(seat, turn, game.players) < seats) places.push(shifted(seat, turn, game.players));
  }
  const move = state.move && moveSeenBy(game, turn, state.move);
  const held = seenBy(game, turn, state.held);
  return { waiting, turn: 0, steps, skips, places, sixes, movedBySixes, held, move };
}

function moveSeenBy(game: RaceGame, seat: number, move: MoveInProgress): MoveInProgress {
  const renumbered = (piece: number): number =>
    shifted(piece, firstPiece(game, seat), game.players * game.rules.pieces);
  const prepend = <E extends Effect>(next: Pending | undefined, item: Pending<E>): Pending<E> => ({
    effect: item.effect,
    piece: renumbered(item.piece),
    opponent: shifted(item.opponent, seat, game.players),
    next,
  });
  const { roll, origin, bounced, extraTurn, firedCells } = move;
  const [mover, met] = [move.mover, move.met].map(renumbered);
  const later = pendingList(move.fork?.next).reduceRight<Pending | undefined>(prepend, undefined);
  const fork = move.fork && prepend(later, move.fork);
  return {
    roll,
    mover,
    stack: seenBy(game, seat, move.stack),
    origin,
    met,
    bounced,
    extraTurn,
    firedCells,
    fork,
  };
}

/** A set of pieces, one bit each. */
function seenBy(game: RaceGame, seat: number, pieces: number): number {
  if (pieces === 0) return 0;
  const [first, count] = [firstPiece(game, seat), game.players * game.rules.pieces];
  return piecesIn(pieces).reduce((set, piece) => set | (1 << shifted(piece, first, count)), 0);
}

function shifted(index: number, first: number, count: number): number {
  return index === NOBODY ? NOBODY : (index - first + count) % count;
}

function rotated(list: readonly number[], first: number, length: number): number[] {
  // A copy has the right size. A list that is pushed to takes several times the memory.
  const items = list.slice(0, length);
  for (let at = 0; at < length; at++) items[at] = list[(first + at) % list.length];
  return items;
}
