import type { Point, RaceDefinition } from '../../boards/format/definition';
import { range } from '../../core/lists';
import { rect, type Size } from '../../terminal/geometry';
import type { Style, Surface } from '../../terminal/surface';
import { Camera } from '../canvas/camera';
import type { Looks } from '../shell/scene';
import { BoardCanvas, fits, type BoardPlan } from './board-canvas';
import { createGrid, foldWidth } from './grid';
import { arrowBetween, createScenery } from './scenery';
import { tileGlyph } from './tokens';

const SQUARE_CELLS: readonly Size[] = [4, 3, 2, 1].map((scale) => ({
  width: scale * 2,
  height: scale,
}));
/** Wide enough for "A×2". */
const STACK_CELL: Size = { width: 3, height: 1 };
export const MINIATURE_CELL: Size = { width: 1, height: 1 };

/** Lays one board out for whatever room there is, and paints what does not move. */
export class BoardPainter {
  private readonly grids = new Map<number, Pick<BoardPlan, 'grid' | 'scenery'>>();
  private readonly cameras = { x: new Camera(), y: new Camera() };

  constructor(
    private readonly looks: Looks,
    readonly definition: RaceDefinition,
  ) {}

  /** The cell sizes to try, largest first. */
  cellSizes(): Size[] {
    const several = this.definition.board.rules.pieces > 1;
    return several ? SQUARE_CELLS.toSpliced(-1, 0, STACK_CELL) : [...SQUARE_CELLS];
  }

  plan(cell: Size, room: Size): BoardPlan {
    const { definition, grids } = this;
    const [columns, rows] = [
      Math.floor(room.width / cell.width),
      Math.floor(room.height / cell.height),
    ];
    const fold = definition.shape.points ? 0 : foldWidth(definition, columns, rows);
    let laid = grids.get(fold);
    if (!laid) {
      const grid = createGrid(definition, fold);
      if (grids.size > 20) grids.clear();
      grids.set(fold, (laid = { grid, scenery: createScenery(definition, grid) }));
    }
    return {
      ...laid,
      cell,
      size: { width: laid.grid.columns * cell.width, height: laid.grid.rows * cell.height },
    };
  }

  /** The largest plan that fits; else one with the smallest square cells, to be scrolled. */
  fit(room: Size, smaller: readonly Size[] = []): BoardPlan {
    for (const cell of [...this.cellSizes(), ...smaller]) {
      const plan = this.plan(cell, room);
      if (fits(plan, room)) return plan;
    }
    return this.plan(SQUARE_CELLS[SQUARE_CELLS.length - 1], room);
  }

  /** Paints the board with `focus` in view, and returns what to paint pieces and marks with. */
  paint(surface: Surface, plan: BoardPlan, focus: Point): BoardCanvas {
    const { cell, size } = plan;
    const x = this.cameras.x.place(size.width, surface.width, Math.round(focus.x * cell.width));
    const y = this.cameras.y.place(size.height, surface.height, Math.round(focus.y * cell.height));
    const canvas = new BoardCanvas(surface, plan, { x, y });
    this.paintSurroundings(canvas);
    plan.grid.points.forEach((point, index) => {
      if (!canvas.shows(point)) return;
      this.paintCell(canvas, index);
      this.paintLabel(canvas, index);
    });
    return canvas;
  }

  private paintSurroundings(canvas: BoardCanvas): void {
    const { theme } = this.looks;
    const { grid, scenery, cell } = canvas.plan;
    const { seats, board } = this.definition;
    for (const { start, from, to } of scenery.flights) {
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      const dash = from.y === to.y ? '╌'.repeat(cell.width) : from.x === to.x ? '╎' : '·';
      for (let step = 1; step < steps; step++) {
        const point = {
          x: Math.round(from.x + ((to.x - from.x) * step) / steps),
          y: Math.round(from.y + ((to.y - from.y) * step) / steps),
        };
        const mark = step === steps - 1 ? arrowBetween(from, to) : dash;
        const text = theme.ruler.narrowed(mark);
        if (!grid.isFree(point.x, point.y)) continue;
        const style = theme.ink(seats[start].color);
        const area = canvas.put(point, [{ text, style }]);
        if (mark === '╎') for (let y = 0; y < cell.height; y++) area.center(y, text, style);
      }
    }
    grid.finishMarks.forEach((mark, start) => {
      const finish = grid.points[board.routes[start].cells.at(-1) ?? 0];
      const style = { ...theme.ink(seats[start].color), bold: true };
      const letter = theme.needsLetters ? theme.glyph(seats[start].glyph, '').slice(0, 1) : '';
      canvas.put(mark, [
        { text: letter + theme.ruler.narrowed(arrowBetween(mark, finish)), style },
      ]);
    });
  }

