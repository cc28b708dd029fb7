import { sum } from '../../core/lists';
import type { Pacing } from '../../room/keeper';
import { shotsOf } from '../../view/race/drawn-card';
import { botPause, TEMPO } from '../../view/race/reel';

export const PACING: Pacing = {
  showing: (match, pace) =>
    TEMPO[pace] && TEMPO[pace] * sum(shotsOf(match, match.history.length - 1).map(({ ms }) => ms)),
  readsOut: (match) =>
    shotsOf(match, match.history.length - 1).some(({ card, says }) => card === 'front' || says),
  pause: (pace) => botPause(pace),
};
