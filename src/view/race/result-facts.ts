import type { RaceMatch } from '../../match/race-match';
import { fullProgress, progress } from '../../race/position';
import type { RaceState } from '../../race/state';
import { loneSeat, type OwnSeats } from '../own-seats';

/** What a seat did in a game, as far as its history alone tells. */
export interface Standing {
  readonly seat: number;
  /** Whether it is that of the only person at this screen. */
  readonly isYours: boolean;
  /** Counted from 1. Nobody has one in a draw. */
  readonly place: number | undefined;
  /** The share of the way that it has covered. */
  readonly covered: number;
  readonly rolls: number;
  /** How often it rolled each face. */
  readonly faces: readonly number[];
}

const covered = ({ game }: RaceMatch, { steps }: RaceState, seat: number): number =>
  progress(game, steps, seat) / fullProgress(game);

/** The winners first. Partners share a place. */
export function standingsOf(match: RaceMatch, own: OwnSeats): Standing[] {
  const { game, state, history } = match;
  return match.places.flat().map((seat) => {
    const faces = new Array<number>(game.rules.dieSides).fill(0);
    let rolls = 0;
    for (const { action, before } of history) {
      if (action.type !== 'roll' || before.turn !== seat) continue;
      rolls++;
      for (const face of action.dice) faces[face - 1]++;
    }
    const place = match.placeOf(seat);
    const isYours = loneSeat(own) === seat;
    return { seat, isYours, place, covered: covered(match, state, seat), rolls, faces };
  });
}

/** The share of the way that a seat had covered: at the start, then after every roll. */
export function progressByRoll(match: RaceMatch, seat: number): number[] {
  const states = match.history.flatMap(({ action, before }) =>
    action.type === 'roll' ? before : [],
  );
  return [...states, match.state].map((state) => covered(match, state, seat));
}
