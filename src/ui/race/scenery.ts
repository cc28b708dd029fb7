import type { Point, RaceDefinition, TileInfo } from '../../boards/format/definition';
import { flattenEffect } from '../../race/effect';
import type { Grid } from './grid';

/** What a cell is, apart from who stands on it. */
export interface CellScenery {
  readonly role: 'plain' | 'start' | 'finish' | 'lane';
  /** The start whose colour it has. */
  readonly owner: number | undefined;
  readonly tile: TileInfo | undefined;
  readonly linksTo: number | undefined;
  /** The way on. */
  readonly arrow: string;
  readonly turns: boolean;
  /** Whether the track runs right beneath it without leading there. */
  readonly wallBelow: boolean;
}

export interface Flight {
  readonly start: number;
  readonly from: Point;
  readonly to: Point;
}

export interface Scenery {
  readonly cells: readonly CellScenery[];
  readonly flights: readonly Flight[];
}

const ARROWS = ['↖↑↗', '←·→', '↙↓↘'];

export function arrowBetween(from: Point, to: Point): string {
  return ARROWS[Math.sign(to.y - from.y) + 1][Math.sign(to.x - from.x) + 1];
}

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** Everything drawn is read from the same routes that the rules use. */
export function createScenery(definition: RaceDefinition, grid: Grid): Scenery {
  const { board, shape, tiles, tileOwners } = definition;
  const { points } = grid;
  const infos = new Map(tiles.map((tile) => [tile.key, tile]));
  const links = new Map(tiles.flatMap((tile) => tile.links));
  const nextOnTrack = (cell: number): number =>
    shape.loop ? (cell + 1) % shape.length : Math.min(cell + 1, shape.length - 1);

  const cells = points.map((point, cell): Mutable<CellScenery> => {
    const shared = cell < shape.length;
    const arrow = shared ? arrowBetween(point, points[nextOnTrack(cell)]) : '·';
    const below = grid.cellAt(point.x, point.y + 1);
    const beside = shared && below !== undefined && below < shape.length;
    return {
      role: shared ? 'plain' : 'lane',
      owner: tileOwners.get(cell),
      tile: undefined,
      linksTo: links.get(cell),
      arrow,
      turns: shared && (cell === 0 || arrow !== arrowBetween(points[cell - 1], point)),
      wallBelow: beside && nextOnTrack(cell) !== below && nextOnTrack(below) !== cell,
    };
  });

  const flights: Flight[] = [];
  const severalStarts = board.routes.length > 1;
  board.routes.forEach((route, start) => {
    const last = route.cells.length - 1;
    route.cells.forEach((cell, step) => {
      const scenery = cells[cell];
      const tile = route.tiles[step];
      if (tile) scenery.tile = infos.get(tile.key);
      const next = route.cells[Math.min(step + 1, last)];
      // A pad, a lane, and the cell at which the lane branches off.
      if (cell >= shape.length || next >= shape.length) {
        Object.assign(scenery, {
          owner: start,
          arrow: arrowBetween(points[cell], points[next]),
          turns: true,
        });
      }
      const [first] = tile?.effect
        ? flattenEffect(tile.effect).filter(({ kind }) => kind !== 'all' && kind !== 'say')
        : [];
      if (first?.kind === 'fly')
        flights.push({ start, from: points[cell], to: points[route.cells[first.step]] });
    });
    const [startCell, finishCell] = [route.cells[0], route.cells[last]];
    Object.assign(cells[startCell], { role: 'start', owner: severalStarts ? start : undefined });
    if (!severalStarts || finishCell >= shape.length) cells[finishCell].role = 'finish';
  });
  return { cells, flights };
}
