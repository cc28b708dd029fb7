import type { Effect, Fork } from './effect';
import { firstPiece, type RaceGame } from './game';
import { NOBODY, pendingList, type Pending, type RaceState } from './state';

/**
 * A state renumbered so that seat 0 is to move. With fewer `seats` than the game has, it is that of
 * a game without those who would play last.
 */
export function seenByMover(game: RaceGame, state: RaceState, seats = game.players): RaceState {
  const { turn, move } = state;
  const first = firstPiece(game, turn);
  const seatNow = (seat: number): number => shifted(seat, turn, game.players);
  const pieceNow = (piece: number): number => shifted(piece, first, state.steps.length);
  const forkNow = (fork: Pending<Fork>): Pending<Fork> =>
    itemNow(
      fork,
      pendingList(fork.next).reduceRight<Pending | undefined>(
        (next, item) => itemNow(item, next),
        undefined,
      ),
    );
  const itemNow = <E extends Effect>(item: Pending<E>, next: Pending | undefined): Pending<E> => ({
    effect: item.effect,
    piece: pieceNow(item.piece),
    opponent: seatNow(item.opponent),
    next,
  });
  return {
    waiting: state.waiting,
    turn: 0,
    steps: rotated(state.steps, first, seats * game.rules.pieces),
    skips: rotated(state.skips, turn, seats),
    places: state.places.map(seatNow).filter((seat) => seat < seats),
    sixes: state.sixes,
    movedBySixes: state.movedBySixes,
    move: move && {
      roll: move.roll,
      mover: pieceNow(move.mover),
      met: pieceNow(move.met),
      bounced: move.bounced,
      extraTurn: move.extraTurn,
      firedCells: move.firedCells,
      fork: move.fork && forkNow(move.fork),
    },
  };
}

function shifted(index: number, first: number, count: number): number {
  return index === NOBODY ? NOBODY : (index - first + count) % count;
}

function rotated(list: readonly number[], first: number, length: number): number[] {
  return list.slice(0, length).map((_, index) => list[(first + index) % list.length]);
}
