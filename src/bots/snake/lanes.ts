import { neighbour, WALL, type Direction, type Field } from '../../snake/field';

/**
 * The field as 2×2 blocks of one-way lanes. From any cell the snake either goes on round its
 * block or leaves for the next one. If it enters only blocks that its body does not touch, and
 * otherwise returns the way it came, it outlines a tree and can never be trapped.
 */
export interface Lanes {
  readonly round: Int32Array;
  /** WALL where there is no block to leave for. */
  readonly leave: Int32Array;
  readonly block: Int32Array;
  readonly floor: readonly number[];
}

type Ways = readonly (readonly [round: Direction, leave: Direction])[];

// For the top left, top right, bottom left and bottom right cell of a block.
const CLOCKWISE: Ways = [
  ['right', 'up'],
  ['down', 'right'],
  ['up', 'left'],
  ['left', 'down'],
];
const ANTICLOCKWISE: Ways = [
  ['down', 'left'],
  ['left', 'up'],
  ['right', 'down'],
  ['up', 'right'],
];

/** The lanes in both senses of rotation; none if the floor does not divide into blocks. */
export function lanesOf(field: Field): Lanes[] {
  const { width, height } = field.level;
  if (width % 2 !== 0 || height % 2 !== 0) return [];
  const both = [CLOCKWISE, ANTICLOCKWISE].map((ways) => layLanes(field, ways));
  return field.floor.every((cell) => both[0].round[cell] !== WALL) ? both : [];
}

function layLanes(field: Field, ways: Ways): Lanes {
  const { width, walls } = field.level;
  const table = (): Int32Array => new Int32Array(walls.length).fill(WALL);
  const lanes = { round: table(), leave: table(), block: table() };
  for (const cell of field.floor) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    lanes.block[cell] = (y - (y % 2)) * width + x - (x % 2);
    const [round, leave] = ways[(y % 2) * 2 + (x % 2)];
    lanes.round[cell] = neighbour(field, cell, round);
    lanes.leave[cell] = neighbour(field, cell, leave);
  }
  for (const cell of field.floor) {
    // On a wrapping field two cells wide, a block is its own neighbour.
    if (lanes.block[lanes.leave[cell]] === lanes.block[cell]) lanes.leave[cell] = WALL;
  }
  return { ...lanes, floor: field.floor };
}
