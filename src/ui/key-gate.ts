import type { Clock } from '../core/tick-loop';

/** Longer than the gap between taps or a late turn of the snake, and shorter than reading takes. */
export const QUIET_MS = 400;

/** Keeps keys that were meant for the last screen from acting on one that came up by itself. */
export class KeyGate {
  private opensAt: number | undefined;

  constructor(private readonly clock: Clock) {}

  get closed(): boolean {
    return this.opensAt !== undefined && this.clock.now() < this.opensAt;
  }

  close(): void {
    this.opensAt = this.clock.now() + QUIET_MS;
  }

  /** Whether a key may pass. One that may not starts the wait again. */
  admits(): boolean {
    if (!this.closed) return true;
    this.close();
    return false;
  }
}
