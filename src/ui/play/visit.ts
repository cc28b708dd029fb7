import type { Viewer } from '../../match/table';
import type { Pace } from '../../storage/settings-format';
import type { Span } from '../../terminal/surface';
import type { Messages } from '../../text/messages';
import type { OwnSeats } from '../../view/own-seats';
import type { Binding } from '../shell/intents';
import type { PlayOn } from './replay';

/** Somebody holds a room's game up. */
export interface Delay {
  /** Say who, if they are away. */
  readonly words: string | undefined;
  /** To go on with a computer, for whoever may. */
  readonly keys: readonly Binding[];
}

/** One screen's stay at a table: whom it acts for, and where it can go from there. */
export interface Visit extends Pick<Viewer, 'isHost' | 'may' | 'voter'> {
  readonly seats: OwnSeats;
  /** In a room, whose pace is everybody's, and to whose lobby a finished game leads. */
  readonly room?: {
    readonly pace: Pace;
    /** Says who starts the next game, unless that is done at this screen. */
    waiting(): Span[];
    delay(): Delay | undefined;
    pausedBy(): string | undefined;
  };
  /** A test-play from the editor, of which nothing is stored. */
  readonly trial?: boolean;
  /** The first game on this board, in which the first turns are explained. */
  readonly guided?: boolean;
  /** The score to beat. */
  readonly best?: number;
  readonly leave: () => void;
  readonly again?: () => void;
  /** Plays the missed questions again. */
  readonly revise?: () => void;
  /** From a position in the replay. */
  readonly playOn?: PlayOn;
  /** On to the journey's next level. */
  readonly next?: () => void;
  readonly changeSetUp?: () => void;
  readonly export?: () => void;
  readonly quit?: () => void;
}

/** What Esc is called during a game. */
export function leaveHint({ trial, room }: Visit, { hints, together }: Messages): string {
  if (room) return together.menuHint;
  return trial ? hints.back : hints.menu;
}
