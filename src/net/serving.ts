import { inspect } from 'node:util';
import type { Clock } from '../core/tick-loop';
import { Hall, type HallParts } from '../room/hall';
import { newSecret } from '../room/secrets';
import { BoardOffers } from '../storage/board-offers';
import type { BoardFile, Shelf } from '../storage/shelf';
import { PACING } from '../ui/together/pacing';

export interface ServingParts extends Pick<HallParts, 'log' | 'newRunner'> {
  readonly shelf: Shelf;
  /** The user's own boards that guests may see. */
  readonly boards?: readonly BoardFile[];
  readonly clock: Clock;
}

/** A hall without a host, where guests open rooms of their own. Their games are not stored. */
export function servedHall(parts: ServingParts): Hall {
  const { shelf, clock } = parts;
  const offers = BoardOffers.forGuests(shelf, parts.boards);
  return new Hall({
    code: newSecret(),
    clock,
    pacing: PACING,
    boards: (game) => offers.of(game),
    firstBoard: () => offers.plan(),
    newRunner: () => parts.newRunner(),
    saver: () => () => undefined,
    log: (event, facts) => parts.log(event, facts),
    failed: (error) => parts.log('failed', { error: inspect(error) }),
  });
}
