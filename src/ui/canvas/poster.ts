import type { Rgb } from '../../terminal/cell-style';
import type { Surface } from '../../terminal/surface';
import type { Theme } from '../look/theme';
import { Canvas } from './canvas';
import type { Spot } from './shapes';
import { drawSprite, type Sprite } from './sprite';

/** A sprite in its place. */
export interface Figure {
  readonly sprite: Sprite;
  readonly middle: Spot;
  readonly color: Rgb;
}

/** Whether figures can be shown, which takes half blocks but no colours. */
export function hasHalfBlocks(theme: Theme): boolean {
  return theme.options.glyphs === 'narrow';
}

/** The rows of characters that a sprite takes. */
export function rowsOf(sprite: Sprite): number {
  return Math.ceil(sprite.length / 2);
}

/**
 * Figures that do not overlap, on a ground that `prepare` may paint. With few colours or none,
 * they are silhouettes on the page.
 */
export function paintPoster(
  surface: Surface,
  theme: Theme,
  figures: readonly Figure[],
  prepare?: (canvas: Canvas) => void,
): void {
  if (!theme.hasPixels) return figures.forEach((figure) => paintSilhouette(surface, figure));
  const canvas = new Canvas(theme, surface);
  prepare?.(canvas);
  for (const { sprite, middle, color } of figures) drawSprite(canvas, sprite, middle, { color });
  canvas.paint(surface);
}

function paintSilhouette(surface: Surface, { sprite, middle, color }: Figure): void {
  const [left, top] = [middle.x - (sprite[0].length >> 1), middle.y - (sprite.length >> 1)];
  const solid = (x: number, y: number): number => Number((sprite[y - top]?.[x] ?? '.') !== '.');
  for (let row = top >> 1; row * 2 < top + sprite.length; row++) {
    const cells = [...sprite[0]].map(
      (_, x) => ' ▀▄█'[solid(x, row * 2) + 2 * solid(x, row * 2 + 1)],
    );
    surface.text(left, row, cells.join(''), { fg: color });
  }
}
