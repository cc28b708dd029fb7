import { clamp } from '../../core/lists';
import { centered, splitLeft, splitTop, type Rect, type Size } from '../../terminal/geometry';

/** Where the parts of the result stand on one page. */
export interface Page {
  readonly name: 'story' | 'chart' | 'figures' | 'board';
  readonly banner?: Rect;
  readonly ribbon?: Rect;
  readonly position?: Rect;
  readonly story?: Rect;
  readonly table?: Rect;
  readonly chart?: Rect;
  readonly menu?: Rect;
}

/** What the parts need, with their frames. */
export interface Needs {
  /** Without its frame. */
  readonly menuRows: number;
  readonly hasChart: boolean;
  /** The rows that large letters use of a banner; 0 if it can show none. */
  bannerRows(room: Size): number;
  /** More than the room has, if it cannot be told in that. */
  storyRows(room: Size): number;
  tableRows(width: number): number;
}

/** The four-plane board at its smallest, and the rows from which it is drawn in pixels. */
const BOARD = { width: 46, height: 15, pictureRows: 23 };
/** From here on the story has the board beside it. */
const WIDE_COLUMNS = 110;
const LEAST_BANNER_ROWS = 6;
const LEAST_CHART_ROWS = 9;
const FRAME_ROWS = 2;
/** Large letters are a picture, so the winner is always named in text as well. */
const RIBBON_ROWS = 1;

/** From the top, in these heights; the one left undefined takes the rest. */
function stack(area: Rect, heights: readonly (number | undefined)[]): Rect[] {
  const free = heights.reduce<number>((rest, height = 0) => rest - height, area.height);
  let { y } = area;
  return heights.map((height = free) => ({ ...area, y: (y += height) - height, height }));
}

function boardBeside(area: Rect): [position: Rect | undefined, side: Rect] {
  if (area.width < WIDE_COLUMNS) return [undefined, area];
  return splitLeft(area, Math.floor(clamp(area.height * 2 + 1, BOARD.width, area.width * 0.48)));
}

/** The story and the menu, with the chart or the board where there is room left. */
function storyPage(area: Rect, needs: Needs, bannerRows: number): Page {
  const [banner, body] = splitTop(area, bannerRows);
  const [beside, side] = boardBeside(body);
  const room = side.height - RIBBON_ROWS - needs.menuRows;
  const needed = needs.storyRows({ ...side, height: room });
  if (needed > room && bannerRows > 0) return storyPage(area, needs, 0);
  const storyRows = Math.min(needed, room);
  const extra = beside ? (needs.hasChart ? LEAST_CHART_ROWS : Infinity) : BOARD.height;
  const hasExtra = room - storyRows >= extra;
  let spare = room - storyRows - (hasExtra ? extra : 0);
  const grant = (rows: number): number => (spare >= rows ? ((spare -= rows), rows) : 0);
  // Without a banner the ribbon is the celebration, and is thicker.
  const ribbonHeight = RIBBON_ROWS + (bannerRows === 0 ? grant(2) : 0);
  const menuRows = needs.menuRows + grant(FRAME_ROWS);
  const column = hasExtra ? side : centered(side, side.width, side.height - spare);
  const page = { name: 'story', banner, position: beside } as const;
  if (beside) {
    const [ribbon, story, menu, chart] = stack(column, [
      ribbonHeight,
      storyRows,
      menuRows,
      undefined,
    ]);
    return { ...page, ribbon, story, menu, chart: hasExtra ? chart : undefined };
  }
  const [ribbon, position, story, menu] = stack(column, [
    ribbonHeight,
    undefined,
    storyRows,
    menuRows,
  ]);
  return { ...page, ribbon, story, menu, position: hasExtra ? position : undefined };
}

/** The table, over the chart or, without one, over the board. */
function figuresPage(area: Rect, needs: Needs): Page {
  const tableRows = Math.min(needs.tableRows(area.width), area.height - 1);
  const [ribbon, table, rest] = stack(area, [RIBBON_ROWS, tableRows, undefined]);
  if (needs.hasChart) return { name: 'chart', ribbon, table, chart: rest };
  return {
    name: 'figures',
    ribbon,
    table,
    position: rest.height >= BOARD.height ? rest : undefined,
  };
}

/** The story comes first. The board has a page of its own if it fits on no other. */
export function pagesFor(area: Rect, needs: Needs): Page[] {
  const share = Math.round(area.height * 0.3);
  const most = area.width < WIDE_COLUMNS ? share : Math.min(area.height - BOARD.pictureRows, share);
  const bannerRows = needs.bannerRows({ ...area, height: Math.max(LEAST_BANNER_ROWS, most) });
  const pages = [storyPage(area, needs, bannerRows), figuresPage(area, needs)];
  return pages.some(({ position }) => position)
    ? pages
    : [...pages, { name: 'board', position: area }];
}
