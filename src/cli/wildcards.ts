import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const WILDCARD = /[*?]/;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** In any letter case, as on Windows. A hidden file must be asked for by its dot. */
function matcher(pattern: string): RegExp {
  const source = pattern
    .replace(/[.+^$|\\()[\]{}]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  return new RegExp(`^${pattern.startsWith('.') ? '' : '(?!\\.)'}${source}$`, 'iu');
}

function matches(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern];
  if (!WILDCARD.test(pattern) || dirname(pattern) === pattern) return [];
  const wanted = matcher(basename(pattern));
  return matches(dirname(pattern)).flatMap((folder) =>
    namesIn(folder)
      .filter((name) => wanted.test(name))
      .map((name) => join(folder, name)),
  );
}

/** Expands `*` and `?`, which Windows' shells leave alone. Without a match the text stays as it is. */
export function expandWildcards(pattern: string): string[] {
  const paths = matches(pattern);
  return paths.length > 0 ? paths : [pattern];
}
