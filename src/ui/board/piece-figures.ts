import type { PieceShape } from '../../boards/format/art';
import type { RaceDefinition } from '../../boards/format/definition';
import { clamp } from '../../core/lists';
import type { Spot } from '../canvas/shapes';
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
  const perRow = stacks.length > 2 ? Math.ceil(stacks.length / 2) : stacks.length;
  const [across, down] = [perRow * width, Math.ceil(stacks.length / perRow) * height];
  const { spot } = stacks[0].stance;
  // At the edge, a lost wing tip is better than a piece beside its cell.
  const spill = Number(alone && !stacks[0].stance.inHangar);
  const left = clamp(Math.round(spot.x) - (across >> 1), -spill, map.canvas.width - across + spill);
  const top = clamp(
    Math.round(spot.y) - ((down - 1) >> 1),
    -spill,
    map.canvas.height - down + spill,
  );
  return stacks.map((stack, index) => ({
    stack,
    sprite: sprites[index],
    x: left + (index % perRow) * width + (width >> 1),
    y: top + Math.floor(index / perRow) * height + (height >> 1),
  }));
}

const colorOf = ({ selected, color }: Stack): string => (selected ? 'white' : color);

function touches(a: Figure, b: Figure): boolean {
  const [width, height] = [
    a.sprite[0].length + b.sprite[0].length,
    a.sprite.length + b.sprite.length,
  ];
  return Math.abs(a.x - b.x) * 2 < width && Math.abs(a.y - b.y) * 2 < height;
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
  const figures = groups.flatMap((stacks) => figuresOf(map, shape, stacks));
  figures.forEach((figure, index) => {
    // Two of one colour, nose to tail, would look like one.
    const crowded = figures
      .slice(0, index)
      .some((other) => other.stack.seat === figure.stack.seat && touches(figure, other));
    const rim = crowded || map.plan.scenery.dense ? theme.palette.page : undefined;
    drawSprite(canvas, figure.sprite, figure, {
      color: theme.shades(colorOf(figure.stack)).vivid,
      rim,
    });
  });
  // Last, so that no neighbour covers them.
  for (const { stack, sprite, x, y } of figures) {
    const half = sprite.length >> 1;
    const label =
      stack.number === '' || theme.needsLetters ? stack.glyph + stack.number : stack.number;
    const row = (shape === 'pawn' && half > 2 ? y + half - 1 : y - 1 + (sprite.length % 2)) >> 1;
    // On the wings, where a plane is widest.
    const column = x - Number(sprite[0].length % 2 === 0 && stack.stance.facing === 3);
    canvas.text(column - (theme.ruler.width(label) >> 1), row, label, theme.piece(colorOf(stack)));
    if (stack.count > 1)
      canvas.text(
        Math.min(x + 2, canvas.width - 2),
        Math.max(0, y - half - Number(half < 3)) >> 1,
        `×${stack.count}`,
        theme.piece('white'),
      );
  }
}

/** A pale copy of a piece, where it would land. */
export function drawGhost(map: BoardMap, shape: PieceShape, stance: Stance): void {
  const [figure] = figuresOf(map, shape, [{ stance }]);
  drawSprite(map.canvas, figure.sprite, figure, {
    color: map.canvas.theme.shades('white').vivid,
    fade: 0.5,
  });
}
