import { WALL } from '../../snake/field';
import type { Snake } from '../../snake/state';
import type { Lanes } from './lanes';

const NEVER = -1_000_000;

/** A snake on lanes, as the time at which its head was last on each cell and in each block. */
export class Trail {
  readonly cellTime: Int32Array;
  readonly blockTime: Int32Array;
  head = 0;
  now = 0;
  length = 0;

  constructor(readonly lanes: Lanes) {
    this.cellTime = new Int32Array(lanes.round.length);
    this.blockTime = new Int32Array(lanes.round.length);
  }

  /** Takes on a snake's shape, and tells whether that shape keeps to the lanes. */
  follow({ body, coiled }: Snake): boolean {
    this.cellTime.fill(NEVER);
    this.blockTime.fill(NEVER);
    this.length = body.length + coiled;
    this.now = -body.length;
    this.moveTo(body[body.length - 1], false);
    let inLane = true;
    for (let index = body.length - 2; index >= 0; index--) {
      inLane &&= this.allows(body[index], true);
      this.moveTo(body[index], false);
    }
    return inLane;
  }

  copy(other: Trail): void {
    this.cellTime.set(other.cellTime);
    this.blockTime.set(other.blockTime);
    this.head = other.head;
    this.now = other.now;
    this.length = other.length;
  }

  holds(cell: number): boolean {
    return this.cellTime[cell] > this.now - this.length;
  }

  /** Whether the head may move to a cell. While it eats, the tail stays where it is. */
  allows(next: number, eats: boolean): boolean {
    const { lanes, head } = this;
    const tailTime = this.now - this.length + 1;
    // The body can only be on the next cell round if it came into the block by this side.
    const mustReturn = this.cellTime[lanes.round[head]] > tailTime;
    if (next === lanes.round[head]) return !mustReturn;
    if (next !== lanes.leave[head] || next === WALL) return false;
    return mustReturn || this.blockTime[lanes.block[next]] <= tailTime - (eats ? 1 : 0);
  }

  moveTo(next: number, eats: boolean): void {
    this.head = next;
    this.cellTime[next] = this.blockTime[this.lanes.block[next]] = ++this.now;
    if (eats) this.length++;
  }
}
