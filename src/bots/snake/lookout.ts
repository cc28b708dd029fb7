import { DIRECTIONS, directionTo, neighbour, opposite, WALL, type Field } from '../../snake/field';
import { Snake } from '../../snake/state';

const NEVER = 0x3fffffff;

/** Answers where a snake can get to, by breadth-first searches that share their memory. */
export class Lookout {
  /** In how many steps each cell can be entered. */
  private readonly freeIn: Int32Array;
  private readonly distance: Int32Array;
  private readonly previous: Int32Array;
  /** The way by which each cell was entered, as its place in DIRECTIONS. */
  private readonly entry: Uint8Array;
  private readonly queue: Int32Array;

  constructor(private readonly field: Field) {
    const cells = field.level.walls.length;
    this.freeIn = new Int32Array(cells);
    this.distance = new Int32Array(cells);
    this.previous = new Int32Array(cells);
    this.entry = new Uint8Array(cells);
    this.queue = new Int32Array(cells);
  }

  /** The snake after a path on which only the last cell may hold food. */
  after(snake: Snake, path: readonly number[], foods: readonly number[]): Snake {
    const head = path[path.length - 1];
    const meals = +foods.includes(head);
    const uncoiled = Math.min(snake.coiled, path.length - meals);
    const trail = path.toReversed().concat(snake.body);
    const heading = directionTo(this.field, trail[1], head) ?? snake.heading;
    const body = trail.slice(0, snake.body.length + uncoiled + meals);
    return new Snake(body, heading, snake.coiled - uncoiled, snake.eaten + meals, false);
  }

  /** The cells that do not kill at once. */
  exits(snake: Snake): number[] {
    this.mark(snake);
    return DIRECTIONS.filter((way) => way !== opposite(snake.heading))
      .map((way) => neighbour(this.field, snake.body[0], way))
      .filter((next) => next !== WALL && this.freeIn[next] <= 1);
  }

  /** The shortest way to a cell that crosses no other food; empty if there is none. */
  wayTo(target: number, snake: Snake, foods: readonly number[]): number[] {
    this.mark(snake);
    for (const food of foods) if (food !== target) this.freeIn[food] = NEVER;
    const { goal } = this.explore(snake, (cell) => cell === target);
    const path: number[] = [];
    for (let cell = goal; cell !== WALL && cell !== snake.body[0]; cell = this.previous[cell])
      path.push(cell);
    return path.reverse();
  }

  /**
   * The steps to the tail through cells that are free now, or 0 if there is no such way. That way
   * and the body form a ring, which the snake can go round for ever: food on it only closes the gap.
   */
  stepsToTail(snake: Snake): number {
    const { body, coiled } = snake;
    const tail = body[body.length - 1];
    // Too short to be in its own way, it only needs room to turn round.
    if (body.length < 3) return this.stepsToTrail(snake, 4) > 0 ? 1 : 0;
    this.mark(snake);
    for (const cell of body) this.freeIn[cell] = NEVER;
    this.freeIn[tail] = 0;
    const { goal } = this.explore(snake, (cell) => cell === tail);
    if (goal === WALL) return 0;
    const steps = this.distance[goal];
    // A tail that is still uncoiling stands still, so there must be room to pass the time.
    return coiled === 0 || this.stepsToTrail(snake, 2 * coiled) > 0 ? steps : 0;
  }

  /**
   * The steps to a cell that the body will have left by then, or to the last of `enough` cells.
   * Failing both, a negative measure of the room that is left.
   */
  stepsToTrail(snake: Snake, enough?: number): number {
    this.mark(snake);
    const { goal, reached } = this.explore(snake, (cell, seen) =>
      enough === undefined ? this.freeIn[cell] > 0 : seen >= enough,
    );
    return goal === WALL ? reached - this.field.floor.length : this.distance[goal];
  }

  private mark({ body, coiled }: Snake): void {
    const { freeIn } = this;
    freeIn.fill(0);
    for (let index = 0; index < body.length; index++)
      freeIn[body[index]] = body.length + coiled - index;
  }

  /**
   * Searches the cells that are free by the time the head gets there. It tries straight on first,
   * so that its paths have few bends.
   */
  private explore(
    { body: [start], heading }: Snake,
    isGoal: (cell: number, seen: number) => boolean,
  ): { goal: number; reached: number } {
    const { distance, previous, entry, queue, freeIn } = this;
    const { neighbours } = this.field;
    distance.fill(NEVER);
    distance[start] = 0;
    entry[start] = DIRECTIONS.indexOf(heading);
    queue[0] = start;
    let reached = 1;
    for (let index = 0; index < reached; index++) {
      const cell = queue[index];
      for (let turn = 0; turn < 4; turn++) {
        if (turn === 2) continue;
        const way = (entry[cell] + turn) % 4;
        const next = neighbours[cell * 4 + way];
        if (next === WALL || distance[next] !== NEVER || freeIn[next] > distance[cell] + 1)
          continue;
        distance[next] = distance[cell] + 1;
        previous[next] = cell;
        entry[next] = way;
        if (isGoal(next, reached)) return { goal: next, reached };
        queue[reached++] = next;
      }
    }
    return { goal: WALL, reached };
  }
}
