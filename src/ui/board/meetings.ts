import { rect, type Rect } from '../../terminal/geometry';
import type { Style } from '../../terminal/surface';
import type { Theme } from '../look/theme';
import { rowsWithin, type BoardMap } from './board-map';
import type { Stack } from './stances';

/** More than so many side by side would be mere lines, so a cell that is high enough gets two rows. */
const MOST_ABREAST = 3;

function cellOf({ plan, tileSize }: BoardMap, { stance: { spot } }: Stack): Rect {
  const x = Math.round(spot.x) - ((tileSize.width - 1) >> 1);
  const y = Math.round(spot.y) - ((tileSize.height - 1) >> 1);
  return { x, y, ...plan.cell };
}

function styleOf(theme: Theme, { selected, color, arrived }: Stack): Style {
  const underline = selected || (arrived && theme.hasTints);
  return { ...theme.piece(selected ? 'white' : color), underline };
}

/** As much as fits of whose it is, which one, and how many. */
function labelOf(theme: Theme, { glyph, number, count }: Stack, columns: number): string {
  const name = number === '' || theme.needsLetters ? glyph + number : number;
  const labels = count > 1 ? [name + theme.ruler.narrowed(`×${count}`), name] : [name];
  return labels.find((label) => theme.ruler.width(label) <= columns) ?? glyph;
}

function drawStripes({ canvas }: BoardMap, band: Rect, stacks: readonly Stack[]): void {
  const { theme } = canvas;
  const rows = rowsWithin(band);
  const edge = (index: number): number => band.x + Math.round((index * band.width) / stacks.length);
  stacks.forEach((stack, index) => {
    const [x, width] = [edge(index), edge(index + 1) - edge(index)];
    const [label, style] = [labelOf(theme, stack, width), styleOf(theme, stack)];
    canvas.fill({ ...band, x, width }, style.bg ?? theme.palette.text);
    const left = x + ((width - theme.ruler.width(label)) >> 1);
    const row = rows.y + ((rows.height - 1) >> 1);
    canvas.text(left, row, label, style);
    const spare = width - theme.ruler.width(stack.lap);
    if (rows.height > 1 && spare >= 0) canvas.text(x + (spare >> 1), row + 1, stack.lap, style);
  });
}

/** Shares a cell out among those on it, and tells whether each got room for its letter. */
function drawShares(map: BoardMap, stacks: readonly Stack[]): boolean {
  const cell = cellOf(map, stacks[0]);
  const least = map.canvas.theme.ruler.widest(stacks.map(({ glyph }) => glyph));
  const abreast = Math.floor(cell.width / Math.max(1, least));
  if (stacks.length <= (cell.height < 4 ? abreast : Math.min(abreast, MOST_ABREAST))) {
    drawStripes(map, cell, stacks);
    return true;
  }
  const half = Math.ceil(stacks.length / 2);
  if (cell.height < 3 || half > abreast) return false;
  // Each half needs a whole row of characters, for which a cell of three pixels borrows a fourth.
  const middle = 2 * Math.round((cell.y + cell.height / 2) / 2);
  const top = Math.min(cell.y, middle - 2);
  const bottom = Math.max(cell.y + cell.height, middle + 2);
  drawStripes(map, { ...cell, y: top, height: middle - top }, stacks.slice(0, half));
  drawStripes(map, { ...cell, y: middle, height: bottom - middle }, stacks.slice(half));
  return true;
}

/** Whether some characters are in view and cover no cell. */
function isOpenGround({ canvas, plan, origin }: BoardMap, { x, y: row, width }: Rect): boolean {
  if (x < 0 || row < 0 || x + width > canvas.width || row * 2 >= canvas.height) return false;
  const { grid, cell } = plan;
  for (let column = x; column < x + width; column++) {
    const across = Math.floor((column - origin.x) / cell.width);
    for (const y of [row * 2, row * 2 + 1]) {
      const down = Math.floor((y - origin.y) / cell.height);
      const isInside = across >= 0 && down >= 0 && across < grid.columns && down < grid.rows;
      if (isInside && !grid.isFree(across, down)) return false;
    }
  }
  return true;
}

/** A row for so many letters that touches a cell, and where nobody could be thought to stand. */
function placeBeside(map: BoardMap, cell: Rect, width: number): Rect | undefined {
  const [above, below] = [(cell.y >> 1) - 1, (cell.y + cell.height + 1) >> 1];
  const spare = cell.width - width;
  const { y: row } = rowsWithin(cell);
  return [
    ...[above, below].flatMap((y) =>
      [spare >> 1, 0, spare].map((shift) => rect(cell.x + shift, y, width, 1)),
    ),
    rect(cell.x + cell.width, row, width, 1),
    rect(cell.x - width, row, width, 1),
  ].find((place) => isOpenGround(map, place));
}

/**
 * Several seats on one cell, and on no other. Where their letters do not fit, the cell bears the
 * board's sign for a meeting with the letters beside the track, or else their number.
 */
export function drawMeeting(map: BoardMap, stacks: readonly Stack[], together: string): void {
  const { canvas } = map;
  const { theme } = canvas;
  const { ruler } = theme;
  const cell = cellOf(map, stacks[0]);
  const place = placeBeside(map, cell, ruler.width(stacks.map(({ glyph }) => glyph).join('')));
  // The narrowest cells are as wide as the sign, and show it whenever they can.
  if ((cell.width > 2 || !place) && drawShares(map, stacks)) return;
  const style = theme.piece('white');
  const count = String(stacks.length);
  const signs = place ? [together] : [ruler.narrowed(`×${count}`)];
  const sign = signs.find((each) => ruler.width(each) <= cell.width) ?? count;
  canvas.fill(cell, style.bg ?? theme.palette.text);
  canvas.text(cell.x + ((cell.width - ruler.width(sign)) >> 1), rowsWithin(cell).y, sign, style);
  if (!place) return;
  let { x } = place;
  for (const { glyph, color } of stacks) x = canvas.text(x, place.y, glyph, theme.piece(color));
}
