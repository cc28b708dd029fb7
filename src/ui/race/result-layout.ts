import { clamp, sum } from '../../core/lists';
import { centered, splitLeft, splitTop, type Rect, type Size } from '../../terminal/geometry';

/** Where the parts of the result stand on one page. */
export interface Page {
  readonly banner?: Rect;
  readonly ribbon: Rect;
  readonly position?: Rect;
  readonly podium?: Rect;
  readonly table?: Rect;
  readonly chart?: Rect;
  readonly menu?: Rect;
}

/** What the parts need, with their frames. */
export interface Needs {
  readonly menu: Size;
  /** The rows that large letters use of a banner; 0 if it can show none. */
  bannerRows(room: Size): number;
  /** Whether the large letters on such a banner say who won. */
  namesWinner(banner: Size): boolean;
  podiumRows(room: Size): number;
  tableRows(width: number): number;
}

/** The four-plane board at its smallest, and the rows from which it is drawn in pixels. */
const BOARD = { width: 46, height: 15, pictureRows: 23 };
const ONE_PAGE: Size = { width: 110, height: 29 };
const LEAST_BANNER_ROWS = 6;
const LEAST_CHART_ROWS = 9;
/** The menu gives up its frame to a chart that would be lower than this. */
const GOOD_CHART_ROWS = 14;
const FRAME_ROWS = 2;
const PODIUM_COLUMNS = 34;

/** The ribbon says what the banner cannot. Without one it is the celebration, and is thicker. */
function ribbonRows(banner: Rect, needs: Needs): number {
  if (banner.height === 0) return 3;
  return needs.namesWinner(banner) ? 0 : 1;
}

/** From the top, in these heights; the one left undefined takes the rest. */
function stack(area: Rect, heights: readonly (number | undefined)[]): Rect[] {
  const free = heights.reduce<number>((rest, height = 0) => rest - height, area.height);
  let { y } = area;
  return heights.map((height = free) => ({ ...area, y: (y += height) - height, height }));
}

function bannerOver(area: Rect, most: number, needs: Needs): [Rect, Rect] {
  return splitTop(area, needs.bannerRows({ ...area, height: Math.max(LEAST_BANNER_ROWS, most) }));
}

function onePage(area: Rect, needs: Needs): Page {
  const most = Math.min(area.height - BOARD.pictureRows, Math.round(area.height * 0.3));
  const [banner, body] = bannerOver(area, most, needs);
  const boardWidth = clamp(body.height * 2 + 1, BOARD.width, area.width * 0.48);
  const [position, side] = splitLeft(body, Math.floor(boardWidth));
  const above = [ribbonRows(banner, needs), needs.tableRows(side.width)];
  const isTight = side.height - sum(above) - needs.menu.height < GOOD_CHART_ROWS;
  const menuRows = needs.menu.height - (isTight ? FRAME_ROWS : 0);
  const [ribbon, table, menu, chart] = stack(side, [...above, menuRows, undefined]);
  return { banner, ribbon, menu, position, table, chart };
}

function sideBySide(area: Rect, needs: Needs): Page {
  const [banner, body] = bannerOver(area, Math.floor(area.height / 3), needs);
  const [position, side] = splitLeft(body, Math.max(BOARD.width, body.width - PODIUM_COLUMNS - 4));
  const others = ribbonRows(banner, needs) + needs.menu.height;
  const rows = needs.podiumRows({ width: side.width, height: side.height - others });
  const column = centered(side, side.width, others + rows);
  const [ribbon, podium, menu] = stack(column, [
    ribbonRows(banner, needs),
    rows,
    needs.menu.height,
  ]);
  return { banner, ribbon, position, podium, menu };
}

function stacked(area: Rect, needs: Needs): Page {
  const isTall = area.height >= 48;
  const [banner, body] = bannerOver(area, isTall ? area.height >> 2 : 0, needs);
  const others = ribbonRows(banner, needs) + needs.menu.height;
  const height = body.height - others - (isTall ? BOARD.pictureRows : BOARD.height);
  const rows = needs.podiumRows({ width: area.width, height });
  const heights = [ribbonRows(banner, needs), undefined, rows, needs.menu.height];
  const [ribbon, position, podium, menu] = stack(body, heights);
  return { banner, ribbon, position, podium, menu };
}

function details(area: Rect, needs: Needs, first: Page): Page {
  const tableRows = needs.tableRows(area.width);
  const bannerRows = first.banner?.height ?? 0;
  const keepsBanner = area.height - bannerRows - tableRows > 2 * LEAST_CHART_ROWS;
  const heights =
    keepsBanner && bannerRows > 0
      ? [bannerRows, first.ribbon.height, tableRows, undefined]
      : [0, 1, tableRows, undefined];
  const [banner, ribbon, table, chart] = stack(area, heights);
  return { banner, ribbon, table, chart };
}

/** Everything on one page where it fits; else the celebration, and the details on a second. */
export function pagesFor(area: Rect, needs: Needs): Page[] {
  if (area.width >= ONE_PAGE.width && area.height >= ONE_PAGE.height) {
    const page = onePage(area, needs);
    if (page.chart && page.chart.height >= LEAST_CHART_ROWS) return [page];
  }
  const isWide = area.width >= BOARD.width + PODIUM_COLUMNS && area.width > area.height * 2;
  const first = (isWide ? sideBySide : stacked)(area, needs);
  return [first, details(area, needs, first)];
}
