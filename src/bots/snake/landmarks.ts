import { clamp } from '../../core/lists';
import type { Random } from '../../core/random';
import { WALL, type Field } from '../../snake/field';

const LANDMARKS = 64;
/** No further landmark is measured in a step once so many cells have been. */
const CELLS_A_STEP = 10_000;
/** A lead of so many steps makes a food safe. */
const CLEAR_LEAD = 3;

/** Cells spread over the floor, which stand for the places where the next food may appear. */
export class Landmarks {
  /** For each landmark, the steps to it from every cell, round the walls. */
  private readonly distances: Uint16Array[] = [];

  constructor(
    private readonly field: Field,
    private readonly random: Random,
  ) {}

  /** Measures a few more, so that a large field does not hold up one step. */
  survey(): void {
    const { floor } = this.field;
    const { distances } = this;
    for (let work = 0; work < CELLS_A_STEP && distances.length < LANDMARKS; work += floor.length) {
      // One from each stretch of the floor, in an order that is spread out from the first few on.
      const stretch = (distances.length * 27) % LANDMARKS;
      const place = Math.floor(((stretch + this.random()) / LANDMARKS) * floor.length);
      distances.push(this.measure(floor[place]));
    }
  }

  /** How much better one cell is placed for the next food than another. */
  advantage(cell: number, other: number): number {
    let total = 0;
    for (const steps of this.distances)
      total += clamp(steps[other] - steps[cell], -CLEAR_LEAD, CLEAR_LEAD);
    return total;
  }

  /** The steps between two cells, at least: exact if a landmark lies beyond either of them. */
  between(cell: number, other: number): number {
    let most = 0;
    for (const steps of this.distances) most = Math.max(most, Math.abs(steps[other] - steps[cell]));
    return most;
  }

  private measure(landmark: number): Uint16Array {
    const { neighbours, level } = this.field;
    // Counted from 1, which leaves 0 for the cells not yet reached.
    const steps = new Uint16Array(level.walls.length);
    const queue = [landmark];
    steps[landmark] = 1;
    for (const cell of queue) {
      for (let way = 0; way < 4; way++) {
        const next = neighbours[cell * 4 + way];
        if (next === WALL || steps[next] > 0) continue;
        steps[next] = steps[cell] + 1;
        queue.push(next);
      }
    }
    return steps;
  }
}
