import { clamp } from '../core/lists';
import type { Direction } from '../snake/field';
import type { SnakeMatch } from './snake-match';
import { Table, type Viewer } from './table';

/** A turn, or handing a lone snake to the autopilot and taking it back. */
export type SnakeMove = Direction | 'autopilot';

/** `cleared`: the last goal has just been reached. `between`: a round of a duel has just ended. */
type Phase = 'ready' | 'running' | 'paused' | 'countdown' | 'cleared' | 'between';

const COUNTDOWN = { from: 3, ms: 600 };
const BETWEEN_ROUNDS_MS = 2000;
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
    return ['running', 'countdown', 'between'].includes(this.phase);
  }

  get boost(): number {
    return this.nobodySteers ? BOOSTS[this.boostIndex] : 1;
  }

  /** Starts a lone snake at once, unless into a wall. Anything else is counted down to. */
  go(viewer: Viewer): boolean {
    const { match } = this;
    const may = this.phase === 'paused' ? this.allows(viewer, 'lead') : this.isHost(viewer);
    if (!may || this.moving) return true;
    const isAtOnce = this.phase === 'ready' && match.seats.length === 1;
    if (isAtOnce && match.crashesAtOnce(0)) return false;
    this.enter(isAtOnce ? 'running' : match.state.waiting === 'round' ? 'between' : 'countdown');
    return true;
  }

  /** Ends a game at its last goal, instead of going on for a best score. */
  retire(viewer: Viewer): void {
    if (this.isHost(viewer) && this.match.retire()) this.parts.save();
  }

  pause(viewer: Viewer): void {
    if (!this.allows(viewer, 'lead') || !this.moving || this.match.over) return;
    this.parts.save();
    this.enter('paused');
  }

  cover(viewer: Viewer, seat: number, isAway: boolean): void {
    if (!this.isHost(viewer) || this.match.over || this.match.isPiloted(seat) === isAway) return;
    this.match.toggleAutopilot(seat);
    this.tell();
  }

  changeBoost(viewer: Viewer, by: number): void {
    if (!this.isHost(viewer)) return;
    this.boostIndex = clamp(this.boostIndex + by, 0, BOOSTS.length - 1);
    this.enter(this.phase);
  }

  protected override get isGoing(): boolean {
    return super.isGoing && this.moving;
  }

  protected take(seat: number, move: SnakeMove): boolean {
    if (move === 'autopilot') return this.match.seats.length === 1 && this.handOver();
    return this.phase !== 'paused' && this.phase !== 'cleared' && this.match.turn(seat, move);
  }

  protected delay(): number | undefined {
    if (this.phase === 'countdown') return COUNTDOWN.ms / this.boost;
    if (this.phase === 'between') return BETWEEN_ROUNDS_MS / this.boost;
    return this.phase === 'running' ? this.stepMs * this.stepsPerTick : undefined;
  }

  protected step(): void {
    if (this.phase === 'running') this.run();
    else if (this.phase === 'between') {
      this.match.advance();
      [this.phase, this.countdown] = ['countdown', COUNTDOWN.from];
    } else if (--this.countdown === 0) this.phase = 'running';
    this.tell();
  }

  private run(): void {
    const { match } = this;
    for (let left = this.stepsPerTick; left > 0 && this.phase === 'running'; left--) {
      const wasCleared = match.isCleared;
      match.advance();
      if (match.isDue) match.stop();
      if (match.over) break;
      if (match.state.waiting === 'round') this.phase = 'between';
      else if (match.isCleared && !wasCleared) this.phase = 'cleared';
    }
    if (match.over || this.phase !== 'running') this.parts.save();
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
