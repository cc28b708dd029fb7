import type { SnakeMatch } from '../match/snake-match';
import { SnakeTable } from '../match/snake-table';
import type { Viewer } from '../match/table';
import { Absentees, WAIT_SECONDS } from './absentees';
import { Countdown } from '../core/countdown';
import type { HoldUp, Keeper, Surroundings } from './keeper';

/** To find one's snake before the countdown. */
const READY_MS = 3000;

export class SnakeKeeper implements Keeper {
  readonly table: SnakeTable;
  readonly absentees: Absentees;
  private readonly viewer: Viewer;
  private readonly awayTime: Countdown;
  /** Whether the game stands still because of us, and not because somebody has paused it. */
  private holds = true;
  private stopWaiting: (() => void) | undefined;

  constructor(
    private readonly match: SnakeMatch,
    private readonly room: Surroundings,
  ) {
    this.table = new SnakeTable(match, room);
    this.absentees = new Absentees(room);
    this.awayTime = new Countdown(room.clock, {
      tick: () => room.changed(),
      end: () => this.goOn(),
    });
    this.viewer = { seats: [], isHost: true, notice: () => this.notice() };
    this.table.join(this.viewer);
  }

  get isPaused(): boolean {
    return this.table.phase === 'paused' && !this.holds;
  }

  get secondsLeft(): number | undefined {
    return this.awayTime.secondsLeft;
  }

  /** A pause that the leader has asked for is no wait. That begins when they end it. */
  get holdUp(): HoldUp | undefined {
    const seat = this.expected;
    if (seat === undefined || !this.holds) return undefined;
    return { seat, isAway: true, canEnd: !this.room.isDeserted(), isLong: false };
  }

  review(): void {
    const { match, table, room, viewer, absentees } = this;
    absentees.review();
    const isBack = (seat: number): boolean => match.isPiloted(seat) && !absentees.isCovered(seat);
    // Nobody can take a snake back at full speed.
    const mustStop = this.expected !== undefined || room.isDeserted();
    if (mustStop || this.people.some(isBack)) this.hold();
    for (const seat of this.people) table.cover(viewer, seat, absentees.isCovered(seat));
    const { holdUp } = this;
    if (holdUp?.canEnd) this.awayTime.run(`${holdUp.seat}`, WAIT_SECONDS);
    else this.awayTime.reset();
    if (mustStop || !this.holds || this.stopWaiting) return;
    this.stopWaiting = room.clock.after(READY_MS, () => {
      [this.holds, this.stopWaiting] = [false, undefined];
      table.go(viewer);
      table.carryOn();
    });
  }

  goOn(): void {
    const { holdUp } = this;
    if (!holdUp?.canEnd) return;
    this.absentees.giveUpOn(holdUp.seat);
    this.review();
    this.room.changed();
  }

  end(when: 'withRound' | 'now'): void {
    this.table.end(this.viewer, when);
  }

  /** Pausing saves it. */
  close(): void {
    this.hold();
    this.awayTime.reset();
    this.table.leave(this.viewer);
  }

  private get people(): number[] {
    return this.match.seats.flatMap(({ player }, seat) => (player === 'human' ? [seat] : []));
  }

  private get expected(): number | undefined {
    if (this.match.over) return undefined;
    return this.people.find((seat) => this.absentees.isExpected(seat));
  }

  private notice(): void {
    const lacksSomebody = this.table.moving && this.expected !== undefined;
    if (lacksSomebody) this.review();
    if (lacksSomebody || this.match.over) this.room.changed();
  }

  private hold(): void {
    this.stopWaiting?.();
    this.stopWaiting = undefined;
    this.holds ||= this.table.moving;
    this.table.pause(this.viewer);
  }
}
