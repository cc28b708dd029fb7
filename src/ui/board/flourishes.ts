import { range } from '../../core/lists';
import type { Rgb } from '../../terminal/cell-style';
import type { Flourish } from '../../view/board/shot';
import { easeOut } from '../../view/timeline';
import type { Canvas } from '../canvas/canvas';
import { ring, scatter, stroke, type Spot } from '../canvas/shapes';
import type { BoardMap } from './board-map';

function spark(canvas: Canvas, { x, y }: Spot, color: Rgb, opacity = 1): void {
  if (canvas.theme.hasPixels) canvas.dot(Math.round(x), Math.round(y), color, opacity);
  else if (opacity > 0.3)
    canvas.text(Math.round(x), Math.round(y) >> 1, '*', { fg: color, bold: true });
}

function rays(
  canvas: Canvas,
  middle: Spot,
  count: number,
  reach: number,
  colors: readonly Rgb[],
  opacity: number,
): void {
  for (const ray of range(count)) {
    const angle = (ray / count) * 2 * Math.PI;
    const distance = reach * (0.65 + 0.35 * scatter(ray, 1));
    const spot = {
      x: middle.x + Math.cos(angle) * distance,
      y: middle.y + Math.sin(angle) * distance,
    };
    spark(canvas, spot, colors[ray % colors.length], opacity);
  }
}

export function drawFlourish(
  { canvas, plan }: BoardMap,
  kind: Flourish,
  middle: Spot,
  color: Rgb,
  share: number,
): void {
  const { named, text } = canvas.theme.palette;
  const size = Math.max(4, plan.cell.height);
  const [grown, left] = [easeOut(share), Math.min(1, 2 * (1 - share))];
  if (kind === 'pulse') {
    if (plan.pictured) ring(canvas, middle, size * (0.6 + 0.5 * grown), color, left);
  } else if (kind === 'burst') {
    if (plan.pictured && share < 0.5) {
      stroke(canvas, middle, middle, size * (0.8 + 1.4 * grown), named.orange, 1 - share);
      stroke(canvas, middle, middle, size * (0.4 + 0.8 * grown), named.yellow, 1 - share);
    }
    rays(
      canvas,
      middle,
      16,
      size * (0.6 + 1.2 * grown),
      [named.orange, named.yellow, named.red],
      left,
    );
  } else if (kind === 'sparkle') {
    if (plan.pictured) ring(canvas, middle, size * (0.5 + 1.2 * grown), named.yellow, 1 - share);
    rays(canvas, middle, 20, size * (0.7 + 1.8 * grown), [named.yellow, text, color], left);
  } else {
    const colors = [color, named.yellow, color, named.pink, named.cyan, text];
    for (const bit of range(Math.min(160, (canvas.width * canvas.height) / 50) | 0)) {
      const x = scatter(bit, 2) * canvas.width + Math.sin(share * 9 + bit) * 1.5;
      const y = (share * (1.2 + 0.6 * scatter(bit, 3)) - 0.7 * scatter(bit, 4)) * canvas.height;
      spark(canvas, { x, y }, colors[bit % colors.length], Math.min(1, 5 * (1 - share)));
    }
    rays(canvas, middle, 24, size * (0.7 + 3 * grown), colors, 1 - share);
  }
}
