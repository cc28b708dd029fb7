import type { SnakeDefinition } from '../../boards/format/definition';
import {
  createField,
  directionTo,
  type Direction,
  type Field,
  type SnakeLevel,
} from '../../snake/field';
import { initialSnakeState } from '../../snake/start';
import type { SnakeState } from '../../snake/state';
import type { Rgb } from '../../terminal/cell-style';
import { rect, type Size } from '../../terminal/geometry';
import type { Span, Style, Surface } from '../../terminal/surface';
import { Camera } from '../canvas/camera';
import { Canvas } from '../canvas/canvas';
import type { Theme } from '../look/theme';

export type Thing =
  'wall' | 'openEdge' | 'food' | 'head' | 'body' | 'rivalHead' | 'rivalBody' | 'crash' | 'cursor';

const THINGS: Readonly<Record<Thing, { glyph: string; color: string }>> = {
  wall: { glyph: '█', color: 'gray' },
  openEdge: { glyph: '░', color: 'gray' },
  food: { glyph: '*', color: 'red' },
  head: { glyph: 'O', color: 'green' },
  body: { glyph: 'o', color: 'green' },
  rivalHead: { glyph: 'X', color: 'blue' },
  rivalBody: { glyph: 'x', color: 'blue' },
  crash: { glyph: '!', color: 'orange' },
  cursor: { glyph: '+', color: 'yellow' },
};

function styleOf(thing: Thing, theme: Theme): Style {
  const { color } = THINGS[thing];
  if (thing === 'wall' || thing === 'openEdge') return theme.border;
  const isBody = thing === 'body' || thing === 'rivalBody';
  return { ...(isBody ? theme.cell(color) : theme.piece(color)), thrifty: true };
}

function pixelOf(thing: Thing, theme: Theme): Rgb | undefined {
  if (thing === 'openEdge') return theme.palette.road;
  return thing === 'wall' ? theme.palette.border : styleOf(thing, theme).bg;
}

const CHEVRONS: Readonly<Record<Direction, string>> = { up: '^', right: '>', down: 'v', left: '<' };

/** In full colour the body is patterned with the way it runs, which shows where coils will open. */
function glyphOf(thing: Thing, theme: Theme, way: Direction | undefined): string {
  const isBody = thing === 'body' || thing === 'rivalBody';
  const plain = theme.needsLetters || theme.options.glyphs === 'ascii';
  return isBody && way && !plain ? CHEVRONS[way] : theme.ruler.narrowed(THINGS[thing].glyph);
}

export function thingToken(thing: Thing, theme: Theme): Span {
  return { text: glyphOf(thing, theme, 'right').repeat(2), style: styleOf(thing, theme) };
}

/** Two cells to a character, which keeps them square on a level too large for two columns each. */
const HALF_BLOCK: Size = { width: 1, height: 0.5 };
const SQUARE: Size = { width: 2, height: 1 };
const LARGE: readonly Size[] = [3, 2].map((scale) => ({ width: scale * 2, height: scale }));

/** The size of a level with its frame. */
export function fieldSize({ width, height }: SnakeLevel, cell: Size): Size {
  return { width: (width + 2) * cell.width, height: Math.ceil((height + 2) * cell.height) };
}

/** The cell sizes to try, largest first; the last is for a level that has to scroll. */
function fieldCells(theme: Theme): Size[] {
  const small = theme.hasPixels ? HALF_BLOCK : { width: 1, height: 1 };
  return [...LARGE, SQUARE, small];
}

export function fitField(level: SnakeLevel, room: Size, theme: Theme): Size | undefined {
  return fieldCells(theme).find((cell) => {
    const { width, height } = fieldSize(level, cell);
    return width <= room.width && height <= room.height;
  });
}

export interface FieldPicture {
  readonly level: SnakeLevel;
  readonly wrap: boolean;
  readonly things: Map<number, Thing>;
  /** For each cell of a body, the way to the next one towards the head. */
  readonly ways: ReadonlyMap<number, Direction | undefined>;
  /** The cell that a scrolling field keeps in view. */
  readonly focus: number;
  onClick?(cell: number): void;
}

