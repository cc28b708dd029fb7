import { clamp } from '../../core/lists';
import type { BoardView, StartView } from './board-view';

export interface SeatView extends StartView {
  readonly name: string;
  readonly start: number;
}

/** A board with people at it. Pieces are numbered through all seats, as the rules number them. */
export interface Seating {
  readonly board: BoardView;
  readonly seats: readonly SeatView[];
}

export function routeOf({ routes }: BoardView, start: number): readonly number[] {
  return routes[start % routes.length];
}

export function seatOfPiece({ board }: Seating, piece: number): number {
  return Math.floor(piece / board.pieces);
}

export function ownerOf(seating: Seating, piece: number): SeatView {
  return seating.seats[seatOfPiece(seating, piece)];
}

/** The cell of a step of a piece's route. A hangar is none. */
export function cellOf(seating: Seating, piece: number, step: number): number {
  return routeOf(seating.board, ownerOf(seating, piece).start)[step];
}

/** The lap that a step is in, from 1. The finish is in the last. */
export function lapAt({ shape, laps }: BoardView, step: number): number {
  return clamp(Math.floor(step / shape.length) + 1, 1, laps);
}
