import { DIRECTIONS, opposite, WALL, type Field } from '../../snake/field';
import type { Snake } from '../../snake/state';

/** A set of directions, with a bit for each place in DIRECTIONS. */
export type Ways = number;

export function hasWay(ways: Ways, way: number): boolean {
  return (ways & (1 << way)) !== 0;
}

/**
 * Spreads breadth first from snakes' heads, through the cells that are free by the time a head
 * gets there. Each cell goes to the first to reach it. The work grows with the cells visited and
 * the snakes' lengths, never with the size of the field.
 */
export class Flood {
  /** These three hold for the cells of the latest spread. */
  readonly owner: Uint8Array;
  readonly distance: Int32Array;
  /** The first moves of the shortest paths to a cell. */
  readonly ways: Uint8Array;
  /** All the cells marked or reached so far, as a measure of effort. */
  work = 0;
  private readonly freeIn: Int32Array;
  private readonly seenIn: Int32Array;
  private readonly queue: Int32Array;
  private snakes: readonly Snake[] = [];
  private spreads = 0;
  private reached = 0;

  constructor(private readonly field: Field) {
    const cells = field.level.walls.length;
    this.owner = new Uint8Array(cells);
    this.distance = new Int32Array(cells);
    this.ways = new Uint8Array(cells);
    this.freeIn = new Int32Array(cells);
    this.seenIn = new Int32Array(cells);
    this.queue = new Int32Array(cells);
  }

  /** Puts these snakes on the field in place of the last ones. */
  lay(snakes: readonly Snake[]): void {
    if (snakes === this.snakes) return;
    const { freeIn } = this;
    for (const { body } of this.snakes) for (const cell of body) freeIn[cell] = 0;
    for (const { body, coiled } of snakes) {
      for (let index = 0; index < body.length; index++)
        freeIn[body[index]] = body.length + coiled - index;
      this.work += body.length;
    }
    this.snakes = snakes;
  }

  /** The cell that a move leads to, or WALL if the move is a reversal or sure to crash. */
  exit(seat: number, way: number): number {
    const { body, heading } = this.snakes[seat];
    const cell = this.field.neighbours[body[0] * 4 + way];
    const isShut = cell === WALL || this.freeIn[cell] > 1 || DIRECTIONS[way] === opposite(heading);
    return isShut ? WALL : cell;
  }

  /** The moves that are not sure to crash. */
  exits(seat: number): number[] {
    return [0, 1, 2, 3].filter((way) => this.exit(seat, way) !== WALL);
  }

  /** Visits cells, nearest first, and returns the one that `stops` it. Earlier seats win ties. */
  spread(seats: readonly number[], stops: (cell: number) => boolean, first: Ways = 15): number {
    const { queue, owner, distance, ways, freeIn } = this;
    const { neighbours } = this.field;
    this.spreads++;
    this.reached = 0;
    for (const seat of seats) {
      for (let way = 0; way < 4; way++) {
        const cell = this.exit(seat, way);
        if (cell !== WALL && hasWay(first, way)) this.reach(cell, seat, 1, 1 << way);
      }
    }
    for (let index = 0; index < this.reached; index++) {
      const cell = queue[index];
      if (stops(cell)) return cell;
      const steps = distance[cell] + 1;
      for (let way = 0; way < 4; way++) {
        const next = neighbours[cell * 4 + way];
        if (next !== WALL && freeIn[next] <= steps)
          this.reach(next, owner[cell], steps, ways[cell]);
      }
    }
    return WALL;
  }

  /** The first moves towards a snake's nearest food; none if it can reach none. */
  waysToFood(seat: number, foods: readonly number[]): Ways {
    const food = this.spread([seat], (cell) => foods.includes(cell));
    return food === WALL ? 0 : this.ways[food];
  }

  private reach(cell: number, seat: number, steps: number, ways: Ways): void {
    if (this.seenIn[cell] !== this.spreads) {
      this.seenIn[cell] = this.spreads;
      this.owner[cell] = seat;
      this.distance[cell] = steps;
      this.ways[cell] = ways;
      this.queue[this.reached++] = cell;
      this.work++;
    } else if (this.owner[cell] === seat && this.distance[cell] === steps) this.ways[cell] |= ways;
  }
}
