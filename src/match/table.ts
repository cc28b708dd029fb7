import { TickLoop, type Clock } from '../core/tick-loop';
import type { JobRunner } from '../jobs/jobs';
import type { Match } from './start-match';

/** The game has gone on, or has jumped to another point of its history, as by an undo. */
export type News = 'wentOn' | 'jumped';

/** To `lead` is to pause or end the game for everybody. `help` is hints and undo. */
export type Right = 'lead' | 'help';

/** Whoever watches a table, and may act at it. */
export interface Viewer {
  /** The people's seats that it acts for. */
  readonly seats: readonly number[];
  /** The host sets the pace, has every right, and ends the table by leaving. */
  readonly isHost: boolean;
  /** The rights of one who is not the host. */
  may?(right: Right): boolean;
  /** Whether the table should wait. Only the host is asked. */
  holds?(): boolean;
  notice(news: News): void;
}

export interface Receipt {
  /** Resolves once a kill would no longer lose the save, or the disk has failed to take it. */
  readonly written: Promise<void>;
}

export interface TableParts {
  readonly clock: Clock;
  readonly jobs: JobRunner;
  save(): Receipt | void;
  /** Is given what a job has thrown, which otherwise goes unhandled. */
  readonly fail?: (error: unknown) => void;
}

/** What takes no time is done at once, but after so many steps keys and screens get a turn. */
const STEPS_AT_ONCE = 200;

/** Runs one game without a screen: its clock, its dice, its computers and its saving. */
export abstract class Table<M extends Match, Move> {
  private readonly viewers = new Set<Viewer>();
  private readonly loop: TickLoop;
  private stepping = false;
  private closed = false;

  constructor(
    readonly match: M,
    protected readonly parts: TableParts,
  ) {
    this.loop = new TickLoop(parts.clock, {
      tickDelay: () => this.wait(),
      tick: () => {
        this.step();
        this.carryOn();
      },
    });
    // A kill can leave a finished game among the unfinished ones.
    if (match.over) parts.save();
  }

  join(viewer: Viewer): void {
    this.viewers.add(viewer);
  }

  leave(viewer: Viewer): void {
    if (this.isHost(viewer)) this.close();
    this.viewers.delete(viewer);
  }

  allows(viewer: Viewer, right: Right): boolean {
    return this.isHere(viewer) && (viewer.isHost || viewer.may?.(right) === true);
  }

  /** Takes a move if the seat is the viewer's, and the move is legal now. */
  submit(viewer: Viewer, seat: number, move: Move): boolean {
    const taken = this.actsFor(viewer, seat) && !this.match.over && this.take(seat, move);
    if (taken) this.carryOn();
    return taken;
  }

  /** Sets the table going. Call it again whenever the host's hold or pace may have changed. */
  carryOn(): void {
    if (this.stepping) return;
    this.stepping = true;
    for (let left = STEPS_AT_ONCE; left > 0 && this.wait() === 0; left--) this.step();
    this.stepping = false;
    this.loop.update();
  }

  close(): void {
    this.closed = true;
    this.loop.stop();
  }

  /** Has a computer play for a person who is away, or no longer. That is for the host to say. */
  abstract cover(viewer: Viewer, seat: number, isAway: boolean): void;

  /** Makes a person's move, unless it is illegal or too late. */
  protected abstract take(seat: number, move: Move): boolean;

  /** Milliseconds until the table acts by itself; undefined while it waits for somebody. */
  protected abstract delay(): number | undefined;

  protected abstract step(): void;

  protected actsFor(viewer: Viewer, seat: number): boolean {
    const isPerson = this.match.seats.at(seat)?.player === 'human';
    return this.isHere(viewer) && viewer.seats.includes(seat) && isPerson;
  }

  protected isHost(viewer: Viewer): boolean {
    return this.isHere(viewer) && viewer.isHost;
  }

  protected tell(news: News = 'wentOn'): void {
    for (const viewer of this.viewers) viewer.notice(news);
  }

  private isHere(viewer: Viewer): boolean {
    return !this.closed && this.viewers.has(viewer);
  }

  private wait(): number | undefined {
    const held = [...this.viewers].some((viewer) => viewer.isHost && viewer.holds?.());
    return this.closed || this.match.over || held ? undefined : this.delay();
  }
}
