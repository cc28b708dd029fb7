export interface Odds {
  readonly exact: boolean;
  /** Undefined while they are being worked out. */
  readonly chances: readonly number[] | undefined;
}

/** Fine enough to tell two moves apart. */
export function finePercent(share: number, exact: boolean): string {
  return `${exact ? '' : '≈'}${(share * 100).toFixed(1)}%`;
}

export function percent(share: number, exact = true): string {
  const rounded = Math.round(share * 100);
  // Nothing undecided should read as certain.
  if (share > 0 && share < 1 && rounded % 100 === 0) return rounded === 0 ? '<1%' : '>99%';
  return `${exact || rounded % 100 === 0 ? '' : '≈'}${rounded}%`;
}
