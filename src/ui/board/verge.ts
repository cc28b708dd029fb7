import type { Point } from '../../boards/format/definition';
import { contains, rect, type Rect, type Size } from '../../terminal/geometry';
import type { BoardMap } from './board-map';

/** The characters beside the track, which signs take as they are put up. */
export class Verge {
  private readonly taken: Rect[] = [];

  constructor(private readonly map: BoardMap) {}

  /** Room beside a cell, such that no other cell could be meant. */
  claim(point: Point, { width, height }: Size, mayTouch = false): Rect | undefined {
    const box = this.map.tile(point);
    const middle = this.map.middle(point);
    const [top, bottom] = [box.y >> 1, (box.y + box.height + 1) >> 1];
    const y = (middle.y >> 1) - ((height - 1) >> 1);
    const centre = box.x + ((box.width - width + 1) >> 1);
    const lefts = [centre, box.x, box.x + box.width - width];
    const gap = mayTouch ? 0 : 1;
    const options: [spot: Rect, beyond: Rect][] = [
      ...lefts.flatMap((left): [Rect, Rect][] => [
        [rect(left, bottom, width, height), rect(left, bottom + height, width, gap)],
        [rect(left, top - height, width, height), rect(left, top - height - 1, width, gap)],
      ]),
      [
        rect(box.x + box.width + 1, y, width, height),
        rect(box.x + box.width + 1 + width, y, gap, height),
      ],
      [rect(box.x - 1 - width, y, width, height), rect(box.x - 2 - width, y, gap, height)],
    ];
    const [spot] =
      options.find(([each, beyond]) => this.isOpen(each) && this.isOffTrack(beyond)) ?? [];
    if (spot) this.taken.push(rect(spot.x - 1, spot.y, width + 2, height));
    return spot;
  }

  private isOpen(area: Rect): boolean {
    const { width, height } = this.map.canvas;
    const isFree = (x: number, y: number): boolean =>
      contains(rect(0, 0, width, height / 2), x, y) &&
      !this.taken.some((other) => contains(other, x, y));
    return everyCharacter(area, isFree) && this.isOffTrack(area);
  }

  private isOffTrack(area: Rect): boolean {
    const { plan, origin, tileSize } = this.map;
    const { grid, cell } = plan;
    const isClear = (x: number, y: number): boolean => {
      const [column, row] = [Math.floor(x / cell.width), Math.floor(y / cell.height)];
      const inGap = y - row * cell.height >= tileSize.height;
      return (
        inGap ||
        grid.isFree(column, row) ||
        !contains(rect(0, 0, grid.columns, grid.rows), column, row)
      );
    };
    return everyCharacter(area, (x, row) =>
      [0, 1].every((half) => isClear(x - origin.x, row * 2 + half - origin.y)),
    );
  }
}

function everyCharacter(
  { x, y, width, height }: Rect,
  test: (x: number, y: number) => boolean,
): boolean {
  for (let at = 0; at < width * height; at++)
    if (!test(x + (at % width), y + Math.floor(at / width))) return false;
  return true;
}
