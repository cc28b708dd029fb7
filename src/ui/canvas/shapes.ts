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

/** From 0 to 1, with no pattern but the same every time, so that a picture depends only on its moment. */
export function scatter(index: number, salt = 0): number {
  return ((Math.sin(index * 7.31 + salt * 53.7) + 1) * 9973) % 1;
}

/** Pixels are large, so an edge fades over less than one. */
const SHARPNESS = 1.8;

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
      canvas.dot(x, y, color, Math.min(1, depth(x, y) * SHARPNESS + 0.5) * opacity);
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

/** A crisp line, one pixel wide. */
export function line(canvas: Canvas, from: Spot, to: Spot, color: Rgb): void {
  const steps = Math.max(1, Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))));
  for (let step = 0; step <= steps; step++) {
    const { x, y } = between(from, to, step / steps);
    canvas.dot(Math.round(x), Math.round(y), color);
  }
}

export function ring(canvas: Canvas, middle: Spot, radius: number, color: Rgb, opacity = 1): void {
  const depth = (x: number, y: number): number =>
    0.55 - Math.abs(Math.hypot(x - middle.x, y - middle.y) - radius);
  shade(canvas, [middle, middle], radius + 1, depth, color, opacity);
}

/** The four corners of a box, as round something picked. */
export function brackets(canvas: Canvas, middle: Spot, reach: number, color: Rgb): void {
  const arm = Math.max(2, Math.round(reach / 2));
  for (const [dx, dy] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    const [x, y] = [middle.x + dx * reach, middle.y + dy * reach];
    for (let along = 0; along < arm; along++) {
      canvas.dot(x - dx * along, y, color);
      canvas.dot(x, y - dy * along, color);
    }
  }
}

/** Its corners are crisp, which suits small shapes better than soft ones. */
export function roundedBox(
  canvas: Canvas,
  box: Rect,
  radius: number,
  color: Rgb,
  opacity = 1,
): void {
  const last = { x: box.x + box.width - 1, y: box.y + box.height - 1 };
  const middle = between(box, last, 0.5);
  const depth = (x: number, y: number): number => {
    const beyondX = Math.max(0, Math.abs(x - middle.x) - box.width / 2 + radius);
    const beyondY = Math.max(0, Math.abs(y - middle.y) - box.height / 2 + radius);
    return Math.hypot(beyondX, beyondY) <= radius ? 1 : -1;
  };
  shade(canvas, [box, last], 0, depth, color, opacity);
}
