import { WALL } from '../../snake/field';
import type { Snake } from '../../snake/state';
import { LaneSearch, UNREACHED } from './lane-search';
import type { Lanes } from './lanes';
import { Trail } from './trail';

// Both found by trying values on the default field.
/** What a step on the way to the next food counts for, against one on the way to this one. */
const FORESIGHT = 1.5;
/** The steps charged for food in a cut-off cell: this × the snake's length × its share of the field. */
const CUT_OFF_COST = 4;
const MAX_DETOURS = 30;

interface Outlook {
  /** The steps to this food and, weighted, those expected to the next. */
  readonly score: number;
  /** Whether any free cell is cut off by the body. */
  readonly cutsOff: boolean;
}

/**
 * Plans the way to the next food. Going straight there may leave free cells behind the body, so
 * it also tries filling those first, and takes the way that is best for this food and the next.
 */
export class LanePlanner {
  private readonly detoured: Trail;
  private readonly trial: Trail;
  private readonly search: LaneSearch;
  private readonly isFood: Uint8Array;
  private readonly isCutOff: Uint8Array;

  constructor(private readonly lanes: Lanes) {
    this.detoured = new Trail(lanes);
    this.trial = new Trail(lanes);
    this.search = new LaneSearch(lanes);
    this.isFood = new Uint8Array(lanes.round.length);
    this.isCutOff = new Uint8Array(lanes.round.length);
  }

  /** The cells up to the next food; undefined if the snake does not lie in these lanes. */
  plan(snake: Snake, foods: readonly number[]): number[] | undefined {
    const { detoured, trial, isFood } = this;
    if (!detoured.follow(snake)) return undefined;
    isFood.fill(0);
    for (const food of foods) isFood[food] = 1;
    const detour: number[] = [];
    let best: number[] = [];
    let bestScore = Infinity;
    for (let tries = 0; tries <= MAX_DETOURS && detour.length < bestScore; tries++) {
      trial.copy(detoured);
      const path = detour.slice();
      this.travel(trial, isFood, path);
      const { score, cutsOff } = this.outlook(path.length);
      if (score < bestScore) [best, bestScore] = [path, score];
      const before = detour.length;
      if (cutsOff) this.travel(detoured, this.isCutOff, detour);
      if (detour.length === before) break;
    }
    return best;
  }

  /** Judges where the trial snake has ended up, and marks the cells that it has cut off. */
  private outlook(steps: number): Outlook {
    const { trial, search, isCutOff } = this;
    const { floor } = this.lanes;
    search.run(trial, 'frozen', undefined);
    isCutOff.fill(0);
    const cutOffCost = (CUT_OFF_COST * trial.length ** 2) / floor.length;
    let total = 0;
    let cutsOff = false;
    for (const cell of floor) {
      if (trial.holds(cell)) continue;
      if (search.arrival[cell] === UNREACHED) isCutOff[cell] = 1;
      cutsOff ||= isCutOff[cell] === 1;
      total += isCutOff[cell] ? trial.length / 2 + cutOffCost : search.arrival[cell];
    }
    return {
      score: steps + (FORESIGHT * total) / Math.max(1, floor.length - trial.length),
      cutsOff,
    };
  }

  /** Moves a snake to the nearest goal, or to food on the way there, and adds to its path. */
  private travel(trail: Trail, goals: Uint8Array, path: number[]): void {
    const { isFood, search, lanes } = this;
    let route: number[] = [];
    while (!isFood[trail.head] && !goals[trail.head] && path.length < lanes.floor.length * 2) {
      if (route.length === 0) {
        let goal = search.run(trail, 'moving', goals);
        if (goal === WALL) goal = search.run(trail, 'awaited', goals);
        if (goal === WALL) return;
        route = search.pathTo(goal);
      }
      let next = route.pop() ?? WALL;
      // The search overlooks the path's own trail, and may count on waiting. The rules do not.
      if (!trail.allows(next, isFood[next] === 1)) {
        next = next === lanes.round[trail.head] ? lanes.leave[trail.head] : lanes.round[trail.head];
        route = [];
      }
      trail.moveTo(next, isFood[next] === 1);
      path.push(next);
    }
  }
}
