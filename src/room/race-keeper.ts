import type { RaceMatch } from '../match/race-match';
import { RaceTable } from '../match/race-table';
import type { News, Viewer } from '../match/table';
import { waitsForVerdict } from '../race/state';
import { Absentees, WAIT_SECONDS } from './absentees';
import { Countdown } from '../core/countdown';
import type { HoldUp, Keeper, Surroundings } from './keeper';

/** Of the turn timer, only so many are shown. */
const COUNTED_SECONDS = 10;
/** Nothing runs out during a card, so after this long the room does not depend on its leader. */
export const LONG_CARD_SECONDS = 180;

export class RaceKeeper implements Keeper {
  readonly table: RaceTable;
  readonly absentees: Absentees;
  awaited: number | undefined;
  holdUp: HoldUp | undefined;
  secondsLeft: number | undefined;
  private readonly viewer: Viewer;
  private readonly turnTime: Countdown;
  private readonly awayTime: Countdown;
  private readonly cardTime: Countdown;
  private shown: number;
  /** Set while the screens are showing the latest action. */
  private stopShowing: (() => void) | undefined;
  /** A person's card or note stays on the screens until a person acts again. */
  private isCardUp: boolean;

  constructor(
    private readonly match: RaceMatch,
    private readonly room: Surroundings,
  ) {
    const follow = (): void => this.follow();
    this.shown = match.history.length;
    this.table = new RaceTable(match, room, {
      botPause: () => room.pacing.pause(room.rules().pace),
      answerSeconds: () => room.rules().answerSeconds,
      voters: () => room.voters(),
      hasTeacher: () => room.hasTeacher(),
    });
    this.absentees = new Absentees(room);
    this.turnTime = new Countdown(room.clock, { tick: follow, end: () => this.timeOut() });
    this.awayTime = new Countdown(room.clock, { tick: follow, end: () => this.goOn() });
    this.cardTime = new Countdown(room.clock, { end: follow });
    this.isCardUp = this.leavesCard();
    this.viewer = {
      seats: [],
      isHost: true,
      holds: () => this.stopShowing !== undefined || room.isDeserted(),
      pauses: () => room.isDeserted(),
      notice: (news) => news !== 'ticked' && this.notice(news),
    };
    this.table.join(this.viewer);
  }

  review(): void {
    const { match, table, absentees } = this;
    absentees.review();
    for (const [seat, { player }] of match.seats.entries())
      if (player === 'human') table.cover(this.viewer, seat, absentees.isCovered(seat));
    this.follow();
    table.carryOn();
  }

  goOn(): void {
    const { holdUp, table, viewer } = this;
    if (!holdUp?.canEnd) return;
    if (this.isCardUp && !table.isVoting && !table.poll?.turnout.of) table.clearScreens(viewer);
    if (!holdUp.isAway || table.isVoting) return table.timeOut(viewer);
    this.absentees.giveUpOn(holdUp.seat);
    this.review();
  }

  end(when: 'withRound' | 'now'): void {
    this.table.end(this.viewer, when);
  }

  close(): void {
    this.stopShowing?.();
    for (const time of [this.turnTime, this.awayTime, this.cardTime]) time.reset();
    this.table.leave(this.viewer);
  }

  private notice(news: News): void {
    const { match, room } = this;
    if (match.history.length !== this.shown) {
      this.shown = match.history.length;
      const ms = news === 'jumped' ? 0 : room.pacing.showing(match, room.rules().pace);
      this.stopShowing?.();
      this.stopShowing = ms > 0 ? room.clock.after(ms, () => this.endShowing()) : undefined;
      if (match.history.at(-1)?.by === 'person') this.isCardUp = false;
      this.isCardUp ||= this.leavesCard();
    }
    if (news === 'jumped') this.isCardUp = false;
    this.follow();
  }

  /** Whether the latest action has given a person something to read out or to do. */
  private leavesCard(): boolean {
    const { match, table, room } = this;
    const last = match.history.at(-1);
    return !!last && table.playerOf(last.before.turn) === 'human' && room.pacing.readsOut(match);
  }

  private endShowing(): void {
    this.stopShowing = undefined;
    this.review();
  }

  private timeOut(): void {
    this.room.timedOut(this.match.state.turn);
    this.table.timeOut(this.viewer);
  }

  /** A person stays awaited through their own rolls, so that a turn is announced only once. */
  private follow(): void {
    const { match, table, room } = this;
    const { turn } = match.state;
    const told = (): string => JSON.stringify([this.awaited, this.holdUp, this.secondsLeft]);
    const before = told();
    const isPerson = !match.over && table.playerOf(turn) === 'human';
    this.awaited = isPerson && (!this.stopShowing || turn === this.awaited) ? turn : undefined;
    this.time(turn, isPerson && !this.stopShowing);
    if (match.over || told() !== before) room.changed();
  }

  /** At most one time runs: a card's, or else the wait for somebody away, or else the turn timer. */
  private time(seat: number, isDue: boolean): void {
    const { room, turnTime, awayTime, cardTime } = this;
    const { turnSeconds } = room.rules();
    const isAway = isDue && this.absentees.isExpected(seat);
    // A teacher can always close a vote.
    const isVote = !!this.match.mover.isTeam && !!this.table.poll?.turnout.of;
    const isTimed = isDue && !room.isDeserted() && (isAway || isVote || turnSeconds > 0);
    const isCard = this.isCardUp || waitsForVerdict(this.match.state);
    const key = `${this.shown} ${turnSeconds}`;

    if (isTimed && isCard) cardTime.run(key, LONG_CARD_SECONDS);
    else cardTime.reset();
    if (isTimed && !isCard && isAway) awayTime.run(key, Math.max(WAIT_SECONDS, turnSeconds));
    else awayTime.reset();
    if (isTimed && !isCard && !isAway) turnTime.run(key, turnSeconds);
    // A reload wins no time, but whoever has been missed needs it all again.
    else if (isAway && room.presenceAt(seat) === 'dropped') turnTime.pause();
    else turnTime.reset();

    const { secondsLeft = Infinity } = turnTime;
    this.secondsLeft = secondsLeft <= COUNTED_SECONDS ? secondsLeft : awayTime.secondsLeft;
    this.holdUp =
      isAway || (isTimed && isCard)
        ? { seat, isAway, canEnd: isTimed, isLong: cardTime.hasEnded }
        : undefined;
  }
}