export function pictureOf(field: Field, { snakes, foods }: SnakeState): FieldPicture {
  const things = new Map<number, Thing>(foods.map((cell) => [cell, 'food']));
  const ways = new Map<number, Direction | undefined>();
  snakes.forEach(({ body, crashed }, seat) => {
    for (let index = 1; index < body.length; index++) {
      things.set(body[index], seat === 0 ? 'body' : 'rivalBody');
      ways.set(body[index], directionTo(field, body[index], body[index - 1]));
    }
    things.set(body[0], crashed ? 'crash' : seat === 0 ? 'head' : 'rivalHead');
  });
  return { level: field.level, wrap: field.wrap, things, ways, focus: snakes[0].body[0] };
}

/** A level before anybody plays on it. */
export function pictureAtStart({ level, rules }: SnakeDefinition): FieldPicture {
  const field = createField(level, rules.wrap);
  return pictureOf(field, initialSnakeState({ field, foods: 0, players: 1 }));
}

/** Paints a snake's field as large as it fits. */
export class FieldPainter {
  private readonly cameras = { x: new Camera(), y: new Camera() };

  paint(surface: Surface, theme: Theme, picture: FieldPicture): void {
    const { level, wrap, things, focus } = picture;
    const cell = fitField(level, surface, theme) ?? fieldCells(theme).at(-1) ?? SQUARE;
    const size = fieldSize(level, cell);
    const left = this.cameras.x.place(
      size.width,
      surface.width,
      ((focus % level.width) + 1) * cell.width,
    );
    const top = this.cameras.y.place(
      size.height,
      surface.height,
      Math.floor((focus / level.width + 1) * cell.height),
    );
    const thingAt = (x: number, y: number): Thing | undefined => {
      if (x < -1 || y < -1 || x > level.width || y > level.height) return undefined;
      if (x < 0 || y < 0 || x === level.width || y === level.height)
        return wrap ? 'openEdge' : 'wall';
      return (
        things.get(y * level.width + x) ?? (level.walls[y * level.width + x] ? 'wall' : undefined)
      );
    };
    if (cell === HALF_BLOCK) {
      const canvas = new Canvas(theme, surface);
      for (let y = 0; y < canvas.height; y++) {
        for (let x = 0; x < canvas.width; x++) {
          const thing = thingAt(x - left - 1, y - top * 2 - 1);
          const color = thing && pixelOf(thing, theme);
          if (color !== undefined) canvas.dot(x, y, color);
        }
      }
      return canvas.paint(surface);
    }
    const [firstX, firstY] = [
      Math.floor(Math.max(0, -left) / cell.width),
      Math.floor(Math.max(0, -top) / cell.height),
    ];
    for (let y = firstY; y < level.height + 2 && top + y * cell.height < surface.height; y++) {
      for (let x = firstX; x < level.width + 2 && left + x * cell.width < surface.width; x++) {
        const area = rect(left + x * cell.width, top + y * cell.height, cell.width, cell.height);
        const thing = thingAt(x - 1, y - 1);
        const index = (y - 1) * level.width + x - 1;
        if (thing) paintThing(surface.sub(area), theme, thing, picture.ways.get(index));
        const inside = x > 0 && y > 0 && x <= level.width && y <= level.height;
        if (picture.onClick && inside) surface.clickable(area, () => picture.onClick?.(index));
      }
    }
  }
}

function paintThing(cell: Surface, theme: Theme, thing: Thing, way: Direction | undefined): void {
  const glyph = glyphOf(thing, theme, way);
  const style = styleOf(thing, theme);
  const solid = thing === 'wall' || thing === 'openEdge' || !theme.hasTints;
  cell.fill(cell.bounds, style);
  if (!solid)
    return cell.center((cell.height - 1) >> 1, glyph.repeat(Math.min(2, cell.width)), style);
  for (let y = 0; y < cell.height; y++) cell.text(0, y, glyph.repeat(cell.width), style);
}
