import type { Style } from '../../terminal/cell-style';
import type { Canvas } from '../canvas/canvas';

/** A picture in ASCII. Unlike words, it may be partly covered or run off the canvas. */
export function drawTextArt(
  canvas: Canvas,
  x: number,
  row: number,
  lines: readonly string[],
  style: Style,
): void {
  lines.forEach((line, down) => {
    for (let across = line.search(/\S/); across < line.length; across++)
      canvas.text(x + across, row + down, line[across], style);
  });
}
