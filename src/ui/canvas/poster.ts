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
  readonly second?: Rgb;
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
  for (const figure of figures) drawSprite(canvas, figure.sprite, figure.middle, figure);
  canvas.paint(surface);
}

function paintSilhouette(
  surface: Surface,
  { sprite, middle, color, second = color }: Figure,
): void {
  const [left, top] = [middle.x - (sprite[0].length >> 1), middle.y - (sprite.length >> 1)];
  for (let row = top >> 1; row * 2 < top + sprite.length; row++) {
    for (let x = 0; x < sprite[0].length; x++) {
      const [upper, lower] = [0, 1].map((half) => sprite[row * 2 + half - top]?.[x] ?? '.');
      const char = ' ▀▄█'[Number(upper !== '.') + 2 * Number(lower !== '.')];
      surface.text(left + x, row, char, { fg: upper === '*' || lower === '*' ? second : color });
    }
  }
}
