import type { Point, RaceDefinition } from '../../boards/format/definition';
import { contains, rect, type Rect, type Size } from '../../terminal/geometry';
import type { Style } from '../../terminal/surface';
import { drawSprite } from '../canvas/sprite';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { iconSprite, LEAST_ICON } from './icons';
import { captionOf } from './tile-signs';
import { tileGlyph } from './tokens';

/** The characters beside the track, which signs take as they are put up. */
class Verge {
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

/** Signs beside the track: its ends, what tiles do, pictures too large for their cells, numbers. */
export function drawCallouts(
  map: BoardMap,
  looks: Looks,
  definition: RaceDefinition,
  shown: readonly number[],
): void {
  const { theme, messages } = looks;
  const { canvas, plan } = map;
  const { points } = plan.grid;
  const { cells } = plan.scenery;
  const { shape, board } = definition;
  const verge = new Verge(map);
  const write = (cell: number, text: string, style: Style, mayTouch = false): void => {
    const size = { width: theme.ruler.width(text), height: 1 };
    const spot =
      verge.claim(points[cell], size) ??
      (mayTouch ? verge.claim(points[cell], size, true) : undefined);
    if (spot) canvas.text(spot.x, spot.y, text, style);
  };
  const common = shown.filter((cell) => cells[cell].owner === undefined);

  const laps = Math.round(board.routes[0].cells.length / shape.length);
  for (const cell of common) {
    const { role } = cells[cell];
    const { race } = messages;
    if (role === 'start') write(cell, race.start, theme.strong, true);
    if (role === 'finish')
      write(cell, shape.loop ? race.laps(laps) : race.finish, theme.strong, true);
  }

  for (const cell of shown) {
    const { goalOf } = cells[cell];
    if (goalOf === undefined) continue;
    const { color, glyph } = definition.seats[goalOf];
    const whose = theme.needsLetters ? `${theme.glyph(glyph, '')} ` : '';
    write(cell, whose + messages.race.finish, theme.ink(color), true);
  }

  for (const cell of common) {
    const { tile, icon, linksTo, arrow } = cells[cell];
    if (!tile || tile.safe) continue;
    const ink = theme.ink(tile.color);
    if (linksTo !== undefined) {
      if (!plan.pictured && plan.cell.width < 3)
        write(cell, theme.ruler.narrowed(`→${linksTo}`), ink, true);
      continue;
    }
    const caption = theme.ruler.narrowed(captionOf(tile, messages));
    const glyph = tileGlyph(tile, looks).trim();
    const isInCell =
      plan.icons !== 'inside' && theme.ruler.width(glyph + caption) <= map.tileSize.width;
    const words =
      plan.icons === 'inside' &&
      glyph !== caption &&
      Math.min(map.tileSize.width, map.tileSize.height) === LEAST_ICON
        ? `${glyph} ${caption}`
        : caption;
    if (caption && !isInCell && (plan.icons === 'inside' || glyph !== caption))
      write(cell, words, ink);
    if (!icon || plan.icons !== 'beside') continue;
    const sprite = iconSprite(icon, plan.cell.width + 2, arrow);
    const spot = verge.claim(points[cell], {
      width: sprite.length,
      height: (sprite.length + 1) / 2,
    });
    if (!spot) continue;
    // The pixel that its rows have to spare parts it from the track.
    const isBelow = spot.y * 2 === map.tile(points[cell]).y + map.tileSize.height;
    const middle = {
      x: spot.x + (sprite.length >> 1),
      y: spot.y * 2 + (sprite.length >> 1) + Number(isBelow),
    };
    drawSprite(canvas, sprite, middle, { color: theme.shades(tile.color).vivid, fade: 0.42 });
  }

  const cellsHaveNumbers =
    plan.cell.width > 2 && (plan.pictured || !definition.document.look?.plain);
  if (shape.loop || (cellsHaveNumbers && shape.length <= 10 ** (plan.cell.width - 1))) return;
  for (const cell of common)
    if (cell % 10 === 0 && cells[cell].role === 'plain') write(cell, String(cell), theme.dim);
}
