import { range } from '../../core/lists';
import { LIMITS } from '../format/limits';
import type { RaceDocument } from '../format/schema';

export const USUAL_TEAMS = 4;

/** A bare line for up to eight people, of whom the first is drawn, so that all have the same chance. */
export function lineForRoom(length: number): RaceDocument {
  return {
    players: { max: LIMITS.players, default: USUAL_TEAMS },
    seats: range(LIMITS.players).map(() => ({ player: 'human' })),
    track: { length },
    rules: { whoStarts: 'drawn' },
    look: { piece: 'pawn' },
  };
}
