import type { Rgb } from '../../terminal/cell-style';
import type { Rect } from '../../terminal/geometry';
import type { Canvas } from './canvas';

/** In pixels, where whole numbers are the middles of pixels. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function between(from: Spot, to: Spot, share: number): Spot {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Paints the pixels around two spots, each as far as it lies inside an outline. */
function shade(
  canvas: Canvas,
  [a, b]: readonly [Spot, Spot],
  margin: number,
  depth: (x: number, y: number) => number,
  color: Rgb,
  opacity: number,
): void {
  const right = Math.min(canvas.width - 1, Math.max(a.x, b.x) + margin);
  const bottom = Math.min(canvas.height - 1, Math.max(a.y, b.y) + margin);
  for (let y = Math.max(0, Math.floor(Math.min(a.y, b.y) - margin)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.floor(Math.min(a.x, b.x) - margin)); x <= right; x++)
      canvas.dot(x, y, color, Math.min(1, depth(x, y) + 0.5) * opacity);
  }
}

/** A line with round ends, and so a disc if they are one. */
export function stroke(
  canvas: Canvas,
  from: Spot,
  to: Spot,
  width: number,
  color: Rgb,
  opacity = 1,
): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const depth = (x: number, y: number): number => {
    const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const nearest = between(from, to, Math.max(0, Math.min(1, along)));
    return width / 2 - Math.hypot(x - nearest.x, y - nearest.y);
  };
  shade(canvas, [from, to], width / 2 + 1, depth, color, opacity);
}

export function ring(canvas: Canvas, middle: Spot, radius: number, color: Rgb, opacity = 1): void {
  const depth = (x: number, y: number): number =>
    0.55 - Math.abs(Math.hypot(x - middle.x, y - middle.y) - radius);
  shade(canvas, [middle, middle], radius + 1, depth, color, opacity);
}

export function roundedBox(
  canvas: Canvas,
  box: Rect,
  radius: number,
  color: Rgb,
  opacity = 1,
): void {
  const last = { x: box.x + box.width - 1, y: box.y + box.height - 1 };
  const middle = between(box, last, 0.5);
  const depth = (x: number, y: number): number =>
    radius -
    Math.hypot(
      Math.max(0, Math.abs(x - middle.x) - box.width / 2 + radius),
      Math.max(0, Math.abs(y - middle.y) - box.height / 2 + radius),
    );
  shade(canvas, [box, last], 0, depth, color, opacity);
}
