import { Countdown } from '../core/countdown';
import type { Clock } from '../core/tick-loop';
import type { Drew } from '../race/events';
import { answerOf, type Answer, type Picked, type Vote } from './answers';
import type { Voter } from './table';

/** Without a countdown, the others have so long after a team's first vote, and after half of them. */
export const LAST_CALL_SECONDS = { first: 30, half: 10 };

export interface PollParts {
  readonly clock: Clock;
  /** Those who are waited for. */
  awaited(): readonly Voter[];
  ticked(): void;
  ranOut(): void;
}

/** Gathers what people pick on one card, for as long as they are given. */
export class Poll {
  private readonly votes = new Map<object, Vote>();
  private readonly countdown: Countdown;
  private time: { key: string; seconds: number } | undefined;
  private left: number | undefined;

  constructor(
    readonly drew: Drew,
    private readonly parts: PollParts,
    /** Of the countdown; 0 for none. */
    seconds: number,
  ) {
    if (seconds > 0) this.allow('countdown', seconds);
    this.countdown = new Countdown(parts.clock, {
      tick: () => {
        this.left = this.countdown.secondsLeft;
        parts.ticked();
      },
      end: () => {
        this.left = 0;
        parts.ranOut();
      },
    });
  }

  get answer(): Answer {
    const votes = [...this.votes.values()];
    // People at one keyboard have no names of their own.
    return { picked: answerOf(this.drew.seat, votes), votes: votes.filter(({ name }) => name) };
  }

  get isComplete(): boolean {
    const { given, of } = this.turnout;
    return this.ownVotes > 0 && given === of;
  }

  /** Of those who are waited for. */
  get turnout(): { given: number; of: number } {
    const awaited = this.parts.awaited();
    return { given: awaited.filter(({ id }) => this.votes.has(id)).length, of: awaited.length };
  }

  /** While time is running out. */
  get timeLeft(): { seconds: number; of: number } | undefined {
    return this.time && { seconds: this.left ?? 0, of: this.time.seconds };
  }

  pickOf({ id }: Voter): Picked | undefined {
    return this.votes.get(id)?.picked;
  }

  /** A vote is final. Returns whether it was taken. */
  vote({ id, name, seat }: Voter, picked: Picked): boolean {
    if (this.votes.has(id)) return false;
    this.votes.set(id, { name, seat, picked });
    if (seat !== this.drew.seat || ['countdown', 'closing'].includes(this.time?.key ?? ''))
      return true;
    const team = this.parts.awaited().filter((voter) => voter.seat === seat);
    const key = this.ownVotes * 2 >= team.length ? 'half' : 'first';
    if (key !== this.time?.key)
      this.allow(key, Math.min(LAST_CALL_SECONDS[key], this.left ?? Infinity));
    return true;
  }

  /** Leaves one second, in which the screens hand in what has been selected. */
  closeSoon(): void {
    this.allow('closing', 1);
  }

  keepTime(isRunning: boolean): void {
    if (isRunning && this.time) this.countdown.run(this.time.key, this.time.seconds);
    else this.countdown.pause();
  }

  private allow(key: string, seconds: number): void {
    [this.time, this.left] = [{ key, seconds }, seconds];
  }

  private get ownVotes(): number {
    return [...this.votes.values()].filter(({ seat }) => seat === this.drew.seat).length;
  }
}
