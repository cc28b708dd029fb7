import type { Clock } from '../core/tick-loop';

/** An allowance of `burst`, of which one comes back in each `gapMs`. It needs no timer. */
export class TokenBucket {
  private fullAt = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly burst: number,
    private readonly gapMs: number,
  ) {}

  /** Milliseconds until `cost` can be taken. */
  waitFor(cost = 1): number {
    const owed = Math.max(0, this.fullAt - this.clock.now());
    return Math.max(0, owed + (cost - this.burst) * this.gapMs);
  }

  /** Takes nothing, and returns false, if there is too little. */
  take(cost = 1): boolean {
    if (this.waitFor(cost) > 0) return false;
    this.fullAt = Math.max(this.fullAt, this.clock.now()) + cost * this.gapMs;
    return true;
  }
}
