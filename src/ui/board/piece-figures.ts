import type { PieceShape } from '../../boards/format/art';
import { clamp } from '../../core/lists';
import { brackets, type Spot } from '../canvas/shapes';
import { drawSprite, type Sprite } from '../canvas/sprite';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { drawMeeting } from './meetings';
import { pieceSprite } from './piece-sprites';
import type { Stack, Stance } from './stances';
import { togetherGlyph } from './tokens';

interface Figure<S = Stack> extends Spot {
  readonly stack: S;
  readonly sprite: Sprite;
}

/** A small piece stands out over its tile, as on a real board. */
function sizeOn({ plan: { cell, scenery } }: BoardMap, shape: PieceShape): number {
  const size = Math.min(cell.width, cell.height);
  if (scenery.dense || size > 8) return Math.max(5, size);
  return size + (scenery.lone ? 2 : Number(shape === 'plane'));
}

/** How far those who share a cell may stand out over it, in pixels on each side. */
const OVERHANG = 1;
const SIZES = [13, 11, 9, 7, 5];

/** Alone, a piece stands on the middle of its cell, or as near as the edge of the picture allows. */
function figureOf<S extends { stance: Stance }>(
  map: BoardMap,
  shape: PieceShape,
  stack: S,
): Figure<S> {
  const { cell } = map.plan;
  const { spot, facing } = stack.stance;
  const sprite = pieceSprite(shape, facing, sizeOn(map, shape), cell.width >= 6 && cell.height < 6);
  const [width, height] = [sprite[0].length, sprite.length];
  const left = clamp(Math.round(spot.x) - (width >> 1), 0, map.canvas.width - width);
  const top = clamp(Math.round(spot.y) - ((height - 1) >> 1), 0, map.canvas.height - height);
  return { stack, sprite, x: left + (width >> 1), y: top + (height >> 1) };
}

/** The columns that a sprite inks, all sprites being centred. */
function inkWidth(sprite: Sprite): number {
  return sprite[0].length - 2 * Math.min(...sprite.map((row) => row.search(/[^.]|$/)));
}

/**
 * Several seats side by side within one cell, in one row or two. There are none if they would
 * have to shrink to near half the size of the others.
 */
function huddleOf(map: BoardMap, shape: PieceShape, stacks: readonly Stack[]): Figure[] {
  const { canvas, plan } = map;
  const { spot } = stacks[0].stance;
  const full = sizeOn(map, shape);
  for (const size of SIZES.filter((each) => each <= full && each >= full * 0.6)) {
    const sprites = stacks.map(({ stance }) => pieceSprite(shape, stance.facing, size, false));
    const width = Math.max(...sprites.map(inkWidth));
    // Pawns are narrow but for their feet, so one may stand a little before the next.
    const pitch = shape === 'pawn' && size > 5 ? width - 2 : width;
    for (const rows of [1, 2]) {
      const perRow = Math.ceil(stacks.length / rows);
      const [across, down] = [(perRow - 1) * pitch + width, rows * size];
      if (Math.max(across - plan.cell.width, down - plan.cell.height) > 2 * OVERHANG) continue;
      const left = clamp(Math.round(spot.x) - ((across - 1) >> 1), 0, canvas.width - across);
      const top = clamp(Math.round(spot.y) - ((down - 1) >> 1), 0, canvas.height - down);
      return stacks.map((stack, index) => ({
        stack,
        sprite: sprites[index],
        x: left + (index % perRow) * pitch + (width >> 1),
        y: top + Math.floor(index / perRow) * size + (size >> 1),
      }));
    }
  }
  return [];
}

function touches(a: Figure, b: Figure): boolean {
  const [width, height] = [
    a.sprite[0].length + b.sprite[0].length,
    a.sprite.length + b.sprite.length,
  ];
  return Math.abs(a.x - b.x) * 2 < width && Math.abs(a.y - b.y) * 2 < height;
}

/** Pieces as sprites. Each group is what stands on one cell. */
export function drawFigures(map: BoardMap, looks: Looks, groups: readonly Stack[][]): void {
  const { canvas } = map;
  const { theme } = looks;
  const { board } = map.plan;
  const shape = board.pieceShape;
  const placed = groups.map((stacks) =>
    stacks.length === 1 ? [figureOf(map, shape, stacks[0])] : huddleOf(map, shape, stacks),
  );
  const figures = placed.flat();
  figures.forEach((figure, index) => {
    // Two of one colour, nose to tail, would look like one.
    const crowded = figures
      .slice(0, index)
      .some((other) => other.stack.seat === figure.stack.seat && touches(figure, other));
    const { page, text } = theme.palette;
    const { selected, color } = figure.stack;
    const rim = selected ? text : crowded || map.plan.scenery.dense ? page : undefined;
    drawSprite(canvas, figure.sprite, figure, { color: theme.shades(color).vivid, rim });
  });
  for (const stacks of groups.filter((_, index) => placed[index].length === 0))
    drawMeeting(map, stacks, togetherGlyph(board.togetherGlyph, looks));
  // Last, so that no neighbour covers them.
  for (const { stack, sprite, x, y } of figures) {
    const half = sprite.length >> 1;
    const label =
      stack.number === '' || theme.needsLetters ? stack.glyph + stack.number : stack.number;
    const isLow = sprite.length % 2 === 0 && stack.stance.facing === 0;
    const row = (shape === 'pawn' && half > 2 ? y + half - 1 : y - 1 + (sprite.length % 2)) >> 1;
    const style = theme.piece(stack.color);
    canvas.text(x - (theme.ruler.width(label) >> 1), row + Number(isLow), label, {
      ...style,
      underline: stack.arrived,
    });
    const badge = stack.count > 1 ? `×${stack.count}` : stack.lap;
    const left = Math.min(x + 1, canvas.width - theme.ruler.width(badge));
    canvas.text(left, Math.max(0, y - half - Number(half < 3)) >> 1, badge, style);
  }
}

/** A pale copy of a piece, where it would land. */
export function drawGhost(map: BoardMap, shape: PieceShape, stance: Stance, color: string): void {
  const { theme } = map.canvas;
  const figure = figureOf(map, shape, { stance });
  drawSprite(map.canvas, figure.sprite, figure, { color: theme.shades(color).vivid, fade: 0.55 });
  brackets(map.canvas, figure, map.reach, theme.palette.text);
}
