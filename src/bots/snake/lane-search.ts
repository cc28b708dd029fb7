import { WALL } from '../../snake/field';
import type { Lanes } from './lanes';
import type { Trail } from './trail';

/**
 * How a search treats the body: as staying where it is, as moving out of the way in time or not
 * at all, or as something that the head can wait for.
 */
export type Tail = 'frozen' | 'moving' | 'awaited';

/** Of equally short paths the cheapest is taken: one that hugs walls and body, and returns early. */
const COSTS = { goRound: 1, enterBlock: 2, shelteredSide: -1 };

export const UNREACHED = 0x3fffffff;

/** The earliest that the head can be on each cell. */
export class LaneSearch {
  /** In steps from now. */
  readonly arrival: Int32Array;
  private readonly cost: Int32Array;
  private readonly previous: Int32Array;
  // A queue of cells for each arrival time, as linked lists.
  private readonly firstEntry: Int32Array;
  private readonly nextEntry: Int32Array;
  private readonly entryCell: Int32Array;
  private entries = 0;
  private latest = 0;

  constructor(private readonly lanes: Lanes) {
    const cells = lanes.round.length;
    this.arrival = new Int32Array(cells);
    this.cost = new Int32Array(cells);
    this.previous = new Int32Array(cells);
    this.firstEntry = new Int32Array(cells * 3).fill(-1);
    this.nextEntry = new Int32Array(cells * 2 + 1);
    this.entryCell = new Int32Array(cells * 2 + 1);
  }

  /** Searches until it gets to a goal, which it returns; without goals, over the whole field. */
  run(trail: Trail, tail: Tail, goals: Uint8Array | undefined): number {
    const { arrival, firstEntry, nextEntry, entryCell } = this;
    arrival.fill(UNREACHED);
    firstEntry.fill(-1, 0, this.latest + 1);
    this.entries = this.latest = 0;
    this.reach(trail.head, WALL, 0, 0);
    for (let time = 0; time <= this.latest; time++) {
      for (let entry = firstEntry[time]; entry >= 0; entry = nextEntry[entry]) {
        const cell = entryCell[entry];
        if (arrival[cell] !== time) continue;
        if (goals && goals[cell] && time > 0) return cell;
        this.expand(trail, tail, cell, time);
      }
    }
    return WALL;
  }

  /** The cells on the way to one that the last run reached, last first. */
  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let cell = goal; this.previous[cell] !== WALL; cell = this.previous[cell]) path.push(cell);
    return path;
  }

  private expand(trail: Trail, tail: Tail, cell: number, time: number): void {
    const { round, leave, block } = this.lanes;
    // A cell that the head was on at time t can be entered again t + delay steps from now.
    const delay = trail.length - trail.now;
    const soonest = time + 1;
    const deadline = tail === 'frozen' ? 1 : soonest;
    const cost = this.cost[cell];
    const roundFree = trail.cellTime[round[cell]] + delay;
    if (roundFree <= deadline || tail === 'awaited') {
      this.reach(round[cell], cell, Math.max(soonest, roundFree), cost + COSTS.goRound);
    }
    const next = leave[cell];
    if (next === WALL) return;
    if (roundFree > deadline) return this.reach(next, cell, soonest, cost);
    const blockFree = trail.blockTime[block[next]] + delay;
    if (blockFree > deadline && tail !== 'awaited') return;
    const arrival = Math.max(soonest, blockFree);
    const sides = tail === 'frozen' ? 0 : this.shelteredSides(trail, next, arrival - delay);
    this.reach(next, cell, arrival, cost + COSTS.enterBlock + COSTS.shelteredSide * sides);
  }

  private shelteredSides(trail: Trail, entry: number, vacated: number): number {
    const { round, leave, block } = this.lanes;
    let sides = 0;
    for (let side = 0, cell = entry; side < 3; side++, cell = round[cell]) {
      if (leave[cell] === WALL || trail.blockTime[block[leave[cell]]] > vacated) sides++;
    }
    return sides;
  }

  private reach(cell: number, from: number, time: number, cost: number): void {
    const known = this.arrival[cell];
    if (time > known || (time === known && cost >= this.cost[cell])) return;
    this.cost[cell] = cost;
    this.previous[cell] = from;
    if (time === known) return;
    this.arrival[cell] = time;
    const entry = this.entries++;
    this.entryCell[entry] = cell;
    this.nextEntry[entry] = this.firstEntry[time];
    this.firstEntry[time] = entry;
    if (time > this.latest) this.latest = time;
  }
}
