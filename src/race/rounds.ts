import type { RaceEvent } from './events';
import type { RaceGame } from './game';
import type { RaceState } from './state';

/** Whether an action has ended a round, so that every seat has had as many turns as the starter. */
export function endsRound(
  { players }: RaceGame,
  starter: number,
  { before, events, after }: { before: RaceState; events: readonly RaceEvent[]; after: RaceState },
): boolean {
  if (after.waiting !== 'roll') return false;
  const missed = events.flatMap((event) => (event.type === 'skipped' ? event.seat : []));
  // A turn that has been earned belongs to the one before it, also if it is then missed.
  const first = events.some(({ type }) => type === 'rollsAgain') ? [] : [before.turn];
  const places = [...first, ...missed, after.turn].map(
    (seat) => (seat - starter + players) % players,
  );
  return places.some((place, at) => at > 0 && place <= places[at - 1]);
}
