import type { Surface } from '../../terminal/surface';

/** Paints square pixels, two to a cell. A pixel without a colour shows the background. */
export function paintHalfBlocks(
  surface: Surface,
  colorAt: (x: number, y: number) => number | undefined,
): void {
  for (let row = 0; row < surface.height; row++) {
    for (let x = 0; x < surface.width; x++) {
      const [upper, lower] = [colorAt(x, row * 2), colorAt(x, row * 2 + 1)];
      if (upper === lower) {
        if (upper !== undefined) surface.text(x, row, '█', { fg: upper });
      } else if (upper === undefined) {
        surface.text(x, row, '▄', { fg: lower });
      } else {
        surface.text(x, row, '▀', { fg: upper, bg: lower });
      }
    }
  }
}
