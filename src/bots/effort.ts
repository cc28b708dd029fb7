import type { Action } from '../race/action';
import { apply } from '../race/apply';
import { flattenEffect } from '../race/effect';
import type { RaceEvent } from '../race/events';
import type { RaceGame } from '../race/game';
import { memoized } from '../race/memoized';
import type { RaceState } from '../race/state';

/** So many effects run in the time of one plain action. */
const EFFECTS_PER_ACTION = 16;

/** What the game's longest effect costs to run. */
const tileCost = memoized(({ rules, routes }: RaceGame): number => {
  const effects = new Set([rules.landOnOpponent]);
  for (const { tiles } of new Set(routes)) for (const tile of tiles) effects.add(tile?.effect);
  let longest = 0;
  for (const effect of effects)
    if (effect) longest = Math.max(longest, flattenEffect(effect).length);
  return longest / EFFECTS_PER_ACTION;
});

/**
 * Counts what a computer spends on looking ahead, in plain actions tried. It is work, not time, so
 * every machine plays alike.
 */
export class Effort {
  spent = 0;
  private limit = Infinity;

  constructor(private readonly game: RaceGame) {}

  /** Allows so much more work from now on. */
  allow(work: number): void {
    this.limit = this.spent + work;
  }

  get exhausted(): boolean {
    return this.spent > this.limit;
  }

  /** Whether there is enough left to try so many options. */
  affords(options: number): boolean {
    return this.spent + options <= this.limit;
  }

  /** The state after an action, which is paid for. */
  apply(state: RaceState, action: Action): RaceState {
    const events = this.game.rules.chain ? [] : undefined;
    const next = apply(this.game, state, action, events);
    this.payFor(events);
    return next;
  }

  /** Pays for an action. A chain fires several tiles and looks back over them, hence the square. */
  payFor(events: readonly RaceEvent[] = []): void {
    let tiles = 0;
    for (const event of events) if (event.type === 'tile') tiles++;
    this.spent += 1 + Math.max(1, tiles) * tileCost(this.game) + tiles ** 2 / 64;
  }
}
