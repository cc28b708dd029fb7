import type { RaceMatch } from '../match/race-match';
import type { TableParts } from '../match/table';
import type { TableRules } from './table-rules';

/** How long screens take over a board game, in milliseconds. */
export interface Pacing {
  /** To show the latest action. */
  showing(match: RaceMatch, pace: TableRules['pace']): number;
  /** Before a computer acts. */
  pause(pace: TableRules['pace']): number | undefined;
}

/** `dropped` may be a reload, and `missed` has lasted. */
export type Presence = 'here' | 'dropped' | 'missed';

/** What a keeper knows of the room around its table. */
export interface Surroundings extends TableParts {
  readonly pacing: Pacing;
  rules(): TableRules;
  presenceAt(seat: number): Presence;
  /** Whether none of those for whom the game is played is here. */
  isDeserted(): boolean;
  /** Something has changed that no viewer of the table is told. */
  changed(): void;
  timedOut(seat: number): void;
}

/**
 * A room's table has a keeper for its host, so that it waits for nobody's screen. The keeper sets
 * the pace, and has computers play for those who are away.
 */
export interface Keeper {
  /** The seat whose person is waited for. */
  readonly awaited?: number;
  /** Of the turn timer, once they are few. */
  readonly secondsLeft?: number;
  /** Before the snakes move. */
  readonly countdown?: number;
  /** Call it whenever somebody has come or gone, or the rules have changed. */
  review(): void;
  close(): void;
}
