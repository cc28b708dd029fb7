import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn } from './disk';

// "ñ" is one code point as keyboards type it (NFC), and two in a name that macOS made (NFD).

/** Equal for ids that differ only in letter case or in how their accents are encoded. */
export const folded = (id: string): string => id.normalize().toLowerCase();

/** The file that a path names, however the disk encodes the accents in it. */
export function existingSpelling(path: string): string | undefined {
  if (existsSync(path)) return path;
  const folder = dirname(path) === path ? undefined : existingSpelling(dirname(path));
  if (folder === undefined) return undefined;
  const wanted = basename(path).normalize();
  const name = namesIn(folder).find((each) => each.normalize() === wanted);
  return name && join(folder, name);
}

/** Where a new file of this path goes: into the folder that is meant, or onto its namesake. */
export function asSpelledOnDisk(path: string): string {
  if (dirname(path) === path) return path;
  return existingSpelling(path) ?? join(asSpelledOnDisk(dirname(path)), basename(path));
}
