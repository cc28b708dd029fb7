import { readFileSync, statSync } from 'node:fs';
import type { Wording } from '../format/problem';
import { decoded } from './decode';

/** A file's text, or why it has none. `doubts` is told if the bytes could be another text. */
export function readTextFile(
  path: string,
  maxBytes: number,
  doubts: Wording[] = [],
): string | Wording {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) return (words) => words.notAFile;
    if (stats.size > maxBytes) return (words) => words.tooLarge(`${maxBytes / 1024 / 1024} MB`);
    const read = decoded(readFileSync(path));
    if (!read) return (words) => words.unknownEncoding;
    const { text, encoding, rival } = read;
    if (rival) doubts.push((words) => words.eitherEncoding(encoding, rival));
    return text;
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    return (words) => (code === 'ENOENT' ? words.notFound : words.unreadable(code));
  }
}
