import type { Clock } from '../core/tick-loop';

/** A key waits for at most this and one frame, however many screens are moving. */
const SLICE_MS = 3;

/** Frames that no key is waiting for. They take turns, and input is read between the slices. */
export class PaintQueue {
  /** Its timers join the queue when they are due. */
  readonly clock: Clock;
  private readonly waiting = new Set<() => void>();
  private isPlanned = false;

  constructor(private readonly real: Clock) {
    this.clock = {
      now: () => real.now(),
      after: (delay, callback) => {
        const work = (): void => callback();
        const stop = real.after(delay, () => this.add(work));
        return () => {
          stop();
          this.waiting.delete(work);
        };
      },
    };
  }

  /** `work` must not throw. */
  add(work: () => void): void {
    this.waiting.add(work);
    this.plan();
  }

  private plan(): void {
    if (this.isPlanned || this.waiting.size === 0) return;
    this.isPlanned = true;
    setImmediate(() => this.drain());
  }

  private drain(): void {
    const end = this.real.now() + SLICE_MS;
    for (const work of this.waiting) {
      this.waiting.delete(work);
      work();
      if (this.real.now() >= end) break;
    }
    this.isPlanned = false;
    this.plan();
  }
}
