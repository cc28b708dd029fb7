import { clamp } from '../../core/lists';
import { splitLeft, splitTop, type Rect, type Size } from '../../terminal/geometry';
import { fits, type BoardPlan } from './board-canvas';
import type { BoardPainter } from './board-painter';

export interface RaceLayout {
  readonly plan: BoardPlan;
  readonly board: Rect;
  readonly players: Rect;
  readonly log: Rect;
  readonly legend: Rect;
}

/** The rows that the side panes would like, borders included. */
export interface Wishes {
  readonly playerRows: number;
  legendRows(width: number): number;
}

interface Arrangement {
  /** What must be left beside and below the board's pane. */
  readonly side: number;
  readonly below: number;
  place(area: Rect, board: Size, wishes: Wishes): Omit<RaceLayout, 'plan'>;
}

const WIDEST_SIDE = 46;

const FEWEST_LOG_ROWS = 6;

function sideWidth(area: Rect, board: Size, least: number, most: number): number {
  return clamp(area.width - board.width - 2, least, most);
}

function stripHeight(area: Rect, board: Size, least: number): number {
  return clamp(area.height - board.height, least, Math.floor(area.height * 0.38));
}

/** Board over log, beside players over legend. */
const QUARTERS: Arrangement = {
  side: 30,
  below: FEWEST_LOG_ROWS,
  place(area, size, wishes) {
    const side = sideWidth(area, size, this.side, Math.min(WIDEST_SIDE, area.width - 42));
    const [left, right] = splitLeft(area, area.width - side);
    const [board, log] = splitTop(left, area.height - stripHeight(area, size, this.below));
    const [players, legend] = splitTop(right, wishes.playerRows);
    return { board, log, players, legend };
  },
};

/** For a wide board: board beside players, over log beside legend. */
const STRIP: Arrangement = {
  side: 18,
  below: 8,
  place(area, size) {
    const [top, bottom] = splitTop(area, area.height - stripHeight(area, size, this.below));
    const [board, players] = splitLeft(top, area.width - sideWidth(area, size, this.side, 28));
    const [log, legend] = splitLeft(bottom, Math.floor(area.width * 0.48));
    return { board, players, log, legend };
  },
};

/** For a tall board: everything else in one column beside it. */
const COLUMN: Arrangement = {
  side: 30,
  below: 0,
  place(area, size, wishes) {
    const side = sideWidth(area, size, this.side, WIDEST_SIDE + 14);
    const [board, right] = splitLeft(area, area.width - side);
    const [players, rest] = splitTop(right, wishes.playerRows);
    const [legend, log] = splitTop(
      rest,
      Math.min(wishes.legendRows(side), rest.height - FEWEST_LOG_ROWS),
    );
    return { board, players, legend, log };
  },
};

const BORDER = 2;

/** Arranges the panes round the largest board that fits, or round a scrolling one if none does. */
export function arrange(area: Rect, painter: BoardPainter, wishes: Wishes): RaceLayout {
  const roomIn = ({ side, below }: Arrangement): Size => ({
    width: area.width - side - BORDER,
    height: area.height - below - BORDER,
  });
  const around = (plan: BoardPlan, arrangement: Arrangement): RaceLayout => {
    const room = roomIn(arrangement);
    const width = Math.min(plan.size.width, room.width) + BORDER;
    const height = Math.min(plan.size.height, room.height) + BORDER;
    return { plan, ...arrangement.place(area, { width, height }, wishes) };
  };
  for (const cell of painter.cellSizes()) {
    for (const arrangement of [QUARTERS, STRIP, COLUMN]) {
      const plan = painter.plan(cell, roomIn(arrangement));
      if (fits(plan, roomIn(arrangement))) return around(plan, arrangement);
    }
  }
  const plan = painter.fit(roomIn(STRIP));
  return around(plan, plan.size.width <= roomIn(COLUMN).width ? COLUMN : STRIP);
}
