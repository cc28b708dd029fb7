import type { Style } from '../../terminal/surface';
import type { TileView } from '../../view/board/board-view';
import { drawSprite } from '../canvas/sprite';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { LEAST_FOR_CORNER, type CellSigns } from './cell-signs';
import { iconSprite } from './icons';
import { tileGlyph } from './tokens';
import { Verge } from './verge';

/** Signs beside the track: its ends, what tiles do, pictures too large for their cells, numbers. */
export function drawCallouts(
  map: BoardMap,
  looks: Looks,
  signs: CellSigns,
  shown: readonly number[],
): void {
  const { theme } = looks;
  const { canvas, plan } = map;
  const { points } = plan.grid;
  const { cells } = plan.scenery;
  const { board } = plan;
  const verge = new Verge(map);
  const write = (cell: number, text: string, style: Style, mayTouch = false): void => {
    const size = { width: theme.ruler.width(text), height: 1 };
    const spot =
      verge.claim(points[cell], size) ??
      (mayTouch ? verge.claim(points[cell], size, true) : undefined);
    if (spot) canvas.text(spot.x, spot.y, text, style);
  };
  const common = shown.filter((cell) => cells[cell].owner === undefined);

  for (const cell of common) {
    const { role } = cells[cell];
    if (role === 'start') write(cell, board.signs.start, theme.strong, true);
    if (role === 'finish') write(cell, board.signs.end, theme.strong, true);
  }

  for (const cell of shown) {
    const { goalOf } = cells[cell];
    if (goalOf === undefined) continue;
    const { color, glyph } = board.starts[goalOf];
    const whose = theme.needsLetters ? `${theme.glyph(glyph, '')} ` : '';
    write(cell, whose + board.signs.finish, theme.ink(color), true);
  }

  // Then the colour ties a picture to the legend, and a glyph beside it would only be litter.
  const isToldByColor = (tile: TileView): boolean =>
    !theme.needsLetters &&
    board.tiles.every((other) => other === tile || other.color !== tile.color);
  for (const cell of common) {
    const { tile, linksTo, arrow } = cells[cell];
    if (!tile || tile.safe) continue;
    const glyph = tileGlyph(tile, looks).trim();
    const caption = theme.ruler.narrowed(linksTo === undefined ? tile.caption : `→${linksTo}`);
    const isUnsaid = caption !== '' && caption !== glyph && signs.captioned(cell) === undefined;
    const lacksGlyph =
      plan.icons === 'inside' &&
      linksTo === undefined &&
      map.tileSize.width < LEAST_FOR_CORNER &&
      !isToldByColor(tile);
    const words = `${lacksGlyph ? glyph : ''} ${isUnsaid ? caption : ''}`.trim();
    if (words) write(cell, words, theme.ink(tile.color), linksTo !== undefined);
    if (linksTo !== undefined || plan.icons !== 'beside') continue;
    const sprite = iconSprite(tile.icon, plan.cell.width + 2, arrow);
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
    drawSprite(canvas, sprite, middle, { color: theme.shades(tile.color).vivid, fade: 0.5 });
  }

  if (board.shape.loop || plan.cell.width > 2) return;
  for (const cell of common)
    if (cell % 10 === 0 && cells[cell].role === 'plain') write(cell, String(cell), theme.dim);
}
