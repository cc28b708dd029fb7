import type { ColorName } from '../../boards/format/colors';
import type { Rgb } from '../../terminal/cell-style';

/** Every colour of a theme. Fewer colours are derived from it, in depths.ts. */
export interface Palette {
  readonly light: boolean;
  /** The game paints its own page, because a terminal's is not always known: tmux may hide it. */
  readonly page: Rgb;
  readonly text: Rgb;
  readonly dim: Rgb;
  readonly border: Rgb;
  /** What joins the cells of a track, and the two shades of a cell without a tile. */
  readonly road: Rgb;
  readonly plain: readonly [Rgb, Rgb];
  /** A board's colour names, as bright as a piece is. */
  readonly named: Readonly<Record<ColorName, Rgb>>;
}

const DARK: Palette = {
  light: false,
  page: 0x151722,
  text: 0xdfe3f0,
  dim: 0x939bb4,
  border: 0x687090,
  road: 0x252939,
  plain: [0x33384c, 0x3c4258],
  named: {
    red: 0xff5f64,
    green: 0x3fdc82,
    yellow: 0xffd43b,
    blue: 0x4f9dff,
    magenta: 0xee6cf5,
    cyan: 0x3adfe6,
    orange: 0xff9a3d,
    purple: 0xa888ff,
    pink: 0xff94cf,
    brown: 0xcc9558,
    white: 0xf5f7ff,
    gray: 0xa3aabd,
    grey: 0xa3aabd,
    black: 0x7c8294,
  },
};

const LIGHT: Palette = {
  light: true,
  page: 0xfbfaf5,
  text: 0x23273a,
  dim: 0x5f667c,
  border: 0x7f869b,
  road: 0xebe9e2,
  plain: [0xdcdad2, 0xd1cfc7],
  named: {
    red: 0xdc2638,
    green: 0x08803c,
    yellow: 0xdb9e00,
    blue: 0x1c64dc,
    magenta: 0xbd2cc4,
    cyan: 0x0a97a6,
    orange: 0xe86a10,
    purple: 0x7445dc,
    pink: 0xe0509e,
    brown: 0x8e5a24,
    white: 0x5a6176,
    gray: 0x737a8e,
    grey: 0x737a8e,
    black: 0x1b1e2b,
  },
};

/** Near the Okabe-Ito colours, which differ in brightness as well as hue. */
const COLOR_BLIND = {
  dark: {
    red: 0xf2702a,
    green: 0x1fc79c,
    yellow: 0xf7ec5e,
    blue: 0x6f9bff,
    magenta: 0xd98cb8,
    orange: 0xf0b64a,
  },
  light: {
    red: 0xc24e00,
    green: 0x008a66,
    yellow: 0xc4ab00,
    blue: 0x1747c4,
    magenta: 0xb05c8d,
    orange: 0xd98e00,
  },
};

export function paletteFor(light: boolean, colorBlind: boolean): Palette {
  const base = light ? LIGHT : DARK;
  if (!colorBlind) return base;
  return { ...base, named: { ...base.named, ...COLOR_BLIND[light ? 'light' : 'dark'] } };
}
