import type { RaceMatch } from '../match/race-match';
import { RaceTable } from '../match/race-table';
import type { News, Viewer } from '../match/table';
import { waitsForVerdict } from '../race/state';
import type { Keeper, Surroundings } from './keeper';

const COUNTED_SECONDS = 10;
/** A dare has to be done, and a question thought about. */
const CARD_TIME = 3;

export class RaceKeeper implements Keeper {
  readonly table: RaceTable;
  awaited: number | undefined;
  secondsLeft: number | undefined;
  private readonly viewer: Viewer;
  private shown: number;
  /** Set while the screens are showing the latest action. */
  private stopShowing: (() => void) | undefined;
  private timer: { readonly key: string; stop(): void } | undefined;

  constructor(
    private readonly match: RaceMatch,
    private readonly room: Surroundings,
  ) {
    this.shown = match.history.length;
    this.table = new RaceTable(match, room, () => room.pacing.pause(room.rules().pace));
    this.viewer = {
      seats: [],
      isHost: true,
      holds: () => this.stopShowing !== undefined || room.isDeserted(),
      notice: (news) => this.notice(news),
    };
    this.table.join(this.viewer);
  }

  review(): void {
    const { match, table, room } = this;
    for (const [seat, { player }] of match.seats.entries())
      if (player === 'human') table.cover(this.viewer, seat, room.presenceAt(seat) === 'missed');
    this.follow();
    table.carryOn();
  }

  close(): void {
    this.stopShowing?.();
    this.timer?.stop();
    this.table.leave(this.viewer);
  }

  private notice(news: News): void {
    const { match, room } = this;
    if (match.history.length !== this.shown) {
      this.shown = match.history.length;
      const ms = news === 'jumped' ? 0 : room.pacing.showing(match, room.rules().pace);
      this.stopShowing?.();
      this.stopShowing = ms > 0 ? room.clock.after(ms, () => this.endShowing()) : undefined;
    }
    this.follow();
  }

  private endShowing(): void {
    this.stopShowing = undefined;
    this.review();
  }

  /** A person stays awaited through their own rolls, so that a turn is announced only once. */
  private follow(): void {
    const { match, table, room } = this;
    const { turn } = match.state;
    const isPerson = !match.over && table.playerOf(turn) === 'human';
    const awaited = isPerson && (!this.stopShowing || turn === this.awaited) ? turn : undefined;
    const isTimed = awaited !== undefined && !this.stopShowing && !room.isDeserted();
    const before = [this.awaited, this.secondsLeft];
    this.awaited = awaited;
    this.time(isTimed ? room.rules().turnSeconds : 0);
    if (match.over || before[0] !== awaited || before[1] !== this.secondsLeft) room.changed();
  }

  private time(seconds: number): void {
    const key = `${this.shown} ${seconds}`;
    if (this.timer?.key === key) return;
    this.timer?.stop();
    this.timer = this.secondsLeft = undefined;
    if (seconds > 0) this.count(key, seconds * (waitsForVerdict(this.match.state) ? CARD_TIME : 1));
  }

  private count(key: string, left: number): void {
    const next = Math.min(left - 1, COUNTED_SECONDS);
    const stop = this.room.clock.after((left - next) * 1000, () => {
      if (next === 0) {
        this.room.timedOut(this.match.state.turn);
        return this.table.timeOut(this.viewer);
      }
      this.secondsLeft = next;
      this.count(key, next);
      this.room.changed();
    });
    this.timer = { key, stop };
  }
}
