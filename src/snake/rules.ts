import { neighbour, opposite, WALL, type Direction } from './field';
import { Snake, snakeState, type SnakeGame, type SnakeState } from './state';

/** Where the next food can appear, each cell as likely as the others. */
export function freeCells(game: SnakeGame, state: SnakeState): number[] {
  const taken = new Uint8Array(game.field.level.walls.length);
  for (const { body } of state.snakes) for (const cell of body) taken[cell] = 1;
  for (const cell of state.foods) taken[cell] = 1;
  return game.field.floor.filter((cell) => !taken[cell]);
}

export function placeFood(game: SnakeGame, state: SnakeState, cell: number): SnakeState {
  return snakeState(game, state.snakes, [...state.foods, cell], state.steps);
}

/** Moves every snake one cell at the same moment. A reversal is ignored. */
export function step(game: SnakeGame, state: SnakeState, wishes: readonly Direction[]): SnakeState {
  const moved = state.snakes.map((snake, index) => advance(game, state, snake, wishes[index]));
  const snakes = moved.map((snake, index) => {
    if (!crashes(snake, index, moved, state.snakes)) return snake;
    const before = state.snakes[index];
    return new Snake(before.body, snake.heading, before.coiled, before.eaten, true);
  });
  const ate = snakes.some((snake, index) => snake.eaten > state.snakes[index].eaten);
  const foods = ate
    ? state.foods.filter((food) => snakes.every(({ body }) => body[0] !== food))
    : state.foods;
  return snakeState(game, snakes, foods, state.steps + 1);
}

function advance(game: SnakeGame, state: SnakeState, snake: Snake, wish: Direction): Snake {
  const heading = wish === opposite(snake.heading) ? snake.heading : wish;
  const head = neighbour(game.field, snake.body[0], heading);
  const eats = state.foods.includes(head);
  const uncoils = !eats && snake.coiled > 0;
  const body = [head].concat(snake.body);
  if (!eats && !uncoils) body.pop();
  return new Snake(body, heading, snake.coiled - +uncoils, snake.eaten + +eats, false);
}

function crashes(
  { body }: Snake,
  index: number,
  moved: readonly Snake[],
  before: readonly Snake[],
): boolean {
  const head = body[0];
  if (head === WALL || body.includes(head, 1)) return true;
  return moved.some(
    (other, at) =>
      at !== index &&
      (other.body.includes(head) ||
        // Two snakes of length one would otherwise pass through each other.
        (head === before[at].body[0] && other.body[0] === before[index].body[0])),
  );
}
