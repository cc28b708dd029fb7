import { clamp, sum } from '../../core/lists';
import type { SnakeLevel } from '../../snake/field';
import { centered, rect, splitLeft, splitTop, type Rect, type Size } from '../../terminal/geometry';
import type { Theme } from '../look/theme';
import { isPortrait, LANDSCAPE } from '../shell/sizes';
import { cellOf, fitField, type FieldPlan } from './field/plan';

const SIDE = { narrowest: 20, widest: 34 };
const [FRAME_ROWS, FRAME_COLUMNS] = [2, 4];
const LOG_ROWS = { least: 3, wanted: 6 };
const LARGEST_SAMPLE = 5;

/** What the panes round a field hold. */
export interface Needs {
  /** The lines of the facts' pane, and of the goals' if there are any. */
  readonly facts: readonly number[];
  readonly legend: { rows(cell: Size): number; columns(cell: Size): number };
}

interface Panes {
  readonly facts: readonly Rect[];
  readonly legend: Rect;
  readonly sample: Size;
  /** The most that the log may take. */
  readonly log?: Rect;
}

export interface SnakeLayout {
  readonly field: Rect;
  /** Undefined for a field that scrolls. */
  readonly plan: FieldPlan | undefined;
  /** The panes, or one line where they would cost the field its size. */
  readonly around: Panes | Rect;
}

/** The field takes the room first. The panes stand beside it, or else below. */
export function layOutSnake(
  area: Rect,
  level: SnakeLevel,
  theme: Theme,
  needs: Needs,
): SnakeLayout {
  // On the smallest screen a step must stay cheap enough for a slow line, which pixels are not.
  const largest = area.height < LANDSCAPE.height ? 2 : Infinity;
  const fit = (columns: number, rows: number): FieldPlan | undefined =>
    fitField(level, { width: area.width - columns, height: area.height - rows }, theme, largest);
  const facts = needs.facts.map((lines) => lines + FRAME_ROWS);
  const legend = needs.legend.rows(cellOf(2, theme)) + FRAME_ROWS;
  const rowsBelow = Math.max(legend, ...(isPortrait(area) ? [sum(facts)] : facts));
  const [beside, below, alone] = [
    isPortrait(area) ? undefined : fit(SIDE.narrowest, 0),
    fit(0, rowsBelow),
    fit(0, 1),
  ];
  const sideOf = (plan: FieldPlan | undefined): number => plan?.cell.width ?? 0;
  if (beside && sideOf(beside) >= sideOf(alone)) return besideField(area, beside, theme, needs);
  if (below && sideOf(below) >= sideOf(alone))
    return belowField(area, below, theme, needs, rowsBelow);
  const [line, field] = splitTop(
    alone ? centered(area, area.width, alone.size.height + 1) : area,
    1,
  );
  return { field, plan: alone, around: line };
}

/** The legend's cells are the field's own, or the nearest that have room. */
function sampleFor({ cell }: FieldPlan, room: Size, theme: Theme, { legend }: Needs): Size {
  const sides = theme.hasPixels ? [LARGEST_SAMPLE, 4, 3] : [];
  return (
    sides
      .filter((side) => side <= cell.width)
      .map((side) => cellOf(side, theme))
      .find(
        (each) =>
          legend.rows(each) + FRAME_ROWS <= room.height &&
          legend.columns(each) + FRAME_COLUMNS <= room.width,
      ) ?? cellOf(Math.min(2, cell.width), theme)
  );
}

/** Boxes of these heights from the top down, and what is left. */
function stacked(column: Rect, heights: readonly number[]): [boxes: Rect[], rest: Rect] {
  const boxes = heights.map((height, at) => ({
    ...column,
    y: column.y + sum(heights.slice(0, at)),
    height,
  }));
  return [boxes, splitTop(column, sum(heights))[1]];
}

const forLog = (rest: Rect): Rect | undefined => (rest.height >= LOG_ROWS.least ? rest : undefined);

function besideField(area: Rect, plan: FieldPlan, theme: Theme, needs: Needs): SnakeLayout {
  const { size } = plan;
  const spare = area.width - size.width;
  const gap = Number(spare > SIDE.narrowest + 4);
  const width = Math.min(SIDE.widest, spare - gap);
  const facts = needs.facts.map((lines) => lines + FRAME_ROWS);
  const room = { width, height: area.height - sum(facts) - LOG_ROWS.least };
  const sample = sampleFor(plan, room, theme, needs);
  const heights = [...facts, needs.legend.rows(sample) + FRAME_ROWS];
  const height = Math.max(size.height, sum(heights) + LOG_ROWS.wanted);
  const block = centered(area, size.width + gap + width, height);
  const [boxes, rest] = stacked(splitLeft(block, size.width + gap)[1], heights);
  return {
    field: splitLeft(block, size.width)[0],
    plan,
    around: { facts: boxes.slice(0, -1), legend: boxes[facts.length], sample, log: forLog(rest) },
  };
}

function belowField(
  area: Rect,
  plan: FieldPlan,
  theme: Theme,
  needs: Needs,
  least: number,
): SnakeLayout {
  const { size } = plan;
  const facts = needs.facts.map((lines) => lines + FRAME_ROWS);
  const count = isPortrait(area) ? 2 : facts.length + 2;
  const width = Math.min(SIDE.widest, Math.floor(area.width / count));
  const spare = area.height - size.height;
  const sample = sampleFor(plan, { width, height: spare }, theme, needs);
  const legendRows = needs.legend.rows(sample) + FRAME_ROWS;
  const rows = clamp(legendRows + (isPortrait(area) ? LOG_ROWS.wanted : 0), least, spare);
  const [field, below] = splitTop(centered(area, area.width, size.height + rows), size.height);
  const left = centered(below, width * count, rows).x;
  const column = (at: number): Rect => rect(left + at * width, below.y, width, rows);
  const [legend, rest] = splitTop(column(isPortrait(area) ? 1 : facts.length), legendRows);
  const around = isPortrait(area)
    ? { facts: stacked(column(0), facts)[0], log: forLog(rest) }
    : { facts: facts.map((height, at) => ({ ...column(at), height })), log: column(count - 1) };
  return { field, plan, around: { ...around, legend, sample } };
}
