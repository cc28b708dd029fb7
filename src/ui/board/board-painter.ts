import type { Point } from '../../boards/format/definition';
import { memoized } from '../../race/memoized';
import type { Size } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import type { BoardView } from '../../view/board/board-view';
import { createGrid, foldWidth } from '../../view/board/grid';
import { createScenery } from '../../view/board/scenery';
import { Camera } from '../canvas/camera';
import { LayeredCanvas } from '../canvas/canvas';
import type { Looks } from '../shell/scene';
import { BoardMap, fits, isApart, type BoardPlan } from './board-map';
import { LEAST_FOR_CORNER } from './cell-signs';
import { drawGround } from './ground';
import { LEAST_ICON } from './icons';

/** Cell heights in pixels, each with its widths, largest first. Wider than half again looks wrong. */
const CELLS: readonly (readonly [height: number, widths: readonly number[]])[] = [
  [16, [20, 18, 16]],
  [14, [18, 16, 14]],
  [12, [16, 14, 12]],
  [10, [14, 12, 10]],
  [9, [12, 10, 9]],
  [8, [12, 10, 8]],
  [7, [10, 8, 7]],
  [6, [8, 6]],
  [5, [7, 6, 5]],
  [4, [6, 5, 4]],
  [3, [4, 3]],
  [2, [3, 2]],
];
const SMALLEST: Size = { width: 2, height: 2 };
export const MINIATURE_CELL: Size = { width: 1, height: 2 };
export const LEAST_PICTURED = 4;

type Laid = Pick<BoardPlan, 'board' | 'grid' | 'scenery'>;

/** Lays one board out for whatever room there is, and keeps the picture of what does not move. */
export class BoardPainter {
  private readonly grids = memoized<BoardView, Map<number, Laid>>(() => new Map());
  private readonly cameras = { x: new Camera(), y: new Camera() };
  private fitted: { key: unknown[]; plan: BoardPlan } | undefined;
  private drawn: { key: unknown[]; canvas: LayeredCanvas; map: BoardMap } | undefined;

  constructor(
    private readonly looks: Looks,
    /** In the language of the moment. */
    private readonly board: () => BoardView,
  ) {}

  /** The cell sizes to try, in groups of one height. Without half blocks, a cell has whole rows. */
  cellSizes(): Size[][] {
    const { hasPixels } = this.looks.theme;
    return CELLS.filter(([height]) => hasPixels || (height % 2 === 0 && height <= 10)).map(
      ([height, widths]) => widths.map((width) => ({ width, height })),
    );
  }

  /** Undefined if the board would not fit. */
  planIn(cell: Size, room: Size, mayTurn = false): BoardPlan | undefined {
    const { shape } = this.board();
    const pixels = shape.length * cell.width * cell.height;
    if (pixels > room.width * room.height * 2) return undefined;
    const plan = this.plan(cell, room);
    if (fits(plan, room)) return plan;
    // On a screen that is taller than wide, a wide track lies on its side. Ladders must stand.
    if (!mayTurn || !shape.points || !plan.scenery.lone) return undefined;
    const turned = this.plan(cell, room, true);
    return fits(turned, room) ? turned : undefined;
  }

  /** The largest plan that fits; else one with the smallest square cells, to be scrolled. */
  fit(room: Size, smaller: readonly Size[] = []): BoardPlan {
    const key = [room.width, room.height, this.looks.theme, this.board()];
    if (this.fitted && isSame(this.fitted.key, key)) return this.fitted.plan;
    let plan: BoardPlan | undefined;
    for (const cell of [...this.cellSizes().flat(), ...smaller]) plan ??= this.planIn(cell, room);
    return (this.fitted = { key, plan: plan ?? this.plan(SMALLEST, room) }).plan;
  }

  /** Paints the board with `focus` in view, and over it whatever `draw` adds. */
  paint(surface: Surface, plan: BoardPlan, focus: Point, draw?: (map: BoardMap) => void): BoardMap {
    const { canvas, map } = this.ground(surface, plan, focus);
    canvas.lift();
    draw?.(map);
    canvas.paint(surface);
    return map;
  }

  /** The same over the previous frame, at the cost of only what has moved. */
  repaint(surface: Surface, plan: BoardPlan, focus: Point, draw: (map: BoardMap) => void): void {
    const before = this.drawn;
    const now = this.ground(surface, plan, focus);
    now.canvas.lift();
    draw(now.map);
    if (now === before) now.canvas.paintChanges(surface);
    else now.canvas.paint(surface);
  }

  private plan(cell: Size, room: Size, turned = false): BoardPlan {
    const board = this.board();
    const grids = this.grids(board);
    const [columns, rows] = [room.width / cell.width, (room.height * 2) / cell.height].map(
      Math.floor,
    );
    const fold = board.shape.points ? Number(turned) : foldWidth(board, columns, rows);
    let laid = grids.get(fold);
    if (!laid) {
      const grid = createGrid(board, fold, turned);
      if (grids.size > 20) grids.clear();
      grids.set(fold, (laid = { board, grid, scenery: createScenery(board, grid) }));
    }
    const { grid, scenery } = laid;
    const { hasPixels } = this.looks.theme;
    const pictured = hasPixels && cell.height >= LEAST_PICTURED;
    const isSparse = scenery.lone && grid.points.length < (grid.columns * grid.rows) / 3;
    const sprites = pictured || (hasPixels && isSparse && cell.height > 2 && cell.width > 3);
    // The smallest picture is a blot without its glyph, which a narrow cell would put outside.
    const fitsIcon = cell.height >= LEAST_ICON + Number(cell.width < LEAST_FOR_CORNER);
    const beside = sprites && isSparse && cell.height < 7;
    return {
      ...laid,
      cell,
      pictured,
      sprites,
      icons: beside ? 'beside' : pictured && fitsIcon ? 'inside' : undefined,
      size: { width: grid.columns * cell.width, height: Math.ceil((grid.rows * cell.height) / 2) },
    };
  }

  private ground(room: Size, plan: BoardPlan, focus: Point): NonNullable<BoardPainter['drawn']> {
    const { looks, cameras } = this;
    const { cell, size, grid } = plan;
    // The gap after the last column serves better before the first.
    const margin = Number(size.width === room.width && isApart(plan));
    const x = margin + cameras.x.place(size.width, room.width, Math.round(focus.x * cell.width));
    // An odd row to spare goes on top, where sprites stand out over the first cells.
    const spare = size.height < room.height ? (room.height - size.height) % 2 : 0;
    const y =
      2 *
      (spare + cameras.y.place(size.height, room.height, Math.round((focus.y * cell.height) / 2)));
    const key = [x, y, room.width, room.height, grid, cell.width, cell.height, looks.theme];
    if (this.drawn && isSame(this.drawn.key, key)) return this.drawn;
    const canvas = new LayeredCanvas(looks.theme, room);
    const map = new BoardMap(canvas, plan, { x, y });
    drawGround(map, looks);
    return (this.drawn = { key, canvas, map });
  }
}

function isSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.every((part, index) => part === b[index]);
}
