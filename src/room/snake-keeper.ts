import type { SnakeMatch } from '../match/snake-match';
import { SnakeTable } from '../match/snake-table';
import type { Viewer } from '../match/table';
import type { Keeper, Surroundings } from './keeper';

/** To find one's snake before the countdown. */
const READY_MS = 3000;

export class SnakeKeeper implements Keeper {
  readonly table: SnakeTable;
  private readonly viewer: Viewer;
  /** Whether the game stands still because of us, and not because somebody has paused it. */
  private holds = true;
  private stopWaiting: (() => void) | undefined;

  constructor(
    private readonly match: SnakeMatch,
    private readonly room: Surroundings,
  ) {
    this.table = new SnakeTable(match, room);
    this.viewer = { seats: [], isHost: true, notice: () => match.over && room.changed() };
    this.table.join(this.viewer);
  }

  get countdown(): number | undefined {
    return this.table.phase === 'countdown' ? this.table.countdown : undefined;
  }

  /** A snake cannot wait for a reload, so the computer takes it at once. */
  review(): void {
    const { match, table, room, viewer } = this;
    if (room.isDeserted()) return this.hold();
    for (const [seat, { player }] of match.seats.entries())
      if (player === 'human') table.cover(viewer, seat, room.presenceAt(seat) !== 'here');
    if (!this.holds || this.stopWaiting) return;
    this.stopWaiting = room.clock.after(READY_MS, () => {
      [this.holds, this.stopWaiting] = [false, undefined];
      table.go(viewer);
      table.carryOn();
    });
  }

  /** Pausing saves it. */
  close(): void {
    this.hold();
    this.table.leave(this.viewer);
  }

  private hold(): void {
    this.stopWaiting?.();
    this.stopWaiting = undefined;
    this.holds ||= this.table.moving;
    this.table.pause(this.viewer);
  }
}
