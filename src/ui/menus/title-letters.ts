import { rect, type Rect, type Size } from '../../terminal/geometry';
import type { Spot } from '../canvas/shapes';

/** Letters as strokes of a broad pen, so that they are crisp at any size. */
interface Script {
  /** For each letter its strokes, between slashes: the points that the pen's corner passes. */
  readonly letters: Readonly<Record<string, string>>;
  /** The pen's height as a share of its width: hanzi need thin level strokes to stay open. */
  readonly flatness: number;
  /** Where a pixel is a whole character: how far heights shrink, and the least scale that reads. */
  readonly coarse: { readonly squash: number; readonly least: number };
}

const LATIN: Script = {
  flatness: 1,
  coarse: { squash: 0.75, least: 1 },
  letters: {
    F: '3,0 0,0 0,8 / 0,4 2,4',
    L: '0,0 0,8 3,8',
    I: '0,0 0,8',
    G: '4,0 1,0 0,1 0,7 1,8 4,8 4,4 3,4',
    H: '0,0 0,8 / 4,0 4,8 / 0,4 4,4',
    T: '0,0 4,0 / 2,0 2,8',
    C: '4,0 1,0 0,1 0,7 1,8 4,8',
    E: '3,0 0,0 0,8 3,8 / 0,4 2,4',
    S: '4,0 1,0 0,1 0,3 1,4 3,4 4,5 4,7 3,8 0,8',
  },
};

const HANZI: Script = {
  flatness: 0.6,
  coarse: { squash: 0.5, least: 2 },
  letters: {
    飞: '0,1 6,1 6,9 7,12 8,13 9,14 11,14 11,12 / 11,3 8,6 6,6 / 8,6 11,8',
    行: '3,0 0,3 / 4,4 0,8 / 2,6 2,14 / 6,1 11,1 / 6,6 12,6 / 10,6 10,13 9,14 7,14',
    棋: '0,3 5,3 / 3,0 3,14 / 3,4 0,10 / 4,6 6,8 / 8,2 15,2 / 9,0 9,10 / 14,0 14,10 / 9,4.7 14,4.7 / 9,7.6 14,7.6 / 7,10.6 15,10.6 / 10,12 8,14 / 13,12 15,14',
  },
};

const scriptOf = (char: string): Script => (char in HANZI.letters ? HANZI : LATIN);

/** A letter at one size. Finding a size measures many, so only the chosen ones are inked. */
interface Letter extends Size {
  readonly pen: Size;
  readonly strokes: readonly (readonly Spot[])[];
}

function measured(char: string, scale: number, fine: boolean): Letter {
  const { letters, flatness, coarse } = scriptOf(char);
  const pen = { width: 2 * scale, height: Math.round((fine ? 2 : 1) * scale * flatness) };
  const rise = fine ? scale : scale * coarse.squash;
  const far = { x: 0, y: 0 };
  const strokes = letters[char].split(' / ').map((stroke) =>
    stroke.split(' ').map((point) => {
      const parts = point.split(',');
      const spot = { x: Math.round(+parts[0] * scale), y: Math.round(+parts[1] * rise) };
      far.x = Math.max(far.x, spot.x);
      far.y = Math.max(far.y, spot.y);
      return spot;
    }),
  );
  return { pen, strokes, width: far.x + pen.width, height: far.y + pen.height };
}

/** Where the pen leaves ink: runs of pixels, one row high, that may overlap. */
export function inkOf({ pen, strokes }: Letter): Rect[] {
  const runs: Rect[] = [];
  const isRound = pen.width > 3 && pen.height > 2;
  for (const points of strokes) {
    for (let at = 1; at < points.length; at++) {
      const [from, to] = [points[at - 1], points[at]];
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
      // A straight piece of a stroke crosses each row once.
      const rows: { left: number; right: number }[] = [];
      for (let step = 0; step <= steps; step++) {
        const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
        const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
        for (let down = 0; down < pen.height; down++) {
          const corner = isRound && down % (pen.height - 1) === 0 ? 1 : 0;
          const row = (rows[y + down] ??= { left: Infinity, right: 0 });
          row.left = Math.min(row.left, x + corner);
          row.right = Math.max(row.right, x + pen.width - corner);
        }
      }
      rows.forEach(({ left, right }, y) => runs.push(rect(left, y, right - left, 1)));
    }
  }
  return runs;
}

/** Words in large letters. Each letter's place is that of its top left corner. */
export interface Lettering extends Size {
  readonly letters: readonly (Letter & Spot)[];
}

/** Centred lines. `scale` goes in halves from 1, and `spacing` widens the gaps between letters. */
function arranged(
  lines: readonly string[],
  scale: number,
  spacing: number,
  fine: boolean,
): Lettering {
  const leading = fine ? 2 * scale : 1;
  const gap = Math.floor(scale * spacing);
  let y = 0;
  const rows = lines.map((line) => {
    let x = 0;
    const letters = [...line].flatMap((char) => {
      const one = char === ' ' ? undefined : measured(char, scale, fine);
      const placed = one ? [{ ...one, x, y }] : [];
      x += (one?.width ?? 2 * scale) + gap;
      return placed;
    });
    y += letters[0].height + leading;
    return { letters, width: x - gap };
  });
  const width = Math.max(...rows.map((row) => row.width));
  return {
    width,
    height: y - leading,
    letters: rows.flatMap((row) =>
      row.letters.map((one) => ({ ...one, x: one.x + ((width - row.width) >> 1) })),
    ),
  };
}

/** The words as large as they can be written in a room, if they fit; `fine` for square pixels. */
export function largestLettering(
  lines: readonly string[],
  room: Size,
  fine: boolean,
): Lettering | undefined {
  const smallest = arranged(lines, 1, 1, fine);
  const most = Math.min(room.width / smallest.width, room.height / smallest.height);
  const least = fine ? 1 : scriptOf(lines[0][0]).coarse.least;
  // Rounding can make a larger scale a little smaller than its share.
  for (let scale = Math.floor(2.1 * most) / 2; scale >= least; scale -= 0.5) {
    for (const spacing of [2, 1]) {
      const lettering = arranged(lines, scale, spacing, fine);
      if (lettering.width <= room.width && lettering.height <= room.height) return lettering;
    }
  }
  return undefined;
}
