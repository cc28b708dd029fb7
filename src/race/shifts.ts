import type { RaceEvent } from './events';
import { seatOf, type RaceGame } from './game';

/** A piece's change of place, and the event that made it. */
export interface Shift {
  readonly piece: number;
  readonly from: number;
  readonly to: number;
  readonly event: RaceEvent;
}

/** Every change of place in some events, which begin with the pieces on `start`. */
export function shiftsOf(start: readonly number[], events: readonly RaceEvent[]): Shift[] {
  const steps = [...start];
  return events.flatMap((event) => {
    const ways =
      event.type === 'swapped'
        ? [
            { piece: event.piece, to: steps[event.other] },
            { piece: event.other, to: steps[event.piece] },
          ]
        : event.type === 'moved' || event.type === 'sentBack'
          ? [event]
          : [];
    return ways.map(({ piece, to }) => {
      const from = steps[piece];
      steps[piece] = to;
      return { piece, from, to, event };
    });
  });
}

/** Whether a step is on the last stretch, which only the piece's own seat uses. */
export function isInLane(game: RaceGame, piece: number, step: number): boolean {
  return step > 0 && game.routes[seatOf(game, piece)].cells[step] >= game.board.sharedCells;
}

/** Whether another piece of its seat stands on the same step. */
export function isStacked(game: RaceGame, steps: readonly number[], piece: number): boolean {
  return steps.some(
    (step, other) =>
      other !== piece && step === steps[piece] && seatOf(game, other) === seatOf(game, piece),
  );
}
