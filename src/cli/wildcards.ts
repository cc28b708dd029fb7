import { basename, dirname, join } from 'node:path';
import { namesIn } from '../storage/disk';
import { existingSpelling } from '../storage/spelling';

const WILDCARD = /[*?]/;

/** In any letter case, as on Windows. A hidden file must be asked for by its dot. */
function matcher(pattern: string): RegExp {
  const source = pattern
    .normalize()
    .replace(/[.+^$|\\()[\]{}]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  return new RegExp(`^${pattern.startsWith('.') ? '' : '(?!\\.)'}${source}$`, 'iu');
}

function matches(pattern: string): string[] {
  const existing = existingSpelling(pattern);
  if (existing !== undefined) return [existing];
  if (!WILDCARD.test(pattern) || dirname(pattern) === pattern) return [];
  const wanted = matcher(basename(pattern));
  return matches(dirname(pattern)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => wanted.test(name.normalize()))
      .sort()
      .map((name) => join(folder, name)),
  );
}

/** Expands `*` and `?`, which Windows' shells leave alone. Without a match the text stays as it is. */
export function expandWildcards(pattern: string): string[] {
  const paths = matches(pattern);
  return paths.length > 0 ? paths : [pattern];
}
