import type { RaceMatch } from '../match/race-match';
import type { TableParts, Voter } from '../match/table';
import type { Absentees } from './absentees';
import type { Presence } from './attendance';
import type { TableRules } from './table-rules';

/** How long screens take over a board game, in milliseconds. */
export interface Pacing {
  /** To show the latest action. */
  showing(match: RaceMatch, pace: TableRules['pace']): number;
  /** Whether that ends with a card or a note still to be read out or done. */
  readsOut(match: RaceMatch): boolean;
  /** Before a computer acts. */
  pause(pace: TableRules['pace']): number | undefined;
}

/** What a keeper knows of the room around its table. */
export interface Surroundings extends TableParts {
  readonly pacing: Pacing;
  rules(): TableRules;
  /** Whoever has `left` has gone for good, or been removed. */
  presenceAt(seat: number): Presence | 'left';
  /** Whether none of those for whom the game is played is here. */
  isDeserted(): boolean;
  hasTeacher(): boolean;
  /** Those who are here to answer questions. */
  voters(): readonly Voter[];
  /** Something has changed that no viewer of the table is told. */
  changed(): void;
  timedOut(seat: number): void;
}

/** A game waits for somebody who is away, or whose turn timer a card has stopped. */
export interface HoldUp {
  readonly seat: number;
  readonly isAway: boolean;
  /** Not while all the players are away, since the game then stands still anyway. */
  readonly canEnd: boolean;
  /** Whether it has lasted so long that any player may end it, and not only the leader. */
  readonly isLong: boolean;
}

/**
 * A room's table has a keeper for its host, so that it waits for nobody's screen. The keeper sets
 * the pace, waits for those who are away, and then has computers play for them.
 */
export interface Keeper {
  /** The seat whose person is waited for. */
  readonly awaited?: number;
  readonly absentees: Absentees;
  readonly holdUp?: HoldUp;
  /** Of the wait for somebody who is away, or of the turn timer once they are few. */
  readonly secondsLeft?: number;
  /** Whether the leader has stopped the snakes. */
  readonly isPaused?: boolean;
  /** Call it whenever somebody has come or gone, or the rules have changed. */
  review(): void;
  /** Ends the hold-up: a computer plays that turn or, for somebody away, until they are back. */
  goOn(): void;
  /** Ends the game, for the room's leader. */
  end(when: 'withRound' | 'now'): void;
  close(): void;
}
