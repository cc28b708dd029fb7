/** A number of the 256-colour palette. Where a style has none, the page's is used. */
export type Color = number;

export interface Style {
  readonly fg?: Color;
  readonly bg?: Color;
  readonly bold?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

export const DEFAULT_COLOR = 0x1ff;
export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;

/** What stands in the second column of a wide character. */
export const COVERED = '\x03';

/** A style as one number, which is how blessed keeps it in a cell. */
export function pack({ fg, bg, bold, underline, inverse }: Style): number {
  const flags = (bold ? BOLD : 0) | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0);
  return (flags << 18) | ((fg ?? DEFAULT_COLOR) << 9) | (bg ?? DEFAULT_COLOR);
}

export const flagsOf = (packed: number): number => packed >> 18;
export const fgOf = (packed: number): Color => (packed >> 9) & DEFAULT_COLOR;
export const bgOf = (packed: number): Color => packed & DEFAULT_COLOR;
