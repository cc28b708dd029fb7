import { clamp } from '../core/lists';
import type { Direction } from '../snake/field';
import type { SnakeMatch } from './snake-match';
import { Table, type Viewer } from './table';

/** A turn, or handing a lone snake to the autopilot and taking it back. */
export type SnakeMove = Direction | 'autopilot';

type Phase = 'ready' | 'running' | 'paused' | 'countdown';

const COUNTDOWN = { from: 3, ms: 600 };
/** How many times faster than the game's own speed the autopilot can be watched. */
const BOOSTS = [1, 2, 4, 8, 16, 64, 256];
const SHORTEST_TICK_MS = 16;

/** Runs a game of snake. */
export class SnakeTable extends Table<SnakeMatch, SnakeMove> {
  phase: Phase = this.match.state.steps > 0 ? 'paused' : this.nobodySteers ? 'running' : 'ready';
  countdown = 0;
  private boostIndex = 0;

  get nobodySteers(): boolean {
    return this.match.seats.every((_, seat) => this.match.isPiloted(seat));
  }

  get moving(): boolean {
    return this.phase === 'running' || this.phase === 'countdown';
  }

  get boost(): number {
    return this.nobodySteers ? BOOSTS[this.boostIndex] : 1;
  }

  /** Starts the game, or counts down to the end of a pause. */
  go(viewer: Viewer): void {
    if (!this.isHost(viewer) || this.moving) return;
    this.enter(this.phase === 'ready' ? 'running' : 'countdown');
  }

  pause(viewer: Viewer): void {
    if (!this.isHost(viewer) || !this.moving || this.match.over) return;
    this.parts.save();
    this.enter('paused');
  }

  changeBoost(viewer: Viewer, by: number): void {
    if (!this.isHost(viewer)) return;
    this.boostIndex = clamp(this.boostIndex + by, 0, BOOSTS.length - 1);
    this.enter(this.phase);
  }

  protected take(seat: number, move: SnakeMove): boolean {
    if (move === 'autopilot') return this.match.seats.length === 1 && this.handOver();
    if (this.phase === 'paused' || this.match.isPiloted(seat)) return false;
    this.match.turn(seat, move);
    return true;
  }

  protected delay(): number | undefined {
    if (this.phase === 'countdown') return COUNTDOWN.ms;
    return this.phase === 'running' ? this.stepMs * this.stepsPerTick : undefined;
  }

  protected step(): void {
    const { match } = this;
    if (this.phase === 'countdown') {
      if (--this.countdown === 0) this.phase = 'running';
    } else {
      for (let left = this.stepsPerTick; left > 0 && !match.over; left--) match.advance();
      if (match.over) this.parts.save();
    }
    this.tell();
  }

  private get stepMs(): number {
    return this.match.stepMs() / this.boost;
  }

  private get stepsPerTick(): number {
    return Math.ceil(SHORTEST_TICK_MS / this.stepMs);
  }

  private enter(phase: Phase): void {
    if (phase !== this.phase) this.countdown = COUNTDOWN.from;
    this.phase = phase;
    this.tell();
    this.carryOn();
  }

  private handOver(): true {
    const takesBack = this.nobodySteers;
    // Saving first keeps the score so far as the player's own.
    if (this.match.state.steps > 0) this.parts.save();
    this.match.toggleAutopilot(0);
    this.enter(takesBack ? 'countdown' : this.phase);
    return true;
  }
}
