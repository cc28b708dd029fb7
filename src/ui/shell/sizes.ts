import type { Size } from '../../terminal/geometry';

/** The smallest screens that every scene is laid out for. */
export const LANDSCAPE: Size = { width: 80, height: 24 };
export const PORTRAIT: Size = { width: 48, height: 36 };

export function isLargeEnough({ width, height }: Size): boolean {
  return [LANDSCAPE, PORTRAIT].some((least) => width >= least.width && height >= least.height);
}

/** Whether panes must be stacked rather than stand side by side. */
export function isPortrait({ width }: Size): boolean {
  return width < LANDSCAPE.width;
}
