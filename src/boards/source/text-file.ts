import { readFileSync, statSync } from 'node:fs';
import type { Wording } from '../format/problem';
import { decodeText } from './decode';

/** A file's text, or why it has none. */
export function readTextFile(path: string, maxBytes: number): string | Wording {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) return (words) => words.notAFile;
    if (stats.size > maxBytes) return (words) => words.tooLarge(`${maxBytes / 1024 / 1024} MB`);
    return decodeText(readFileSync(path)) ?? ((words) => words.unknownEncoding);
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    return (words) => (code === 'ENOENT' ? words.notFound : words.unreadable(code));
  }
}
