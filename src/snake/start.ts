import { DIRECTIONS, neighbour, opposite, WALL, type Direction, type Field } from './field';
import { Snake, snakeState, type SnakeGame, type SnakeState } from './state';

/** A snake with its body straight behind it. What would lie in a wall starts coiled up. */
function layOut(field: Field, head: number, heading: Direction, taken: readonly number[]): Snake {
  const body = [head];
  const ahead = neighbour(field, head, heading);
  while (body.length < Math.min(field.level.length, field.floor.length - 1)) {
    const cell = neighbour(field, body[body.length - 1], opposite(heading));
    if (cell === WALL || cell === ahead || body.includes(cell) || taken.includes(cell)) break;
    body.push(cell);
  }
  return new Snake(body, heading, field.level.length - body.length, 0, false);
}

/** The free cells straight ahead, counted up to `enough`. */
function runway(field: Field, snake: Snake, taken: readonly number[], enough: number): number {
  let cell = snake.body[0];
  for (let free = 0; free < enough; free++) {
    cell = neighbour(field, cell, snake.heading);
    if (cell === WALL || taken.includes(cell)) return free;
  }
  return enough;
}

/** The second snake starts opposite the first, or as near to there as it has room to move. */
function rival(field: Field, first: Snake): Snake | undefined {
  const { width, height } = field.level;
  const mirrored = width * height - 1 - first.body[0];
  const distance = (cell: number): number =>
    Math.abs((cell % width) - (mirrored % width)) +
    Math.abs(Math.floor(cell / width) - Math.floor(mirrored / width));
  const taken = [...first.body, neighbour(field, first.body[0], first.heading)];
  const cells = field.floor.filter((cell) => !taken.includes(cell));
  cells.sort((a, b) => distance(a) - distance(b));
  for (const enough of [3, 1]) {
    for (const cell of cells) {
      for (const heading of [opposite(first.heading), ...DIRECTIONS]) {
        const snake = layOut(field, cell, heading, taken);
        if (runway(field, snake, taken, enough) === enough) return snake;
      }
    }
  }
  return undefined;
}

function firstSnake(field: Field): Snake {
  return layOut(field, field.level.head, field.level.heading, []);
}

export function hasRoomForTwo(field: Field): boolean {
  return rival(field, firstSnake(field)) !== undefined;
}

export function initialSnakeState(game: SnakeGame): SnakeState {
  const first = firstSnake(game.field);
  const second = game.players > 1 ? rival(game.field, first) : undefined;
  return snakeState(game, second ? [first, second] : [first], [], 0);
}
