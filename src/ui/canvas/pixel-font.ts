import faces from './pixel-font.json';

/** The height of a Chinese character with its spacing, in pixels. */
export type FontSize = 8 | 10 | 12;

/** In pixels from the pen, which stands on the baseline. */
export interface Glyph {
  readonly advance: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  isInked(x: number, y: number): boolean;
}

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Undefined for a character that the font lacks at this size. `npm run font` writes the data. */
export function glyphOf(char: string, size: FontSize): Glyph | undefined {
  const group = char.length === 1 && faces[size].find(({ chars }) => chars.includes(char));
  if (!group) return undefined;
  const { chars, bits, ...box } = group;
  const first = chars.indexOf(char) * box.width * box.height;
  return {
    ...box,
    // The font's own space is half a Chinese character, which a short line cannot spare.
    advance: char === ' ' ? Math.round(size / 3) : box.advance,
    isInked(x, y) {
      // Read in place, six bits to a letter, so that nothing is unpacked for a few characters.
      const bit = first + y * box.width + x;
      return (BASE64.indexOf(bits[Math.floor(bit / 6)]) & (32 >> (bit % 6))) !== 0;
    },
  };
}
