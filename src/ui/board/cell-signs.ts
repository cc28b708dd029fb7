import type { Rect } from '../../terminal/geometry';
import type { BoardView, TileView } from '../../view/board/board-view';
import type { CellScenery } from '../../view/board/scenery';
import { drawSprite } from '../canvas/sprite';
import type { Looks } from '../shell/scene';
import { rowsWithin, type BoardMap } from './board-map';
import { colorOf } from './cell-faces';
import { iconSprite } from './icons';
import { tileGlyph } from './tokens';

/** A narrower tile has no corner free beside its picture. */
export const LEAST_FOR_CORNER = 7;

/** Writes and draws what stands on cells: a note, a picture, a glyph, a number or the way on. */
export class CellSigns {
  private readonly board: BoardView;

  constructor(
    private readonly map: BoardMap,
    private readonly looks: Looks,
  ) {
    this.board = map.plan.board;
  }

  /** Whether a line's plain cells show their own numbers. */
  get areNumbered(): boolean {
    const { plan } = this.map;
    const { shape, plainGlyph } = this.board;
    const showsPlainGlyph = plainGlyph !== undefined && !plan.pictured;
    return (
      !shape.loop &&
      !showsPlainGlyph &&
      plan.cell.width > Math.max(2, String(shape.length - 1).length)
    );
  }

  /** A tile's glyph with what it does, such as "☆-6", if its cell shows that. */
  captioned(cell: number): string | undefined {
    const { theme } = this.looks;
    const { plan, tileSize } = this.map;
    const { tile, linksTo, owner } = plan.scenery.cells[cell];
    if (!tile || owner !== undefined || (plan.icons === 'inside' && linksTo === undefined))
      return undefined;
    // One tile may hold both ladders and snakes.
    const hasOwnWay = linksTo !== undefined && /^[↑↓]$/.test(tile.glyph);
    const glyph = hasOwnWay
      ? theme.ruler.narrowed(this.linkArrow(cell, linksTo))
      : tileGlyph(tile, this.looks).trim();
    const caption = String(linksTo ?? theme.ruler.narrowed(tile.caption));
    const text = caption === glyph ? glyph : glyph + caption;
    // Without tints, only a blank parts it from the next cell's number.
    return theme.ruler.width(text) <= tileSize.width - Number(!theme.hasTints) ? text : undefined;
  }

  draw(cell: number): void {
    const { map } = this;
    const { canvas, plan } = map;
    const { theme } = this.looks;
    const scenery = plan.scenery.cells[cell];
    const rows = rowsWithin(map.tile(plan.grid.points[cell]));
    if (this.drawNote(scenery, rows)) return;
    if (scenery.role === 'finish' && scenery.owner === undefined) {
      const chequers = theme.ruler.narrowed('▚').repeat(rows.width);
      for (let y = 0; !theme.hasPixels && y < rows.height; y++)
        canvas.text(rows.x, rows.y + y, chequers);
      return;
    }
    const hasPicture = this.drawPicture(cell, rows);
    const numberOnTop =
      !this.board.shape.loop && rows.height >= (plan.scenery.dense ? 2 : map.apart ? 4 : 3);
    if (numberOnTop && (!hasPicture || rows.height >= 5))
      canvas.text(rows.x + Number(map.apart), rows.y, String(cell).slice(-rows.width), theme.dim);
    const isDrawn =
      hasPicture || (plan.pictured && (scenery.linksTo ?? scenery.goalOf) !== undefined);
    if (!isDrawn) this.drawWords(cell, numberOnTop && rows.height === 2 ? 1 : 0, numberOnTop);
  }

  /** Where a ladder or a snake leads, on top of its picture. */
  drawDestination(cell: number): void {
    const { canvas, plan } = this.map;
    const scenery = plan.scenery.cells[cell];
    const text = scenery.linksTo !== undefined && this.captioned(cell);
    if (!text || !scenery.tile) return;
    const rows = rowsWithin(this.map.tile(plan.grid.points[cell]));
    const x = rows.x + rows.width - canvas.theme.ruler.width(text);
    canvas.text(x, rows.y + rows.height - 1, text, {
      ...canvas.theme.cell(scenery.tile.color),
      bold: true,
    });
  }

  /** Up for a ladder and down for a snake, unless its picture runs the other way. */
  private linkArrow(from: number, to: number): string {
    const { grid, pictured } = this.map.plan;
    const descent = grid.points[to].y - grid.points[from].y;
    if (pictured && descent * (to - from) > 0) return '→';
    return to > from ? '↑' : '↓';
  }

  private drawNote({ note, tile }: CellScenery, rows: Rect): boolean {
    const { theme } = this.looks;
    if (!note || rows.height < 2) return false;
    const lines = theme.ruler.wrap(note, rows.width - 1);
    // Half a word reads worse than the tile's sign. Chinese may break anywhere.
    const words = note.match(/[^\s\u2e80-\uffff]+/g) ?? [];
    // A tile that does more than speak keeps its glyph, in a row below the words.
    const height = rows.height - Number(tile?.hasEffect === true);
    if (lines.length > height || theme.ruler.widest(words) >= rows.width) return false;
    if (tile?.hasEffect) this.drawCornerGlyph(tile, rows);
    const top = rows.y + ((height - lines.length) >> 1);
    lines.forEach((line, row) =>
      this.map.canvas.text(rows.x + ((rows.width - theme.ruler.width(line)) >> 1), top + row, line),
    );
    return true;
  }

