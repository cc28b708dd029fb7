import type { ColorName } from '../../boards/format/colors';
import { indexOfMax } from '../../core/lists';

/** A colour's three uses, as numbers of the 256-colour palette. */
export interface Shades {
  /** Text on the terminal's background. */
  readonly ink: number;
  /** Pieces. */
  readonly vivid: number;
  /** Cells, which pieces must stand out from. */
  readonly tint: number;
}

type Table = Readonly<Record<ColorName, readonly [ink: number, vivid: number, tint: number]>>;

const DARK: Table = {
  red: [203, 203, 124],
  green: [77, 83, 28],
  yellow: [220, 226, 136],
  blue: [75, 75, 25],
  magenta: [170, 207, 90],
  cyan: [80, 51, 30],
  orange: [209, 208, 130],
  purple: [141, 141, 55],
  pink: [218, 218, 132],
  brown: [173, 179, 94],
  white: [255, 231, 245],
  gray: [246, 250, 241],
  grey: [246, 250, 241],
  black: [244, 16, 233],
};

const LIGHT: Table = {
  red: [160, 160, 217],
  green: [28, 28, 151],
  yellow: [136, 214, 229],
  blue: [26, 26, 153],
  magenta: [127, 163, 219],
  cyan: [30, 37, 159],
  orange: [166, 202, 223],
  purple: [91, 93, 183],
  pink: [162, 205, 225],
  brown: [94, 94, 180],
  white: [242, 237, 255],
  gray: [242, 240, 249],
  grey: [242, 240, 249],
  black: [16, 16, 244],
};

/** Near the Okabe-Ito colours, which differ in brightness as well as hue. */
const COLOR_BLIND: Readonly<Record<'dark' | 'light', Partial<Table>>> = {
  dark: {
    red: [208, 208, 130],
    green: [43, 43, 23],
    yellow: [228, 228, 143],
    blue: [111, 69, 20],
    magenta: [175, 175, 96],
    orange: [222, 222, 137],
  },
  light: {
    red: [166, 166, 216],
    green: [29, 29, 116],
    yellow: [100, 220, 230],
    blue: [20, 20, 147],
    magenta: [132, 132, 182],
    orange: [130, 178, 223],
  },
};

export function shadesOf(color: string, light: boolean, colorBlind: boolean): Shades {
  if (color.startsWith('#')) {
    const rgb = hexToRgb(color);
    const exact = nearestColor(rgb);
    const readable = light ? luminance(exact) < 0.25 : luminance(exact) > 0.15;
    const ink = readable ? exact : nearestColor(rgb.map((part) => (part + (light ? 0 : 255)) / 2));
    return { ink, vivid: exact, tint: exact };
  }
  const name = color as ColorName;
  const adjusted = colorBlind ? COLOR_BLIND[light ? 'light' : 'dark'][name] : undefined;
  const [ink, vivid, tint] = adjusted ?? (light ? LIGHT : DARK)[name];
  return { ink, vivid, tint };
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_FIXED = 16;
const FIRST_GRAY = 232;

function hexToRgb(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function rgbOf(color: number): number[] {
  if (color >= FIRST_GRAY) return new Array<number>(3).fill(8 + 10 * (color - FIRST_GRAY));
  return [36, 6, 1].map((unit) => CUBE_LEVELS[Math.floor((color - FIRST_FIXED) / unit) % 6]);
}

function nearestColor(rgb: readonly number[]): number {
  const closeness = Array.from({ length: 256 - FIRST_FIXED }, (_, index) =>
    rgbOf(FIRST_FIXED + index).reduce((total, part, at) => total - (part - rgb[at]) ** 2, 0),
  );
  return FIRST_FIXED + indexOfMax(closeness);
}

export function luminance(color: number): number {
  const [red, green, blue] = rgbOf(color).map((part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The nearest of the eight colours that every terminal has. */
export function basicColor(color: number): number {
  const rgb = rgbOf(color);
  const threshold = (Math.max(...rgb) + Math.min(...rgb)) / 2 - 1;
  return rgb.reduce((bits, part, at) => bits | (part > threshold ? 1 << at : 0), 0);
}
