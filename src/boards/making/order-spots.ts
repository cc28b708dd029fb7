import { range } from '../../core/lists';
import { shuffled, type Random } from '../../core/random';
import type { Point } from '../format/definition';
import { pointKey } from '../race/path';

export interface LinkWish {
  /** The cells between which it may begin. */
  readonly from: readonly [number, number];
  /** The least and most steps that it leads on; negative for a way back. */
  readonly steps: readonly [number, number];
}

/** In cells on the screen. A longer link would cover too much of the board. */
const LONGEST_LINK = 5;

/** Hands out a track's cells, so that tiles lie apart and links cross neither tiles nor each other. */
export class Spots {
  private readonly taken = new Set<number>();
  private readonly covered = new Set<string>();

  constructor(
    private readonly points: readonly Point[],
    private readonly random: Random,
  ) {
    this.taken.add(0).add(points.length - 1);
  }

  take(cell: number): number {
    this.taken.add(cell);
    return cell;
  }

  /** The free cell nearest to a wanted one. It touches another tile only if it must. */
  near(wanted: number): number | undefined {
    const around = (reach: number): number[] =>
      range(2 * reach + 1).map((index) => wanted + (index % 2 === 0 ? index : -index - 1) / 2);
    const cell =
      around(3).find((each) => this.isClear(each) && this.isApart(each)) ??
      around(this.points.length).find((each) => this.isClear(each));
    return cell === undefined ? undefined : this.take(cell);
  }

  link({ from: [first, last], steps: [least, most] }: LinkWish): [number, number] | undefined {
    const starts = range(Math.floor(last - first) + 1).map((index) => Math.ceil(first) + index);
    const jumps = range(Math.floor(most - least) + 1).map((index) => Math.ceil(least) + index);
    for (const from of shuffled(this.random, starts)) {
      if (!this.isClear(from) || !this.isApart(from)) continue;
      for (const jump of shuffled(this.random, jumps)) {
        const way = this.isClear(from + jump) && this.wayOf(from, from + jump);
        if (!way) continue;
        for (const key of way) this.covered.add(key);
        return [this.take(from), this.take(from + jump)];
      }
    }
    return undefined;
  }

  /** The places under a link, if it is short, leaves the track and meets nothing. */
  private wayOf(from: number, to: number): string[] | false {
    const [a, b] = [this.points[from], this.points[to]];
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    if (length < 2 || length > LONGEST_LINK || Math.abs(to - from) < length * 1.8) return false;
    const samples = Math.ceil(length * 3);
    const way = range(samples + 1).flatMap((sample) =>
      [-0.2, 0.2].map((side) =>
        pointKey({
          x: Math.round(a.x + ((b.x - a.x) * sample) / samples + side),
          y: Math.round(a.y + ((b.y - a.y) * sample) / samples + side),
        }),
      ),
    );
    const onTiles = [...this.taken].some((cell) => way.includes(pointKey(this.points[cell])));
    return !onTiles && !way.some((key) => this.covered.has(key)) && way;
  }

  private isClear(cell: number): boolean {
    const point = this.points[cell] as Point | undefined;
    return point !== undefined && !this.taken.has(cell) && !this.covered.has(pointKey(point));
  }

  private isApart(cell: number): boolean {
    return !this.taken.has(cell - 1) && !this.taken.has(cell + 1);
  }
}
