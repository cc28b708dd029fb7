import type { Clock } from '../core/tick-loop';

/** Longer than the gap between taps or a late turn of the snake, and shorter than reading takes. */
export const QUIET_MS = 400;
/** Before a key that cannot be taken back, such as one that shows an answer: longer than slow taps. */
export const LONG_QUIET_MS = 1200;

/** Keeps keys that were meant for the last screen from acting on one that came up by itself. */
export class KeyGate {
  quietMs = QUIET_MS;
  private opensAt: number | undefined;
  private refused = 0;

  constructor(private readonly clock: Clock) {}

  get closed(): boolean {
    return this.opensAt !== undefined && this.clock.now() < this.opensAt;
  }

  /** Whether so many keys in a row were kept out that the game must seem frozen. */
  get isHammered(): boolean {
    return this.refused * this.quietMs >= 4 * QUIET_MS;
  }

  close(quietMs: number): void {
    this.quietMs = quietMs;
    this.opensAt = this.clock.now() + quietMs;
  }

  /** Whether a key may pass. One that may not starts the wait again. */
  admits(): boolean {
    this.refused = this.closed ? this.refused + 1 : 0;
    if (!this.closed) return true;
    this.close(this.quietMs);
    return false;
  }
}
