import type { Clock } from '../core/tick-loop';
import type { DoorLimits } from './limits';

/** Beats steadily, and notices when the other end has been silent for too long. */
export class Pulse {
  private heardAt: number;
  private stopBeat: (() => void) | undefined;
  private stopWatch: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly limits: DoorLimits,
    private readonly on: { beat(): void; flatline(): void },
  ) {
    this.heardAt = clock.now();
    this.planBeat();
    this.watch();
  }

  hear(): void {
    this.heardAt = this.clock.now();
  }

  stop(): void {
    this.stopBeat?.();
    this.stopWatch?.();
  }

  private planBeat(): void {
    this.stopBeat = this.clock.after(this.limits.beatMs, () => {
      this.planBeat();
      this.on.beat();
    });
  }

  private watch(): void {
    const left = this.heardAt + this.limits.silenceMs - this.clock.now();
    if (left > 0) this.stopWatch = this.clock.after(Math.ceil(left), () => this.watch());
    else this.on.flatline();
  }
}
