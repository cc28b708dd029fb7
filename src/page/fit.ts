import { LANDSCAPE, PORTRAIT } from '../ui/shell/sizes';

export type Size = typeof LANDSCAPE;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** In the device's own pixels, and whole ones, so that blocks meet without seams. */
  readonly cell: Size;
}

export interface Fit extends Grid {
  /** Where the touch bar is, and its height or width in CSS pixels. */
  readonly bar: { readonly at: 'below' | 'beside' | 'nowhere'; readonly size: number };
}

const MOST: Size = { width: 240, height: 100 };
/** A larger window than this gets larger letters rather than more of them. */
const ROOMY: Size = { width: 132, height: 38 };
/** From so many cells on, the usual board fills an upright screen with sprites; more rows give the log its own. */
const FULL_BOARD: Size = { width: 60, height: 43 };
const AMPLE_ROWS = 49;
/** A cell's width in CSS pixels. */
const CELL = { forBoard: 6, legible: 6.3, laptop: 9, tablet: 11 };
/** Below the screen, the least is two rows of buttons and the most is three. */
const BAR = { below: [106, 160], beside: [184, 280] } as const;

const clamp = (value: number, [least, most]: readonly [number, number]): number =>
  Math.max(least, Math.min(most, value));

/** The widest cell of which so many fit, if each is twice as high as wide. */
const cellFor = (room: Size, cells: Size): number =>
  Math.min(room.width / cells.width, room.height / cells.height / 2);

function gridIn(room: Size, cellWidth: number, ratio: number): Grid {
  // Without the nudge, a cell that fits exactly could lose a pixel or a column to rounding.
  const whole = (value: number): number => Math.max(1, Math.floor(value + 1e-6));
  const width = whole(cellWidth * ratio);
  return {
    columns: Math.min(MOST.width, whole((room.width * ratio) / width)),
    rows: Math.min(MOST.height, whole((room.height * ratio) / width / 2)),
    cell: { width, height: 2 * width },
  };
}

function forKeys(room: Size, ratio: number): Fit {
  const wide = cellFor(room, LANDSCAPE);
  const most = wide >= CELL.legible ? wide : Math.max(wide, cellFor(room, PORTRAIT));
  const cell = Math.min(most, Math.max(CELL.laptop, cellFor(room, ROOMY)));
  return { ...gridIn(room, cell, ratio), bar: { at: 'nowhere', size: 0 } };
}

function forFingers(room: Size, ratio: number): Fit {
  const [at, side] =
    room.width > room.height ? (['beside', 'width'] as const) : (['below', 'height'] as const);
  const without = (bar: number): Size => ({ ...room, [side]: room[side] - bar });
  const most = without(BAR[at][0]);
  const upright = cellFor(most, FULL_BOARD) >= CELL.forBoard ? FULL_BOARD : PORTRAIT;
  const least = at === 'beside' ? LANDSCAPE : upright;
  const cell = Math.min(CELL.tablet, cellFor(most, least));
  const wanted = least === FULL_BOARD ? AMPLE_ROWS : least[side];
  const needed = (wanted * gridIn(room, cell, ratio).cell[side]) / ratio;
  const size = clamp(Math.floor(room[side] - needed), BAR[at]);
  return { ...gridIn(without(size), cell, ratio), bar: { at, size } };
}

/** Shares a window, in CSS pixels, between the screen and the bar. */
export function fit(room: Size, pixelRatio: number, touch: boolean): Fit {
  return (touch ? forFingers : forKeys)(room, pixelRatio);
}
