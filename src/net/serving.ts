import { inspect } from 'node:util';
import type { Clock } from '../core/tick-loop';
import type { JobRunner } from '../jobs/jobs';
import { GAMES_KEPT } from '../jobs/limits';
import { Hall, type HallParts } from '../room/hall';
import { newSecret } from '../room/secrets';
import { BoardOffers } from '../storage/board-offers';
import type { Shelf } from '../storage/shelf';
import { PACING } from '../ui/together/pacing';

export interface ServingParts extends Pick<HallParts, 'log'> {
  readonly shelf: Shelf;
  readonly clock: Clock;
  newRunner(): JobRunner;
}

/** A hall without a host, where guests open rooms of their own. Their games are not stored. */
export function servedHall(parts: ServingParts): Hall {
  const { shelf, clock } = parts;
  const offers = new BoardOffers(shelf);
  const runners: JobRunner[] = [];
  return new Hall({
    code: newSecret(),
    clock,
    pacing: PACING,
    boards: (game) => offers.of(game),
    firstBoard: () => offers.plan(),
    // A thread with more games than it keeps would solve each anew at every turn.
    jobsBeside(others) {
      const hasRoom = (runner: JobRunner): boolean =>
        others.filter((other) => other === runner).length < GAMES_KEPT;
      if (!runners.some(hasRoom)) runners.push(parts.newRunner());
      return runners.filter(hasRoom)[0];
    },
    saver: () => () => undefined,
    log: (event, facts) => parts.log(event, facts),
    failed: (error) => parts.log('failed', { error: inspect(error) }),
  });
}
