import { endEarly } from '../race/apply';
import { placesWithTies } from '../race/final-places';
import type { RaceGame } from '../race/game';
import type { RaceState } from '../race/state';

/** How a race has ended other than by its rules. With neither cause, it could never have ended. */
export interface Ending {
  readonly state: RaceState;
  readonly conceded?: number;
  readonly stop?: {
    /** Where the pieces stood. */
    readonly at: RaceState;
    /** The seats in each place. */
    readonly places: readonly (readonly number[])[];
    /** The rivals who shared the lead. */
    readonly tied: readonly number[];
  };
}

export function stoppedAt(game: RaceGame, at: RaceState): Ending {
  const sides = placesWithTies(game, at);
  const places = sides.map((each) => each.flat());
  const tied = sides[0].length > 1 ? places[0] : [];
  return { state: endEarly(game, at), stop: { at, places, tied } };
}
