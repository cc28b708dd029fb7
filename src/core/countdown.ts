import type { Clock } from './tick-loop';

/** Whole seconds that run out, and that can stand still meanwhile. */
export class Countdown {
  private left = 0;
  private key: string | undefined;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly on: { tick?(): void; end(): void },
  ) {}

  /** While it runs. */
  get secondsLeft(): number | undefined {
    return this.cancel && this.left;
  }

  get hasEnded(): boolean {
    return this.key !== undefined && this.left === 0;
  }

  /** Goes on with what `key` names, or starts afresh if that is something else than before. */
  run(key: string, seconds: number): void {
    if (key !== this.key) {
      this.pause();
      [this.key, this.left] = [key, seconds];
    }
    if (this.left > 0) this.cancel ??= this.clock.after(1000, () => this.tick());
  }

  pause(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  reset(): void {
    this.pause();
    this.key = undefined;
  }

  private tick(): void {
    this.cancel = undefined;
    if (--this.left === 0) return this.on.end();
    this.cancel = this.clock.after(1000, () => this.tick());
    this.on.tick?.();
  }
}
