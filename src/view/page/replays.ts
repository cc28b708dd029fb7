import { clamp } from '../../core/lists';
import type { SnakeMatch } from '../../match/snake-match';
import { lastCardShot, shotsOf } from '../race/drawn-card';
import type { Hindsight } from '../race/hindsight';
import { LiveOdds } from '../race/live-odds';
import { betterMove, momentAt, momentsView } from '../race/moments-view';
import { BETWEEN_ACTIONS_MS } from '../race/reel';
import { snakeView } from '../snake/snake-view';
import { FRAME_MS } from '../timeline';
import type { EndAction } from './actions';
import type { PageErrands } from './errands';
import { snakeMoment } from './live-duel';
import type { PageView, ReplayView } from './page-view';
import { oddsWords, raceMoment } from './race-moment';
import { ShotQueue } from './shot-queue';

/** Plays a finished game back to one page. */
export abstract class Replay {
  readonly queue?: ShotQueue;
  position = 0;
  protected speed = 1;
  protected isPlaying = false;
  private stop: (() => void) | undefined;

  constructor(
    protected readonly errands: PageErrands,
    private readonly length: number,
  ) {}

  abstract view(): PageView;

  wind({ position, isPlaying, speed }: Extract<EndAction, { type: 'wind' }>): void {
    [this.isPlaying, this.speed] = [isPlaying, speed];
    if (position !== undefined) {
      this.position = clamp(position, 0, this.length);
      this.queue?.cut();
    }
    this.plan();
  }

  close(): void {
    this.stop?.();
  }

  /** Until the next `advance`. */
  protected abstract delay(): number;
  protected abstract advance(): void;

  protected get controls(): ReplayView {
    const { position, length, isPlaying, speed } = this;
    return { position, length, isPlaying, speed };
  }

  private plan(): void {
    this.stop?.();
    this.isPlaying &&= this.position < this.length || this.queue?.card !== undefined;
    this.errands.changed();
    if (!this.isPlaying) return;
    this.stop = this.errands.clock.after(Math.max(FRAME_MS, this.delay()), () => {
      this.advance();
      this.plan();
    });
  }
}

export class RaceReplay extends Replay {
  override readonly queue = new ShotQueue(this.errands.clock, () => 1 / this.speed);
  private readonly owner = new AbortController();
  private readonly odds: LiveOdds;
  private chances: PageView['odds'];

  constructor(
    errands: PageErrands,
    private readonly hindsight: Hindsight,
  ) {
    super(errands, hindsight.match.history.length);
    this.odds = new LiveOdds(errands, hindsight.match, this.owner.signal);
    if (hindsight.waitsToBeAsked && hindsight.isJudged) this.odds.toggle();
  }

  override close(): void {
    super.close();
    this.owner.abort();
  }

  view(): PageView {
    const { hindsight, position: count } = this;
    const { messages } = this.errands;
    // In passing they would be a flicker.
    const key = this.isPlaying ? undefined : momentAt(hindsight, count);
    const shot = key?.kind === 'card' ? lastCardShot(hindsight.match, count) : this.queue.card;
    const offer = key?.kind === 'mistake' ? betterMove(hindsight, key.mistake) : undefined;
    this.chances = oddsWords(this.odds.after(shot ? count - 1 : count), this.chances);
    return {
      moment: raceMoment(hindsight.match, { count, shot, offer }, messages),
      odds: this.chances,
      replay: { ...this.controls, moments: momentsView(hindsight, count, key, messages) },
    };
  }

  protected delay(): number {
    return this.queue.msLeft + (this.queue.card ? 0 : BETWEEN_ACTIONS_MS / this.speed);
  }

  protected advance(): void {
    const { match } = this.hindsight;
    if (this.queue.card) this.queue.runOn();
    else this.queue.load(match, this.position + 1, shotsOf(match, this.position++));
  }
}

export class DuelReplay extends Replay {
  constructor(
    errands: PageErrands,
    private readonly match: SnakeMatch,
  ) {
    super(errands, match.state.steps);
  }

  view(): PageView {
    const { match, position } = this;
    const view = snakeView(match, match.stateAt(position), this.errands);
    const stepMs = this.isPlaying ? this.delay() : undefined;
    return { step: { ...snakeMoment(match, view), stepMs }, replay: this.controls };
  }

  protected delay(): number {
    return this.match.stepMs(this.match.stateAt(this.position)) / this.speed;
  }

  protected advance(): void {
    this.position++;
  }
}
