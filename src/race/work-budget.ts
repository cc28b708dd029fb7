import { allEffects, type RaceBoard } from './board';
import { traitsOf } from './effect';
import type { RaceEvent } from './events';

/** Counts work in effects run, so that no board, however contrived, can hang a check. */
export class WorkBudget {
  constructor(private left: number) {}

  get spent(): boolean {
    return this.left < 0;
  }

  spend(work: number): void {
    this.left -= work;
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
