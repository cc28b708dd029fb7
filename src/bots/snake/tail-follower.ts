import type { Random } from '../../core/random';
import { DIRECTIONS, neighbour, opposite, WALL, type Field } from '../../snake/field';
import type { Snake, SnakeState } from '../../snake/state';

const FAR = 0x3fffffff;
/** Rounds of the field without food, after which a risky way to it beats circling for ever. */
const PATIENCE = 6;
/** The share of the floor from which the snake has to follow its tail closely. */
const CROWDED = 0.9;

/**
 * Steers on any field: to the nearest food if the tail can still be reached from there, and
 * otherwise the long way round to the tail. It cannot promise to fill the field.
 */
export class TailFollower {
  /** In how many steps each cell can be entered. */
  private readonly freeIn: Int32Array;
  private readonly distance: Int32Array;
  private readonly previous: Int32Array;
  private readonly queue: Int32Array;
  private hungry = 0;
  private eaten = 0;

  constructor(
    private readonly field: Field,
    private readonly random: Random,
  ) {
    const cells = field.level.walls.length;
    this.freeIn = new Int32Array(cells);
    this.distance = new Int32Array(cells);
    this.previous = new Int32Array(cells);
    this.queue = new Int32Array(cells);
  }

  /** The next cell for a snake; `preferred` if that is safe. WALL if there is no way out. */
  next(state: SnakeState, seat: number, preferred: readonly number[] = []): number {
    const snake = state.snakes[seat];
    const rival = state.snakes.find((other) => other !== snake);
    this.hungry = snake.eaten === this.eaten ? this.hungry + 1 : 0;
    this.eaten = snake.eaten;
    const exits = this.exits(snake, rival);
    const slack = (path: readonly number[]): number => this.slackAfter(path, snake, state, rival);

    const wanted = preferred.find((cell) => exits.includes(cell) && slack([cell]) > 0);
    if (wanted !== undefined) return wanted;
    const path = this.pathToFood(snake, rival, state.foods);
    const desperate = this.hungry > PATIENCE * this.field.floor.length;
    const fills = snake.body.length + 1 === this.field.floor.length && path.length === 1;
    // The path is planned afresh at every step, so its first step must be safe by itself too.
    const isSafe = (): boolean => slack(path) > 0 && slack([path[0]]) > 0;
    if (exits.includes(path[0]) && (desperate || fills || isSafe())) return path[0];

    // Some chance in the choice keeps the snake out of loops that never pass the food.
    const noise = this.hungry > this.field.floor.length ? this.field.floor.length : 1;
    const scores = exits.map((cell) => {
      const room = slack([cell]);
      return room > 0 ? room + this.random() * noise : room;
    });
    return exits[scores.indexOf(Math.max(...scores))] ?? WALL;
  }

  /**
   * The cells that do not kill at once. Beside a rival, it prefers those that the rival cannot take
   * now, and that lead on to a cell which it cannot take next either.
   */
  private exits(snake: Snake, rival: Snake | undefined): number[] {
    this.mark(snake.body, snake.coiled, rival);
    const around = (cell: number, steps: number): number[] =>
      DIRECTIONS.map((way) => neighbour(this.field, cell, way)).filter(
        (next) => next !== WALL && this.freeIn[next] <= steps,
      );
    const behind = neighbour(this.field, snake.body[0], opposite(snake.heading));
    const open = around(snake.body[0], 1).filter((cell) => cell !== behind);
    if (!rival) return open;
    const contested = around(rival.body[0], 2);
    const contestedNext = [...contested, ...contested.flatMap((cell) => around(cell, 3))];
    const uncontested = open.filter((cell) => !contested.includes(cell));
    const roomy = uncontested.filter((cell) =>
      around(cell, 2).some((next) => !contestedNext.includes(next)),
    );
    return [roomy, uncontested].find((cells) => cells.length > 0) ?? open;
  }

  private pathToFood(snake: Snake, rival: Snake | undefined, foods: readonly number[]): number[] {
    this.mark(snake.body, snake.coiled, rival);
    const behind = neighbour(this.field, snake.body[0], opposite(snake.heading));
    if (behind !== WALL) this.freeIn[behind] = Math.max(2, this.freeIn[behind]);
    const { goal } = this.explore(snake.body[0], (cell) => foods.includes(cell));
    const path: number[] = [];
    for (let cell = goal; cell !== WALL && cell !== snake.body[0]; cell = this.previous[cell])
      path.push(cell);
    return path.reverse();
  }

  /** After a path: the steps to where the tail has been or, if it is out of reach, a negative measure of the room left. */
  private slackAfter(
    path: readonly number[],
    snake: Snake,
    state: SnakeState,
    rival: Snake | undefined,
  ): number {
    const meals = path.filter((cell) => state.foods.includes(cell)).length;
    const length = snake.body.length + snake.coiled + meals;
    const body = path.toReversed().concat(snake.body).slice(0, length);
    // Food may appear on the way and hold the tail back, so a step is kept in hand while it can be.
    const margin = length < this.field.floor.length * CROWDED ? 1 : 0;
    this.mark(body, length - body.length + margin, rival);
    const { goal, reached } = this.explore(body[0], (cell) => this.freeIn[cell] > 0);
    return goal === WALL ? reached - this.field.floor.length : this.distance[goal];
  }

  private mark(body: readonly number[], coiled: number, rival: Snake | undefined): void {
    const { freeIn } = this;
    freeIn.fill(0);
    // Where a rival goes is unknown, so it is not counted on to make way.
    if (rival) for (const cell of rival.body) freeIn[cell] = FAR;
    for (let index = 0; index < body.length; index++)
      freeIn[body[index]] = body.length + coiled - index;
  }

  /** Searches breadth first through the cells that are free by the time the head gets there. */
  private explore(
    start: number,
    isGoal: (cell: number) => boolean,
  ): { goal: number; reached: number } {
    const { distance, previous, queue, freeIn } = this;
    const { neighbours } = this.field;
    distance.fill(FAR);
    distance[start] = 0;
    queue[0] = start;
    let reached = 1;
    for (let index = 0; index < reached; index++) {
      const cell = queue[index];
      for (let way = 0; way < 4; way++) {
        const next = neighbours[cell * 4 + way];
        if (next === WALL || distance[next] !== FAR || freeIn[next] > distance[cell] + 1) continue;
        distance[next] = distance[cell] + 1;
        previous[next] = cell;
        if (isGoal(next)) return { goal: next, reached };
        queue[reached++] = next;
      }
    }
    return { goal: WALL, reached };
  }
}
