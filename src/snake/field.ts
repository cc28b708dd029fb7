/** Clockwise, so that a direction's opposite is two places on. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
}

/** The inside of a level, without its frame. Cells are numbered row by row. */
export interface SnakeLevel {
  readonly width: number;
  readonly height: number;
  readonly walls: readonly boolean[];
  readonly head: number;
  readonly heading: Direction;
  readonly length: number;
}

/** What lies beyond a solid edge or inside a wall. */
export const WALL = -1;

export interface Field {
  readonly level: SnakeLevel;
  readonly wrap: boolean;
  /** At cell × 4 + the direction's place in DIRECTIONS: the next cell, or WALL. */
  readonly neighbours: Int32Array;
  /** The cells that the snake can get to, in order. Food appears nowhere else. */
  readonly floor: readonly number[];
}

export function createField(level: SnakeLevel, wrap: boolean): Field {
  const { width, height, walls } = level;
  const neighbours = new Int32Array(width * height * 4).fill(WALL);
  for (let cell = 0; cell < width * height; cell++) {
    OFFSETS.forEach(([dx, dy], way) => {
      const x = (cell % width) + dx;
      const y = Math.floor(cell / width) + dy;
      if (!wrap && (x < 0 || y < 0 || x >= width || y >= height)) return;
      const next = ((y + height) % height) * width + ((x + width) % width);
      if (!walls[next] && next !== cell) neighbours[cell * 4 + way] = next;
    });
  }
  const reached = new Set([level.head]);
  for (const cell of reached) {
    for (const next of neighbours.subarray(cell * 4, cell * 4 + 4)) {
      if (next !== WALL) reached.add(next);
    }
  }
  return { level, wrap, neighbours, floor: [...reached].sort((a, b) => a - b) };
}

export function neighbour(field: Field, cell: number, direction: Direction): number {
  return field.neighbours[cell * 4 + DIRECTIONS.indexOf(direction)];
}

/** The direction from a cell to one next to it. */
export function directionTo(field: Field, from: number, to: number): Direction | undefined {
  return DIRECTIONS.find((_, way) => field.neighbours[from * 4 + way] === to);
}

/** An empty level of another size, with the head where it was as far as there is room. */
export function resizeLevel(level: SnakeLevel, width: number, height: number): SnakeLevel {
  const x = Math.min(level.head % level.width, width - 2);
  const y = Math.min(Math.floor(level.head / level.width), height - 2);
  const walls = new Array<boolean>(width * height).fill(false);
  return { ...level, width, height, walls, head: y * width + x };
}
