import type { PieceShape } from '../../boards/format/art';
import type { RaceDefinition } from '../../boards/format/definition';
import { clamp } from '../../core/lists';
import { brackets, type Spot } from '../canvas/shapes';
import { drawSprite, type Sprite } from '../canvas/sprite';
import type { Looks } from '../shell/scene';
import type { BoardMap } from './board-map';
import { pieceShapeOf, pieceSprite } from './piece-sprites';
import type { Stack, Stance } from './stances';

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

/** Several seats on one cell stand side by side, a little smaller, and in two rows if they are many. */
function figuresOf<S extends { stance: Stance }>(
  map: BoardMap,
  shape: PieceShape,
  stacks: readonly S[],
): Figure<S>[] {
  const alone = stacks.length === 1;
  const full = sizeOn(map, shape);
  const size = alone ? full : full - 2 * Math.ceil(full / 8);
  const sprites = stacks.map(({ stance }) =>
    pieceSprite(
      shape,
      stance.facing,
      size,
      alone && map.plan.cell.width >= 6 && map.plan.cell.height < 6,
    ),
  );
  const [width, height] = [sprites[0][0].length, sprites[0].length];
  const { spot, facing } = stacks[0].stance;
  // Beside a lone track they stand across it, so that none seems to be a step ahead.
  const isAcross = map.plan.scenery.lone && facing % 2 === 1 && 2 * width > map.plan.cell.width + 2;
  const perRow = stacks.length > 2 ? Math.ceil(stacks.length / 2) : isAcross ? 1 : stacks.length;
  const [across, down] = [perRow * width, Math.ceil(stacks.length / perRow) * height];
  const left = clamp(Math.round(spot.x) - (across >> 1), 0, map.canvas.width - across);
  const top = clamp(Math.round(spot.y) - ((down - 1) >> 1), 0, map.canvas.height - down);
  return stacks.map((stack, index) => ({
    stack,
    sprite: sprites[index],
    x: left + (index % perRow) * width + (width >> 1),
    y: top + Math.floor(index / perRow) * height + (height >> 1),
  }));
}

function touches(a: Figure, b: Figure): boolean {
  const [width, height] = [
    a.sprite[0].length + b.sprite[0].length,
    a.sprite.length + b.sprite.length,
  ];
  return Math.abs(a.x - b.x) * 2 < width && Math.abs(a.y - b.y) * 2 < height;
}

/** Whether so many figures would reach into other cells, where they would seem to stand. */
function isCrowd(map: BoardMap, shape: PieceShape, stacks: readonly Stack[]): boolean {
  if (stacks.length < 3 || stacks.some(({ number }) => number !== '')) return false;
  const [{ sprite }] = figuresOf(map, shape, stacks);
  return Math.ceil(stacks.length / 2) * sprite[0].length > map.plan.cell.width * 1.5;
}

/** A crowd as a block of its badges, in two rows. */
function drawCrowd({ canvas, plan }: BoardMap, stacks: readonly Stack[]): void {
  const { theme } = canvas;
  const perRow = Math.ceil(stacks.length / 2);
  const least = theme.ruler.widest(stacks.map(({ glyph }) => glyph));
  const width = clamp(Math.floor(plan.cell.width / perRow), least, 4);
  const rows = clamp(plan.cell.height >> 2, 1, 2);
  const { spot } = stacks[0].stance;
  const left = clamp(
    Math.round(spot.x - (perRow * width - 1) / 2),
    0,
    canvas.width - perRow * width,
  );
  const top = clamp(Math.round(spot.y / 2) - rows, 0, canvas.height / 2 - 2 * rows);
  stacks.forEach(({ glyph, color, arrived }, index) => {
    const [x, row] = [left + (index % perRow) * width, top + Math.floor(index / perRow) * rows];
    canvas.fill({ x, y: row * 2, width, height: rows * 2 }, theme.shades(color).vivid);
    canvas.text(x + ((width - least) >> 1), row, glyph, {
      ...theme.piece(color),
      underline: arrived,
    });
  });
}

/** Pieces as sprites. Each group is what stands on one cell. */
export function drawFigures(
  map: BoardMap,
  { theme }: Looks,
  definition: RaceDefinition,
  groups: readonly Stack[][],
): void {
  const { canvas } = map;
  const shape = pieceShapeOf(definition);
  const crowds = groups.filter((stacks) => isCrowd(map, shape, stacks));
  const figures = groups.flatMap((stacks) =>
    crowds.includes(stacks) ? [] : figuresOf(map, shape, stacks),
  );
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
  for (const stacks of crowds) drawCrowd(map, stacks);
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
  const [figure] = figuresOf(map, shape, [{ stance }]);
  drawSprite(map.canvas, figure.sprite, figure, { color: theme.shades(color).vivid, fade: 0.55 });
  brackets(map.canvas, figure, map.reach, theme.palette.text);
}
