import type { Point } from '../format/definition';

const STRIDES: Readonly<Record<string, Point>> = {
  R: { x: 1, y: 0 },
  L: { x: -1, y: 0 },
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  UR: { x: 1, y: -1 },
  UL: { x: -1, y: -1 },
  DR: { x: 1, y: 1 },
  DL: { x: -1, y: 1 },
};

export const ORIGIN: Point = { x: 0, y: 0 };

/**
 * The single steps of a path such as "R10 D2", at most `limit` of them, or the piece of it that
 * makes no sense.
 */
export function parsePath(path: string, limit: number): Point[] | { readonly bad: string } {
  const strides: Point[] = [];
  const plain = path.normalize('NFKC').toUpperCase();
  for (const [piece, letters, count] of plain.matchAll(/([A-Z]+) ?(\d*)|[^\s,;]+/g)) {
    const times = Number(count || 1);
    if (!Object.hasOwn(STRIDES, letters) || times < 1) return { bad: piece.trim().slice(0, 20) };
    for (let left = times; left > 0 && strides.length < limit; left--)
      strides.push(STRIDES[letters]);
  }
  return strides.length > 0 ? strides : { bad: '' };
}

/** `count` points from a start, repeating the strides as needed. */
export function walk(start: Point, strides: readonly Point[], count: number): Point[] {
  const points = [start];
  while (points.length < count) {
    const { x, y } = points[points.length - 1];
    const stride = strides[(points.length - 1) % strides.length];
    points.push({ x: x + stride.x, y: y + stride.y });
  }
  return points;
}

export function pointKey({ x, y }: Point): string {
  return `${x},${y}`;
}

/** The path from a point straight back to the origin. */
export function pathToOrigin({ x, y }: Point): string {
  const across = x === 0 ? [] : [`${x > 0 ? 'L' : 'R'}${Math.abs(x)}`];
  const upOrDown = y === 0 ? [] : [`${y > 0 ? 'U' : 'D'}${Math.abs(y)}`];
  return [...across, ...upOrDown].join(' ');
}
