import type { RaceDefinition } from '../../boards/format/definition';
import type { Rgb } from '../../terminal/cell-style';
import { inLanguage } from '../../text/common/language';
import { drawSprite } from '../canvas/sprite';
import { mix } from '../look/color';
import type { Looks } from '../shell/scene';
import { rowsWithin, type BoardMap } from './board-map';
import { iconSprite, LEAST_ICON } from './icons';
import { captionOf } from './tile-signs';
import { tileGlyph } from './tokens';

/** The colour that a board gives a cell, by name. */
function colorOf({ plan }: BoardMap, { seats }: RaceDefinition, cell: number): string | undefined {
  const { owner, tile } = plan.scenery.cells[cell];
  return owner === undefined ? tile?.color : seats[owner].color;
}

function faceOf(map: BoardMap, definition: RaceDefinition, cell: number): Rgb {
  const { theme } = map.canvas;
  const { page, plain, road, text } = theme.palette;
  const { grid, scenery, pictured } = map.plan;
  const { role, linksTo } = scenery.cells[cell];
  const { x, y } = grid.points[cell];
  const color = colorOf(map, definition, cell);
  if (color === undefined || (pictured && linksTo !== undefined)) {
    if (role === 'start') return mix(page, text, 0.28);
    return map.apart ? plain[1] : [road, plain[0]][(x + y) % 2];
  }
  return theme.shades(color).tint;
}

/** A cell's shape and colour. */
export function drawCellFace(map: BoardMap, definition: RaceDefinition, cell: number): void {
  const { canvas } = map;
  const { theme } = canvas;
  const { grid, scenery } = map.plan;
  const { role, owner } = scenery.cells[cell];
  const tile = map.tile(grid.points[cell]);
  const size = Math.min(tile.width, tile.height);
  map.face(grid.points[cell], faceOf(map, definition, cell));
  if (role !== 'finish' || owner !== undefined || !theme.hasPixels) return;
  const square = size >= 8 ? 2 : 1;
  const { page, text } = theme.palette;
  for (let y = 0; y < tile.height; y++) {
    for (let x = 0; x < tile.width; x++) {
      const isLight = (Math.floor(x / square) + Math.floor(y / square)) % 2 === 0;
      canvas.dot(tile.x + x, tile.y + y, mix(page, text, isLight ? 0.7 : 0.1));
    }
  }
}

/** What stands on a cell: its note, its picture, its glyph, its number or the way on. */
export function drawCellSign(
  map: BoardMap,
  looks: Looks,
  definition: RaceDefinition,
  cell: number,
): void {
  const { canvas, plan, tileSize } = map;
  const { theme, messages } = looks;
  const { role, owner, tile, icon, note, linksTo, goalOf, arrow } = plan.scenery.cells[cell];
  const point = plan.grid.points[cell];
  const rows = rowsWithin(map.tile(point));
  const color = colorOf(map, definition, cell);
  const ink = color === undefined ? theme.dim : theme.cell(color);

  const lines =
    note && rows.height > 1
      ? theme.ruler.wrap(inLanguage(note, messages.language), rows.width - 1)
      : [];
  if (lines.length > 0 && lines.length <= rows.height) {
    const top = rows.y + ((rows.height - lines.length) >> 1);
    return lines.forEach((line, row) =>
      canvas.text(rows.x + ((rows.width - theme.ruler.width(line)) >> 1), top + row, line),
    );
  }
  if (role === 'finish' && owner === undefined) {
    const chequers = theme.ruler.narrowed('▚').repeat(rows.width);
    if (!theme.hasPixels)
      for (let y = 0; y < rows.height; y++) canvas.text(rows.x, rows.y + y, chequers);
    return;
  }

  const size = Math.min(tileSize.width, tileSize.height);
  const numberOnTop =
    definition.board.routes.length === 1 && rows.height >= (plan.scenery.dense ? 2 : 3);
  const picture = role === 'finish' && size >= 7 ? 'star' : owner === undefined ? icon : undefined;
  const hasPicture =
    picture !== undefined &&
    color !== undefined &&
    plan.icons === 'inside' &&
    linksTo === undefined;
  if (hasPicture) {
    const sprite = iconSprite(picture, size > 7 ? size - 2 : size, arrow);
    const fade = tile?.safe || role === 'finish' ? 0.5 : 0.36;
    drawSprite(canvas, sprite, map.middle(point), { color: theme.shades(color).vivid, fade });
    // A glyph of the map maker's own tells apart two tiles with one picture.
    const { glyph, icon: named } = (tile && definition.document.tiles?.[tile.key]) ?? {};
    const own =
      tile && glyph && !named && !tile.safe && size > LEAST_ICON
        ? tileGlyph(tile, looks).trim()
        : '';
    const left = rows.x + rows.width - theme.ruler.width(own) - Number(map.apart);
    canvas.text(left, rows.y + rows.height - 1, own, { ...theme.cell(color), bold: true });
  }
  if (numberOnTop && (!hasPicture || size >= 11))
    canvas.text(
      rows.x + (plan.scenery.dense ? 0 : 1),
      rows.y,
      String(cell).slice(-rows.width),
      theme.dim,
    );
  if (hasPicture || (plan.pictured && linksTo !== undefined)) return;

  const sign = tile && tileGlyph(tile, looks).trim();
  if (goalOf !== undefined) {
    const style = { ...theme.ink(definition.seats[goalOf].color), bold: true };
    const letter =
      tile && theme.needsLetters ? plainSign(map, looks, definition, cell, false).slice(0, -1) : '';
    return map.write(point, (sign || letter) + theme.glyph('★', '*'), style);
  }
  const text =
    role === 'finish'
      ? theme.glyph('★', '*')
      : sign || plainSign(map, looks, definition, cell, numberOnTop);
  const caption = tile && owner === undefined ? captionOf(tile, messages) : '';
  const linked = `${text}${linksTo ?? (caption === text ? '' : theme.ruler.narrowed(caption))}`;
  const shown =
    theme.ruler.width(linked) <= rows.width ? linked : theme.ruler.take(text, rows.width);
  const bold = Boolean(sign) || role !== 'plain';
  const style = {
    ...(tile?.safe || (role === 'start' && color === undefined) ? {} : { fg: ink.fg }),
    bold: bold && role !== 'lane',
  };
  map.write(point, shown, style, numberOnTop && rows.height === 2 ? 1 : 0);
}

function plainSign(
  map: BoardMap,
  { theme }: Looks,
  definition: RaceDefinition,
  cell: number,
  numbered: boolean,
): string {
  const { plan, tileSize } = map;
  const { role, owner, tile, turns, wallBelow } = plan.scenery.cells[cell];
  const arrow = theme.ruler.narrowed(plan.scenery.cells[cell].arrow);
  if (owner !== undefined) {
    const lettered = theme.needsLetters && (tile !== undefined || role === 'start');
    const letter = lettered ? theme.glyph(definition.seats[owner].glyph, '').toLowerCase() : '';
    return letter + arrow;
  }
  if (turns || role === 'start' || definition.shape.loop) return arrow;
  if (numbered) return plan.scenery.dense && (wallBelow || cell % 3 > 0) ? '' : arrow;
  const plain = definition.document.look?.plain;
  if (plain !== undefined && !plan.pictured) return theme.glyph(plain, '.');
  if (
    plan.cell.width > 2 &&
    String(cell).length < plan.cell.width &&
    String(cell).length <= tileSize.width
  )
    return String(cell);
  return cell % 3 === 0 ? arrow : theme.ruler.narrowed('·');
}
