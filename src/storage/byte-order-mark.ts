import { isUtf8 } from 'node:buffer';

/** A file is rewritten in UTF-8; with a mark unless it was plain UTF-8, for Notepad's sake. */
export function markFor(old: Buffer): string {
  return isUtf8(old) && old[0] !== 0xef && !old.includes(0) ? '' : '\ufeff';
}
