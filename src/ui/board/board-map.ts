import type { Point } from '../../boards/format/definition';
import type { Rgb } from '../../terminal/cell-style';
import { rect, type Rect, type Size } from '../../terminal/geometry';
import type { Style } from '../../terminal/surface';
import type { BoardView } from '../../view/board/board-view';
import type { Grid } from '../../view/board/grid';
import type { Scenery } from '../../view/board/scenery';
import type { Canvas } from '../canvas/canvas';
import { roundedBox, type Spot } from '../canvas/shapes';

/** A board laid out at one size. */
export interface BoardPlan {
  readonly board: BoardView;
  readonly grid: Grid;
  readonly scenery: Scenery;
  /** One cell, in pixels: a column is one wide, and a row two high. */
  readonly cell: Size;
  /** Whether there are pixels for shapes and sprites. Otherwise the board is drawn in glyphs. */
  readonly pictured: boolean;
  /** Whether pieces are sprites. Beside a sparse track there is room for them, however small its cells. */
  readonly sprites: boolean;
  /** Where tiles have their pictures, if they have any. */
  readonly icons: 'inside' | 'beside' | undefined;
  /** In columns and rows. */
  readonly size: Size;
}

export function fits({ size }: BoardPlan, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}

/** Whether tiles have gaps between them, or form a band. */
export function isApart({ pictured, scenery, cell }: BoardPlan): boolean {
  return pictured && !scenery.dense && cell.height % 2 === 0 && cell.width >= 6;
}

/** An odd size has a middle pixel, and the pixel left over parts a tile from the next. */
const odd = (size: number): number => size - 1 + (size % 2);

/** The characters that lie wholly within some pixels. */
export function rowsWithin({ x, y, width, height }: Rect): Rect {
  const first = Math.ceil(y / 2);
  return rect(x, first, width, Math.floor((y + height) / 2) - first);
}

/** Where a board's cells lie on a canvas, wherever the view has scrolled to. */
export class BoardMap {
  /** What is painted of a cell. */
  readonly tileSize: Size;
  readonly apart: boolean;

  constructor(
    readonly canvas: Canvas,
    readonly plan: BoardPlan,
    readonly origin: Spot,
  ) {
    const { cell } = plan;
    this.apart = isApart(plan);
    this.tileSize = this.apart ? { width: odd(cell.width), height: odd(cell.height) } : cell;
  }

  shows(point: Point): boolean {
    const { x, y, width, height } = this.box(point);
    return x > -width && y > -height && x < this.canvas.width && y < this.canvas.height;
  }

  /** The pixels of one cell, or of a block of them. */
  box({ x, y, width = 1, height = 1 }: Point & Partial<Size>): Rect {
    const { origin } = this;
    const { cell } = this.plan;
    const [left, top] = [Math.round(x * cell.width), Math.round(y * cell.height)];
    return rect(origin.x + left, origin.y + top, width * cell.width, height * cell.height);
  }

  tile(point: Point): Rect {
    const { x, y } = this.box(point);
    return { x, y, ...this.tileSize };
  }

  middle(point: Point): Spot {
    const { x, y, width, height } = this.tile(point);
    return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
  }

  /** Paints a cell's shape. */
  face(point: Point, color: Rgb): void {
    const tile = this.tile(point);
    const size = Math.min(tile.width, tile.height);
    if (this.apart && size > 5) roundedBox(this.canvas, tile, size < 9 ? 2 : 3, color);
    else this.canvas.fill(tile, color);
  }

  /** How far from its middle a frame round a cell lies. */
  get reach(): number {
    return Math.max(3, (Math.min(this.tileSize.width, this.tileSize.height) >> 1) + 1);
  }

  /** The characters of a cell, to be clicked on. */
  area(point: Point): Rect {
    return rowsWithin(this.box(point));
  }

  /** Writes across the middle of a cell, or so many rows below it. */
  write(point: Point, text: string, style?: Style, below = 0): void {
    const { x, width } = this.tile(point);
    const left = x + Math.max(-1, (width - this.canvas.theme.ruler.width(text)) >> 1);
    this.canvas.text(left, (this.middle(point).y >> 1) + below, text, style);
  }

  /** Covers a cell with a style's background, and writes on it. */
  cover(point: Point, text: string, style: Style): void {
    if (style.bg !== undefined) this.face(point, style.bg);
    this.write(point, text, style);
  }
}
