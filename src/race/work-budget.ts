import { allEffects, type RaceBoard } from './board';
import { traitsOf } from './effect';
import type { RaceEvent } from './events';

/** So much of this work takes about as long as a plain roll. */
export const EFFECTS_PER_ROLL = 2;

/** Counts work in effects run, so that no board, however contrived, can hang a check. */
export class WorkBudget {
  used = 0;

  constructor(private readonly limit: number) {}

  get spent(): boolean {
    return this.used > this.limit;
  }

  spend(work: number): void {
    this.used += work;
  }

  /** Charges for one action. A chain looks back over its cells, hence the square. */
  spendOnAction(events: readonly RaceEvent[], silentWork: number): void {
    this.spend(1 + events.length + events.length ** 2 / 64 + silentWork);
  }
}

/** Roughly what an action costs in effects that leave no event. */
export function silentWork(board: RaceBoard): number {
  return allEffects(board).filter((effect) => !traitsOf(effect).loud).length / 16;
}
