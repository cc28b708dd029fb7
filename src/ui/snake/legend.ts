import { range } from '../../core/lists';
import { rect, type Size } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import type { FieldPicture, FieldState } from '../../view/snake/field';
import type { LegendEntry } from '../../view/snake/snake-view';
import { Canvas } from '../canvas/canvas';
import type { Theme } from '../look/theme';
import type { Looks } from '../shell/scene';
import { artFor } from './field-painter';
import { hasSprites, LEAST_SPRITE, PlacedField } from './field/plan';
import { settingOf } from './field/sceneries';

/** A sample is the middle of a field of its own, so that it is drawn as on the real one. */
const SAMPLE = { width: 3, height: 3 };
const [TAIL, MIDDLE, HEAD] = [3, 4, 5];

function sampleOf(entry: LegendEntry, { field, scenery }: FieldPicture): FieldPicture {
  const { shows } = entry;
  const walls = new Array<boolean>(SAMPLE.width * SAMPLE.height).fill(false);
  const level = {
    ...field.level,
    ...SAMPLE,
    head: 0,
    walls: walls.fill(shows === 'wall', TAIL, HEAD + 1),
  };
  const snake = {
    body: [HEAD, MIDDLE, TAIL],
    heading: 'right',
    crashed: false,
    eaten: 0,
    caught: 0,
  } as const;
  const state: FieldState = {
    steps: 1,
    // A later seat's snake lies over the earlier one.
    snakes: entry.shows === 'snake' ? range(entry.seat + 1).map(() => snake) : [],
    foods: shows === 'food' ? [MIDDLE] : [],
    bonus: shows === 'bonus' ? { cell: MIDDLE, from: 0, until: 5 } : undefined,
    stars: 0,
    endsRound: false,
  };
  return { field: { level, wrap: shows === 'openEdge' }, scenery, state };
}

/** What can be met on this field, each beside its name. */
export class Legend {
  private drawn: { theme: Theme; side: number; canvases: Canvas[] } | undefined;

  constructor(
    private readonly looks: Looks,
    private readonly entries: readonly LegendEntry[],
    private readonly shown: FieldPicture,
  ) {}

  rows(cell: Size): number {
    return this.entries.length * this.rowsEach(cell);
  }

  columns(cell: Size): number {
    return (
      cell.width * SAMPLE.width +
      1 +
      this.looks.theme.ruler.widest(this.entries.map(({ label }) => label))
    );
  }

  paint(surface: Surface, cell: Size): void {
    const { theme } = this.looks;
    const size = { width: cell.width * SAMPLE.width, height: this.rowsEach(cell) };
    if (this.drawn?.theme !== theme || this.drawn.side !== cell.width) {
      const canvases = this.entries.map((entry) => this.draw(entry, cell, size));
      this.drawn = { theme, side: cell.width, canvases };
    }
    this.drawn.canvases.forEach((canvas, index) => {
      const top = index * size.height;
      canvas.paint(surface.sub(rect(0, top, size.width, size.height)));
      surface.spans(size.width + 1, top + ((size.height - 1) >> 1), [
        { text: this.entries[index].label },
      ]);
    });
  }

  /** A head is broader than its cell, and a large fruit's fuse more so. */
  private rowsEach(cell: Size): number {
    const margin = hasSprites(cell, this.looks.theme) ? (cell.width > LEAST_SPRITE ? 2 : 1) : 0;
    return Math.ceil((cell.height + margin) / 2);
  }

  private draw(entry: LegendEntry, cell: Size, size: Size): Canvas {
    const picture = sampleOf(entry, this.shown);
    // Of an open edge, it is the sample's frame that is shown.
    const isEdge = entry.shows === 'openEdge';
    const { theme } = this.looks;
    const canvas = new Canvas(theme, size);
    const margin = Number(hasSprites(cell, theme));
    const origin = { x: 0, y: isEdge ? cell.height - margin : margin - cell.height };
    const setting = settingOf(picture.scenery, theme);
    const placed = new PlacedField(
      canvas,
      picture.field.level,
      { cell, frame: cell },
      origin,
      setting,
    );
    const art = artFor(cell, theme);
    art.ground(placed, picture);
    art.figures(placed, picture);
    return canvas;
  }
}
