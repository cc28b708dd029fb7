import type { Icon } from '../../boards/format/art';
import type { Point, RaceDefinition, TileInfo } from '../../boards/format/definition';
import { range } from '../../core/lists';
import { flattenEffect, type BoardText } from '../../race/effect';
import type { Grid } from './grid';
import { iconOf } from './tile-signs';

/** What a cell is, apart from who stands on it. */
export interface CellScenery {
  readonly role: 'plain' | 'start' | 'finish' | 'lane';
  /** The start whose colour it has. */
  readonly owner: number | undefined;
  readonly tile: TileInfo | undefined;
  /** The start that finishes here, on a loop without lanes. */
  readonly goalOf: number | undefined;
  readonly icon: Icon | undefined;
  readonly note: BoardText | undefined;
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

type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/** Everything drawn is read from the same routes that the rules use. */
export function createScenery(definition: RaceDefinition, grid: Grid): Scenery {
  const { board, shape, tiles, tileOwners } = definition;
  const { points } = grid;
  const infos = new Map(tiles.map((tile) => [tile.key, tile]));
  // A link leads to a step, which is a cell only where everybody goes the same way.
  const links = new Map(
    board.routes.length > 1
      ? []
      : tiles.flatMap((tile) => tile.links.map(([from, to]) => [from, board.routes[0].cells[to]])),
  );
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
      goalOf: undefined,
      icon: undefined,
      note: undefined,
      linksTo: links.get(cell),
      arrow,
      turns: shared && (cell === 0 || arrow !== arrowBetween(points[cell - 1], point)),
      wallBelow: beside && nextOnTrack(cell) !== below && nextOnTrack(below) !== cell,
    };
  });

  const flights: Flight[] = [];
  const roads: Scenery['roads'][number][] = range(shape.length).map((from) => ({
    from,
    to: nextOnTrack(from),
  }));
  const severalStarts = board.routes.length > 1;
  board.routes.forEach((route, start) => {
    const last = route.cells.length - 1;
    route.cells.forEach((cell, step) => {
      const scenery = cells[cell];
      const tile = route.tiles[step];
      const info = tile && infos.get(tile.key);
      if (info) {
        const note = definition.document.tiles?.[info.key].notes?.[cell];
        Object.assign(scenery, { tile: info, icon: iconOf(definition, info), note });
      }
      const next = route.cells[Math.min(step + 1, last)];
      // A pad, a lane, and the cell at which the lane branches off.
      if (cell >= shape.length || next >= shape.length) {
        roads.push({ from: cell, to: next, owner: start });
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
      if (first?.kind === 'goto' && first.step > 0 && !shape.loop) scenery.linksTo ??= first.step;
    });
    const [startCell, finishCell] = [route.cells[0], route.cells[last]];
    Object.assign(cells[startCell], { role: 'start', owner: severalStarts ? start : undefined });
    if (!severalStarts || finishCell >= shape.length) cells[finishCell].role = 'finish';
    else cells[finishCell].goalOf = start;
  });
  const dense = cells.filter(({ wallBelow }) => wallBelow).length > shape.length / 3;
  return {
    cells,
    flights,
    roads,
    dense,
    lone: !dense && !severalStarts && board.rules.pieces === 1,
  };
}