  private cellStyle({ scenery, grid }: BoardPlan, index: number): Style {
    const { theme } = this.looks;
    const { role, owner, tile } = scenery.cells[index];
    if (owner !== undefined) return theme.cell(this.definition.seats[owner].color);
    if (tile) return theme.cell(tile.color);
    if (role === 'start' || role === 'finish') return theme.cell('white');
    const { x, y } = grid.points[index];
    return { bg: theme.palette.plain[(x + y) % 2] };
  }

  private paintCell(canvas: BoardCanvas, index: number): void {
    const { plan } = canvas;
    const { theme } = this.looks;
    const { role, owner, tile, linksTo, wallBelow, arrow, turns } = plan.scenery.cells[index];
    const style = this.cellStyle(plan, index);
    const surface = canvas.cell(plan.grid.points[index]);
    const { width, height } = surface;
    surface.fill(surface.bounds, style);
    if (role === 'finish') {
      for (let y = 0; y < height; y++)
        surface.text(0, y, theme.ruler.narrowed('▚').repeat(width), style);
      return;
    }
    if (wallBelow) surface.fill(rect(0, height - 1, width, 1), { ...style, underline: true });
    const middle = height >> 1;
    const onWall = wallBelow && middle === height - 1;
    const numbered = height > 1 && !this.definition.shape.loop;
    if (numbered) surface.text(0, 0, String(index).slice(-width), style);
    let glyph = this.glyphOf(index, plan);
    if (linksTo !== undefined && surface.ruler.width(glyph + linksTo) <= width) glyph += linksTo;
    else if (numbered && !tile && !turns && glyph === theme.ruler.narrowed('·')) glyph = ' ';
    if (surface.ruler.width(glyph) > width)
      glyph = surface.ruler.take(glyph, width) || theme.ruler.narrowed(arrow);
    // A letter that only repeats the cell's colour stays faint, so that pieces stand out.
    const isSign = tile !== undefined && tileGlyph(tile, this.looks).trim() !== '';
    const faint = owner !== undefined && !isSign && !theme.needsLetters;
    const ink = faint ? theme.cell(this.definition.seats[owner].color) : style;
    surface.center(middle, glyph, { ...ink, bold: isSign, underline: onWall });
  }

  private glyphOf(index: number, { scenery, cell }: BoardPlan): string {
    const { theme } = this.looks;
    const { definition } = this;
    const { role, owner, tile, turns } = scenery.cells[index];
    const arrow = theme.ruler.narrowed(scenery.cells[index].arrow);
    const own = tile && tileGlyph(tile, this.looks);
    if (own?.trim()) return own;
    const letter =
      owner === undefined ? '' : theme.glyph(definition.seats[owner].glyph, '').toLowerCase();
    if (tile && letter) return letter;
    if (role === 'start') return theme.ruler.width(letter) === 1 ? letter + arrow : arrow;
    const plain = definition.document.look?.plain;
    if (plain === undefined || role === 'lane')
      return turns || index % 4 === 0 ? arrow : theme.ruler.narrowed('·');
    const glyph = theme.glyph(plain, '.');
    return turns && theme.ruler.width(glyph) < cell.width ? glyph + arrow : glyph;
  }

  /** Writes "Start", "Finish", where a link leads or every tenth number beside its cell, if there is room. */
  private paintLabel(canvas: BoardCanvas, index: number): void {
    const { theme, messages } = this.looks;
    const { grid, scenery, cell } = canvas.plan;
    const { role, owner, linksTo } = scenery.cells[index];
    let text: string | undefined;
    if (owner === undefined && role !== 'plain')
      text = role === 'start' ? messages.race.start : messages.race.finish;
    else if (linksTo !== undefined && cell.height === 1) text = theme.ruler.narrowed(`→${linksTo}`);
    else if (cell.height > 1 || this.definition.shape.loop) return;
    else if (index % 10 === 0) text = String(index);
    if (text === undefined) return;
    const width = theme.ruler.width(text);
    const span = Math.ceil(width / cell.width);
    const { x, y } = grid.points[index];
    const spots = [
      [0, 1],
      [0, -1],
      [1 - span, 1],
      [1 - span, -1],
      [1, 0],
      [-span, 0],
      [1, 1],
      [-span, -1],
    ];
    const everyCell = (test: (at: number) => boolean): boolean => range(span).every(test);
    const free = spots.filter(([dx, dy]) => everyCell((at) => grid.isFree(x + dx + at, y + dy)));
    // Between two rows of track, a number could belong to either.
    const isClear = ([dx, dy]: number[]): boolean =>
      dy === 0 || everyCell((at) => grid.cellAt(x + dx + at, y + 2 * dy) === undefined);
    const spot =
      free.find(isClear) ?? (role === 'plain' && linksTo === undefined ? undefined : free[0]);
    if (!spot) return;
    const area = canvas.area(rect(x + spot[0], y + spot[1], span, 1));
    const row = spot[1] > 0 ? 0 : spot[1] < 0 ? cell.height - 1 : cell.height >> 1;
    area.text(
      spot[0] < 0 ? area.width - width : 0,
      row,
      text,
      role === 'plain' ? theme.dim : theme.strong,
    );
  }
}
