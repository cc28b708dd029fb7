import type { IBuffer, IBufferCell } from '@xterm/xterm';
import { lineWidth, SHADES } from './cell-shapes';
import type { Grid } from './fit';
import { Glyphs } from './glyphs';
import { paletteColor } from './palette';

/** What a cell without colours of its own gets, as CSS. */
export interface Defaults {
  readonly page: string;
  readonly text: string;
}

interface Cell {
  readonly char: string;
  readonly columns: number;
  readonly ink: string;
  readonly paper: string;
  readonly bold: boolean;
  readonly dim: boolean;
  readonly underline: boolean;
}

const DIM = 0.5;

const css = (color: number, isRgb: boolean): string =>
  `#${(isRgb ? color : paletteColor(color)).toString(16).padStart(6, '0')}`;

function read(cell: IBufferCell, { page, text }: Defaults): Cell {
  const fg = cell.isFgDefault() ? text : css(cell.getFgColor(), cell.isFgRGB());
  const bg = cell.isBgDefault() ? page : css(cell.getBgColor(), cell.isBgRGB());
  return {
    char: cell.getChars().trim(),
    columns: cell.getWidth(),
    ink: cell.isInverse() ? bg : fg,
    paper: cell.isInverse() ? fg : bg,
    bold: cell.isBold() !== 0,
    dim: cell.isDim() !== 0,
    underline: cell.isUnderline() !== 0,
  };
}

const isSame = (a: Cell, b: Cell): boolean =>
  a.char === b.char &&
  a.ink === b.ink &&
  a.paper === b.paper &&
  a.bold === b.bold &&
  a.dim === b.dim &&
  a.underline === b.underline;

/** Paints a terminal's buffer on a canvas. xterm's own DOM leaves blocks and lines to the font. */
export class Painter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly glyphs: Glyphs;
  private readonly shown: (readonly Cell[] | undefined)[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly grid: Grid,
  ) {
    canvas.width = grid.columns * grid.cell.width;
    canvas.height = grid.rows * grid.cell.height;
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser cannot draw on a canvas.');
    this.pen = pen;
    this.glyphs = new Glyphs(pen, grid.cell);
  }

  /** Only the rows that have changed. */
  paint(buffer: IBuffer, defaults: Defaults): void {
    const { columns, rows } = this.grid;
    const scratch = buffer.getNullCell();
    for (let row = 0; row < rows; row++) {
      const line = buffer.getLine(buffer.baseY + row);
      const cells = Array.from({ length: columns }, (_, column) =>
        read(line?.getCell(column, scratch) ?? buffer.getNullCell(), defaults),
      );
      if (this.shown[row]?.every((cell, column) => isSame(cell, cells[column]))) continue;
      this.shown[row] = cells;
      this.paintRow(cells, row * this.grid.cell.height);
    }
  }

  private paintRow(cells: readonly Cell[], y: number): void {
    const { pen, glyphs } = this;
    const { width, height } = this.grid.cell;
    const line = lineWidth(this.grid.cell);
    // A tall letter must leave nothing in a row that is not painted again.
    pen.save();
    pen.beginPath();
    pen.rect(0, y, cells.length * width, height);
    pen.clip();
    cells.forEach(({ paper, columns }, column) => {
      pen.fillStyle = paper;
      pen.fillRect(column * width, y, columns * width, height);
    });
    cells.forEach(({ char, columns, ink, bold, dim, underline }, column) => {
      if (!char && !underline) return;
      pen.fillStyle = ink;
      pen.globalAlpha = (SHADES[char] ?? 1) * (dim ? DIM : 1);
      if (char) glyphs.of(char, columns, bold)(column * width, y);
      if (underline) pen.fillRect(column * width, y + height - line, columns * width, line);
    });
    pen.restore();
    glyphs.forgetFont();
  }
}
