import type { Pace } from '../../storage/settings';
import type { Shot } from './animation';

/** How long things take at each pace, against the normal one. */
export const TEMPO: Readonly<Record<Pace, number>> = {
  manual: 1,
  normal: 1,
  fast: 0.3,
  instant: 0,
};

const BOT_PAUSE_MS = 420;

/** How long a computer waits before it acts. At the manual pace, it waits for a key. */
export function botPause(pace: Pace): number | undefined {
  return pace === 'manual' ? undefined : BOT_PAUSE_MS * TEMPO[pace];
}

export interface ReelSettings {
  /** Zero shows nothing but the pictures that wait for a key. */
  readonly tempo: number;
  holds(shot: Shot): boolean;
}

/** Plays shots one after another, and stops at those that wait for a key. */
export class Reel {
  private shots: readonly Shot[] = [];
  private index = 0;

  constructor(private readonly settings: () => ReelSettings) {}

  /** Undefined once all have been shown. */
  get current(): Shot | undefined {
    return this.shots.at(this.index);
  }

  get held(): boolean {
    const { current } = this;
    return current !== undefined && this.settings().holds(current);
  }

  load(shots: readonly Shot[]): void {
    this.shots = shots;
    this.index = -1;
    this.next();
  }

  delay(): number | undefined {
    return this.current && !this.held ? this.current.ms * this.settings().tempo : undefined;
  }

  next(): void {
    this.index++;
    if (this.settings().tempo === 0) this.hurry();
  }

  /** A key: on from a picture that waits, or else past the animation. */
  skip(): void {
    if (this.held) this.next();
    else this.hurry();
  }

  private hurry(): void {
    while (this.current && !this.held) this.index++;
  }
}
