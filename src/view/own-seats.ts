import type { Seat } from '../match/seats';

/** The seats of the people at one screen, in order. A watcher and a replay have none. */
export type OwnSeats = readonly number[];

/** For a screen that everybody shares. */
export function everyPerson(seats: readonly Seat[]): OwnSeats {
  return seats.flatMap(({ player }, seat) => (player === 'human' ? [seat] : []));
}

/** The seat that "you" means, if there is only one. */
export function loneSeat(own: OwnSeats): number | undefined {
  return own.length === 1 ? own[0] : undefined;
}
