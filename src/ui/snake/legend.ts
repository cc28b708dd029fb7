import type { SnakeMatch } from '../../match/snake-match';
import { createField, type SnakeLevel } from '../../snake/field';
import { Snake, SnakeState } from '../../snake/state';
import { rect, type Size } from '../../terminal/geometry';
import type { Surface } from '../../terminal/surface';
import { Canvas } from '../canvas/canvas';
import type { Theme } from '../look/theme';
import type { Looks } from '../shell/scene';
import { artFor } from './field-painter';
import type { FieldPicture } from './field/picture';
import { hasSprites, LEAST_SPRITE, Stage } from './field/plan';
import { settingOf } from './field/sceneries';

/** A sample is the middle of a field of its own, so that it is drawn as on the real one. */
const SAMPLE = { width: 3, height: 3 };
const [TAIL, MIDDLE, HEAD] = [3, 4, 5];

interface Entry {
  readonly label: string;
  readonly picture: FieldPicture;
  /** Whether it is the sample's frame that is shown. */
  readonly isEdge?: boolean;
}

/** What can be met on this field, each beside its name. */
export class Legend {
  private readonly entries: readonly Entry[];
  private drawn: { theme: Theme; side: number; canvases: Canvas[] } | undefined;

  constructor(
    readonly looks: Looks,
    { game, definition }: SnakeMatch,
    names: readonly string[],
  ) {
    const { snakeField: words } = looks.messages;
    const { level, wrap } = game.field;
    const sample = (parts: Partial<SnakeState>, isWall = false): FieldPicture => {
      const { snakes = [], foods = [], bonus } = parts;
      const walls = new Array<boolean>(SAMPLE.width * SAMPLE.height).fill(false);
      const own: SnakeLevel = {
        ...level,
        ...SAMPLE,
        head: 0,
        walls: walls.fill(isWall, TAIL, HEAD + 1),
      };
      const state = new SnakeState('steer', snakes, foods, 1, bonus, []);
      return { field: createField(own, false), scenery: definition.scenery, state };
    };
    const snake = new Snake([HEAD, MIDDLE, TAIL], 'right', 0, 0, false);
    const empty = sample({});
    const edge = { ...empty, field: createField(empty.field.level, true) };
    const bonus = { cell: MIDDLE, from: 0, until: 5 };
    this.entries = [
      // A later seat's snake lies over the earlier one.
      ...names.map((label, seat) => ({
        label,
        picture: sample({ snakes: new Array<Snake>(seat + 1).fill(snake) }),
      })),
      { label: words.food, picture: sample({ foods: [MIDDLE] }) },
      ...(game.bonus ? [{ label: words.bonus, picture: sample({ bonus }) }] : []),
      ...(!wrap || level.walls.includes(true)
        ? [{ label: words.wall, picture: sample({}, true) }]
        : []),
      ...(wrap ? [{ label: words.openEdge, picture: edge, isEdge: true }] : []),
    ];
  }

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

  private draw({ picture, isEdge }: Entry, cell: Size, size: Size): Canvas {
    const { theme } = this.looks;
    const canvas = new Canvas(theme, size);
    const margin = Number(hasSprites(cell, theme));
    const origin = { x: 0, y: isEdge ? cell.height - margin : margin - cell.height };
    const setting = settingOf(picture.scenery, theme);
    const stage = new Stage(canvas, picture.field.level, { cell, frame: cell }, origin, setting);
    const art = artFor(cell, theme);
    art.ground(stage, picture);
    art.figures(stage, picture);
    return canvas;
  }
}
