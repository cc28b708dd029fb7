import type { Point } from '../../boards/format/definition';
import { range } from '../../core/lists';
import type { BoardView, CellView, TileView } from './board-view';
import type { Grid } from './grid';

/** A cell where it lies on a grid. */
export interface CellScenery extends Omit<CellView, 'tile'> {
  readonly tile: TileView | undefined;
  /** The way on. */
  readonly arrow: string;
  readonly turns: boolean;
}

export interface Flight {
  readonly start: number;
  readonly from: Point;
  readonly to: Point;
}

export interface Scenery {
  readonly cells: readonly CellScenery[];
  readonly flights: readonly Flight[];
  /** From cell to cell; a lane's has its owner's colour. */
  readonly roads: readonly { from: number; to: number; owner?: number }[];
  /** Whether rows lie side by side, as on a board of squares. */
  readonly dense: boolean;
  /** Whether it is one track for single pieces, with room beside it. */
  readonly lone: boolean;
}

const ARROWS = ['↖↑↗', '←·→', '↙↓↘'];

export function arrowBetween(from: Point, to: Point): string {
  return ARROWS[Math.sign(to.y - from.y) + 1][Math.sign(to.x - from.x) + 1];
}

export function createScenery(board: BoardView, grid: Grid): Scenery {
  const { shape, tiles, branches } = board;
  const { points } = grid;
  const nextOnTrack = (cell: number): number =>
    shape.loop ? (cell + 1) % shape.length : Math.min(cell + 1, shape.length - 1);
  const branching = new Map(branches.map(({ from, to }) => [from, to]));

  const cells = board.cells.map((view, cell): CellScenery => {
    const shared = cell < shape.length;
    const next = branching.get(cell) ?? (shared ? nextOnTrack(cell) : cell);
    const arrow = arrowBetween(points[cell], points[next]);
    const bends = shared && (cell === 0 || arrow !== arrowBetween(points[cell - 1], points[cell]));
    const tile = view.tile === undefined ? undefined : tiles[view.tile];
    return { ...view, tile, arrow, turns: bends || branching.has(cell) };
  });

  /** Whether the track runs right beneath a cell without leading there. */
  const hasWallBelow = (cell: number): boolean => {
    const below = grid.cellAt(points[cell].x, points[cell].y + 1);
    if (below === undefined || below >= shape.length) return false;
    return nextOnTrack(cell) !== below && nextOnTrack(below) !== cell;
  };
  const track = range(shape.length);
  const dense = track.filter(hasWallBelow).length > shape.length / 3;
  return {
    cells,
    flights: board.flights.map(({ start, from, to }) => ({
      start,
      from: points[from],
      to: points[to],
    })),
    roads: [
      ...track.map((from) => ({ from, to: nextOnTrack(from) })),
      ...branches.map(({ start, from, to }) => ({ from, to, owner: start })),
    ],
    dense,
    lone: !dense && board.routes.length === 1 && board.pieces === 1,
  };
}
