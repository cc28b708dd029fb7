import { Countdown } from '../core/countdown';
import { TickLoop, type Clock } from '../core/tick-loop';
import type { JobRunner } from '../jobs/jobs';
import type { Match } from './start-match';

/**
 * The game has gone on, or has jumped to another point of its history, as by an undo. Or only a
 * clock or a count of answers has changed.
 */
export type News = 'wentOn' | 'jumped' | 'ticked';

/** Somebody in a room who can answer questions. */
export interface Voter {
  /** The same through all their connections. */
  readonly id: object;
  readonly name: string;
  readonly seat: number | undefined;
}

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
  /** Whether nobody is there to play, so that the clocks stand still. Only the host is asked. */
  pauses?(): boolean;
  /** Who answers at this screen, in a room. A projector has nobody. */
  voter?(): Voter | undefined;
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
  private readonly gameTime: Countdown;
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
    this.gameTime = new Countdown(parts.clock, {
      tick: () => {
        match.limit.secondsLeft = this.gameTime.secondsLeft;
        this.tell('ticked');
      },
      end: () => {
        match.limit.secondsLeft = 0;
        this.beginLastRound();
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

  /** Ends the game for everybody, with the round or at once. The leader wins. */
  end(viewer: Viewer, when: 'withRound' | 'now'): void {
    if (!this.allows(viewer, 'lead') || this.match.over) return;
    if (when === 'withRound') return this.beginLastRound();
    this.match.stop();
    this.ended('jumped');
  }

  /** Sets the table going. Call it again whenever the host's hold or pace may have changed. */
  carryOn(): void {
    if (this.stepping) return;
    this.stepping = true;
    for (let left = STEPS_AT_ONCE; left > 0 && this.wait() === 0; left--) this.step();
    this.stepping = false;
    this.loop.update();
    this.keepTime();
  }

  close(): void {
    this.closed = true;
    this.loop.stop();
    this.keepTime();
  }

  /** Has a computer play for a person who is away, or no longer. That is for the host to say. */
  abstract cover(viewer: Viewer, seat: number, isAway: boolean): void;

  /** Makes a person's move, unless it is illegal or too late. */
  protected abstract take(seat: number, move: Move): boolean;

  /** Milliseconds until the table acts by itself; undefined while it waits for somebody. */
  protected abstract delay(): number | undefined;

  protected abstract step(): void;

  /** Whether the game is being played, however slowly. */
  protected get isGoing(): boolean {
    const hosts = [...this.viewers].filter(({ isHost }) => isHost);
    return !this.closed && !this.match.over && hosts.some((host) => !host.pauses?.());
  }

  protected get isHeld(): boolean {
    return [...this.viewers].some((viewer) => viewer.isHost && viewer.holds?.());
  }

  protected keepTime(): void {
    const { gameTime, match } = this;
    const { secondsLeft, isLastRound } = match.limit;
    if (secondsLeft && !isLastRound && this.isGoing) return gameTime.run('game', secondsLeft);
    const wasRunning = gameTime.secondsLeft !== undefined;
    gameTime.pause();
    if (wasRunning && !match.over) this.parts.save();
  }

  /** Saves and tells of an end, or of a last round. */
  protected ended(news: News): void {
    this.parts.save();
    this.tell(news);
    this.carryOn();
  }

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

  private beginLastRound(): void {
    const { match } = this;
    match.limit.isLastRound = true;
    if (match.isDue) match.stop();
    this.ended('wentOn');
  }

  private isHere(viewer: Viewer): boolean {
    return !this.closed && this.viewers.has(viewer);
  }

  private wait(): number | undefined {
    return this.closed || this.match.over || this.isHeld ? undefined : this.delay();
  }
}
