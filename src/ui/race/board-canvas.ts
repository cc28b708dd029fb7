import type { Point } from '../../boards/format/definition';
import { rect, type Rect, type Size } from '../../terminal/geometry';
import type { Span, Style, Surface } from '../../terminal/surface';
import { spansWidth } from '../canvas/paragraphs';
import type { Grid } from './grid';
import type { Scenery } from './scenery';

/** A board laid out at one size. */
export interface BoardPlan {
  readonly grid: Grid;
  readonly scenery: Scenery;
  /** One cell, in columns and rows. */
  readonly cell: Size;
  readonly size: Size;
}

export function fits({ size }: BoardPlan, room: Size): boolean {
  return size.width <= room.width && size.height <= room.height;
}

/** Paints on a board by grid positions, wherever the view has scrolled to. */
export class BoardCanvas {
  constructor(
    private readonly surface: Surface,
    readonly plan: BoardPlan,
    private readonly origin: Point,
  ) {}

  shows({ x, y }: Point): boolean {
    const { plan, origin, surface } = this;
    const [left, top] = [origin.x + x * plan.cell.width, origin.y + y * plan.cell.height];
    return (
      left > -plan.cell.width &&
      top > -plan.cell.height &&
      left < surface.width &&
      top < surface.height
    );
  }

  /** Positions may lie between cells, for a piece in the air. */
  area({ x, y, width, height }: Rect): Surface {
    const { cell } = this.plan;
    const [left, top] = [Math.round(x * cell.width), Math.round(y * cell.height)];
    return this.surface.sub(
      rect(this.origin.x + left, this.origin.y + top, width * cell.width, height * cell.height),
    );
  }

  cell({ x, y }: Point): Surface {
    return this.area(rect(x, y, 1, 1));
  }

  /** Writes in the middle of a cell, which is first filled if a style is given. */
  put(point: Point, spans: readonly Span[], fill?: Style): Surface {
    const cell = this.cell(point);
    if (fill) cell.fill(cell.bounds, fill);
    let x = Math.max(0, cell.width - spansWidth(spans, cell.ruler)) >> 1;
    for (const { text, style = fill } of spans) x = cell.text(x, cell.height >> 1, text, style);
    return cell;
  }
}
