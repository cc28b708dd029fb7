export interface Clock {
  /** Milliseconds on a scale that never runs backwards. */
  now(): number;
  /** Calls back once after `delay` milliseconds; returns what cancels the call. */
  after(delay: number, callback: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Number(process.hrtime.bigint() / 1000n) / 1000,
  after(delay, callback) {
    const timer = setTimeout(callback, delay);
    return () => clearTimeout(timer);
  },
};

/** Something that moves by itself. */
export interface Ticker {
  /** Milliseconds from one tick to the next, or undefined while nothing moves. */
  tickDelay(): number | undefined;
  tick(): void;
}

/**
 * The one loop behind everything that moves. Each tick is timed from when the previous one was
 * due, so the rate does not drift; after a stall it starts afresh instead of catching up.
 */
export class TickLoop {
  private cancel: (() => void) | undefined;
  private scheduledDelay: number | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly ticker: Ticker,
  ) {}

  /** Call after anything that may have changed the ticker's delay. */
  update(): void {
    if (this.ticker.tickDelay() === this.scheduledDelay) return;
    this.stop();
    this.schedule(this.clock.now());
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.scheduledDelay = undefined;
  }

  private schedule(from: number): void {
    const delay = this.ticker.tickDelay();
    if (delay === undefined) return;
    const now = this.clock.now();
    const stalled = now - from > delay / 2;
    const due = (stalled ? now : from) + delay;
    this.scheduledDelay = delay;
    this.cancel = this.clock.after(Math.max(0, Math.round(due - now)), () => {
      this.ticker.tick();
      this.stop();
      this.schedule(due);
    });
  }
}
