/** A stretch of a timeline. */
export interface Clip {
  /** How long it lasts at the normal pace. */
  readonly ms: number;
  /** Whether it looks different from one moment to the next. */
  readonly moves?: boolean;
}

/** Thirty frames a second, at most. */
export const FRAME_MS = 34;

/** The clip at a time, and how far through it that is, from 0 to 1; undefined after the end. */
export function sample<C extends Clip>(
  clips: readonly C[],
  time: number,
): { clip: C; index: number; share: number } | undefined {
  let start = 0;
  for (const [index, clip] of clips.entries()) {
    if (time < start + clip.ms) return { clip, index, share: (time - start) / clip.ms };
    start += clip.ms;
  }
  return undefined;
}

export const easeInOut = (share: number): number => share * share * (3 - 2 * share);
export const easeOut = (share: number): number => 1 - (1 - share) ** 2;
/** Up to 1 and back down. */
export const arch = (share: number): number => 4 * share * (1 - share);
