import { range, sum } from '../core/lists';

/** How long games are, in rolls of all players together. */
export interface Lengths {
  readonly method: 'exact' | 'simulated';
  /** The shortest possible game; when simulated, the shortest seen. */
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly p99: number;
  /** Equal bins that cover at least 99% of games. */
  readonly histogram: readonly { from: number; to: number; share: number }[];
}

export const COVERED_SHARE = 0.99;
const BINS = 12;

/** The lengths of no games at all. */
export const NO_LENGTHS: Lengths = {
  method: 'simulated',
  min: NaN,
  p10: NaN,
  median: NaN,
  p90: NaN,
  p99: NaN,
  histogram: [],
};

/** `shares[n]` is the share of games that end with roll n. */
export function summarizeLengths(shares: readonly number[], method: Lengths['method']): Lengths {
  const quantile = (level: number): number => {
    let covered = 0;
    const rolls = shares.findIndex((share) => (covered += share) >= level - 1e-12);
    return rolls < 0 ? shares.length - 1 : rolls;
  };
  const min = Math.max(
    0,
    shares.findIndex((share) => share > 0),
  );
  const p99 = quantile(COVERED_SHARE);
  const first = Math.max(min, quantile(1e-4));
  const width = Math.ceil((p99 - first + 1) / BINS);
  const histogram = range(Math.ceil((p99 - first + 1) / width)).map((bin) => {
    const from = bin === 0 ? min : first + bin * width;
    const to = Math.min(p99, first + (bin + 1) * width - 1);
    return { from, to, share: sum(shares.slice(from, to + 1)) };
  });
  return {
    method,
    min,
    p10: quantile(0.1),
    median: quantile(0.5),
    p90: quantile(0.9),
    p99,
    histogram,
  };
}
