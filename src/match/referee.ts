import type { Action } from '../race/action';
import { apply, endEarly } from '../race/apply';
import { flattenEffect, type Effect } from '../race/effect';
import type { RaceEvent } from '../race/events';
import type { RaceGame } from '../race/game';
import type { RaceState } from '../race/state';
import { silentWork } from '../race/work-budget';
import { GAME_LIMITS } from './limits';
import { actionText } from './notation';

/** One action with everything it caused. */
export interface Played {
  readonly before: RaceState;
  readonly action: Action;
  readonly events: readonly RaceEvent[];
  readonly after: RaceState;
  /** What the game up to here costs to replay, in effects run, and to store. */
  readonly work: number;
  readonly bytes: number;
  /** Whether the game ended here for being as long as a record can hold. */
  readonly cutOff: boolean;
  /** Who made an action that was a person's to make. A computer's own, and chance's, have none. */
  readonly by?: 'person' | 'standIn';
}

/** An effect that leaves no event takes about this share of the time of one that does. */
const SILENT = 1 / 16;

const sizeOf = (effect: Effect | undefined): number => (effect ? flattenEffect(effect).length : 0);

/** Applies actions within the limits of a game. Playing and opening both go through it. */
export class Referee {
  private readonly tileSizes = new Map<string, number>();
  private readonly meetingSize: number;
  private readonly mostSilentWork: number;

  constructor(
    private readonly game: RaceGame,
    private readonly start: RaceState,
  ) {
    const { board } = game;
    for (const tile of board.routes.flatMap(({ tiles }) => tiles)) {
      if (tile && !this.tileSizes.has(tile.key)) this.tileSizes.set(tile.key, sizeOf(tile.effect));
    }
    this.meetingSize = sizeOf(board.rules.landOnOpponent);
    this.mostSilentWork = silentWork(board);
  }

  /** What follows the `last` action. Past a limit the game is over, with the seats as they stand. */
  play(last: Played | undefined, action: Action): Played {
    const { game } = this;
    const before = last?.after ?? this.start;
    const events: RaceEvent[] = [];
    const next = apply(game, before, action, events);
    const work = (last?.work ?? 0) + this.workOf(events);
    const bytes = (last?.bytes ?? 0) + Buffer.byteLength(actionText(game, before, action)) + 1;
    const cutOff =
      next.waiting !== 'over' && (work > GAME_LIMITS.raceWork || bytes > GAME_LIMITS.actionBytes);
    const after = cutOff ? endEarly(game, next) : next;
    return { before, action, events, after, work, bytes, cutOff };
  }

  /** Only what fires is charged for. A chain looks back over its cells, hence the square. */
  private workOf(events: readonly RaceEvent[]): number {
    let [tiles, effects] = [0, 0];
    for (const event of events) {
      if (event.type === 'met') effects += this.meetingSize;
      if (event.type !== 'tile') continue;
      tiles++;
      effects += this.tileSizes.get(event.key) ?? 0;
    }
    const silent = Math.min(effects * SILENT, this.mostSilentWork);
    return 1 + events.length + tiles ** 2 / 64 + silent;
  }
}