  /** With the tile's glyph in a corner, which ties it to the legend. */
  private drawPicture(cell: number, rows: Rect): boolean {
    const { map } = this;
    const { canvas, plan, tileSize } = map;
    const { theme } = canvas;
    const { tile, owner, linksTo, arrow } = plan.scenery.cells[cell];
    const size = Math.min(tileSize.width, tileSize.height);
    const isPlain =
      !tile || owner !== undefined || linksTo !== undefined || (tile.safe && size < 7);
    if (isPlain || plan.icons !== 'inside') return false;
    const sprite = iconSprite(tile.icon, size > 7 ? size - 2 : size, arrow);
    drawSprite(canvas, sprite, map.middle(plan.grid.points[cell]), {
      color: theme.shades(tile.color).vivid,
      fade: 0.33,
    });
    if (tileSize.width >= LEAST_FOR_CORNER) this.drawCornerGlyph(tile, rows);
    return true;
  }

  private drawCornerGlyph(tile: TileView, rows: Rect): void {
    const { canvas, apart } = this.map;
    const { theme } = canvas;
    const glyph = tileGlyph(tile, this.looks).trim();
    const left = rows.x + rows.width - theme.ruler.width(glyph) - Number(apart);
    canvas.text(left, rows.y + rows.height - 1, glyph, { ...theme.cell(tile.color), bold: true });
  }

  private drawWords(cell: number, below: number, numberOnTop: boolean): void {
    const { map } = this;
    const { theme } = this.looks;
    const { width } = map.tileSize;
    const scenery = map.plan.scenery.cells[cell];
    const { role, tile, goalOf } = scenery;
    const color = goalOf === undefined ? colorOf(map, cell) : this.board.starts[goalOf].color;
    const glyph = tile ? tileGlyph(tile, this.looks).trim() : '';
    const words =
      this.captioned(cell) ??
      this.ownWords(scenery, glyph) ??
      (glyph || this.plainWords(cell, numberOnTop));
    const text = theme.ruler.take(words, width);
    // Without tints, brackets are all that shows a cell of a loop.
    const bracketed =
      !theme.hasTints && this.board.shape.loop && theme.ruler.width(text) + 2 <= width;
    const stands = role === 'start' || role === 'finish' || tile?.safe;
    const ink = color === undefined ? theme.palette.dim : theme.cell(color).fg;
    const style = { fg: stands && theme.hasTints ? undefined : ink, bold: stands || glyph !== '' };
    map.write(map.plan.grid.points[cell], bracketed ? `[${text}]` : text, style, below);
  }

  /** For a cell that belongs to a seat. Its letter shows only where its colour would not do. */
  private ownWords(
    { role, owner, tile, turns, goalOf, arrow }: CellScenery,
    glyph: string,
  ): string | undefined {
    const { theme } = this.looks;
    const star = theme.glyph('★', '*');
    if (owner === undefined) return goalOf === undefined ? undefined : glyph + star;
    const letter = theme.needsLetters
      ? theme.glyph(this.board.starts[owner].glyph, '').toLowerCase()
      : '';
    if (role === 'finish' || goalOf !== undefined) return (glyph || letter) + star;
    const { start } = this.board.signs;
    if (role === 'start' && !letter && theme.ruler.width(start) <= this.map.tileSize.width)
      return start;
    if (glyph) return letter + glyph;
    const way = theme.ruler.narrowed(arrow);
    if (theme.hasTints || role === 'start') return letter + way;
    return !tile && this.map.tileSize.width < 4 ? way : !tile || turns ? letter + way : letter;
  }

  private hasRoomForNumber(cell: number): boolean {
    const { cell: size, grid } = this.map.plan;
    const { x, y } = grid.points[cell];
    const neighbours = [cell - 1, cell + 1].filter((other) => grid.points[other]);
    const spare = size.width - String(cell).length;
    const runsIntoCaption =
      spare < 2 &&
      neighbours.some((other) => grid.points[other].x === x - 1 && this.captioned(other));
    // Cells of a row and a half would show their numbers in pairs.
    const isUneven =
      size.height % 2 === 1 &&
      y % 2 === 1 &&
      neighbours.every((other) => grid.points[other].x === x);
    if (runsIntoCaption || isUneven) return false;
    return this.areNumbered || (cell % 5 === 0 && size.width > 2 && spare >= 0);
  }

  private plainWords(cell: number, numberOnTop: boolean): string {
    const { theme } = this.looks;
    const { plan } = this.map;
    const { shape, plainGlyph } = this.board;
    const { role, turns } = plan.scenery.cells[cell];
    const arrow = theme.ruler.narrowed(plan.scenery.cells[cell].arrow);
    if (turns || role === 'start' || shape.loop) return arrow;
    if (numberOnTop) return plan.scenery.dense ? '' : arrow;
    if (this.hasRoomForNumber(cell)) return String(cell);
    if (plainGlyph !== undefined && !plan.pictured) return theme.glyph(plainGlyph, '.');
    return cell % 3 === 0 ? arrow : theme.ruler.narrowed('·');
  }
}
