// Tells whether dist/ was built from today's sources. It goes by contents, since a checkout, a copy
// or a wrong clock can give a changed file any date. It runs before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'test/scripts', 'package.json', 'package-lock.json', 'tsconfig.json'];
export const STAMP = 'fingerprint.txt';
/** Names the files of the latest build, in the form that has npm pack no others. */
export const OUTPUT_LIST = '.npmignore';

export const listOf = (names) => `*\n${names.map((name) => `!${name}\n`).join('')}`;

export function outputsIn(root) {
  const path = join(root, 'dist', OUTPUT_LIST);
  return (existsSync(path) && readFileSync(path, 'utf8').match(/(?<=^!).+/gm)) || [];
}

function digest(root, paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile())
      hash.update(`${path} ${stats.size}\n`).update(readFileSync(join(root, path)));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

export const sourcesDigest = (root) => digest(root, SOURCES);

/** Covers the outputs too, so that a damaged or half-written build counts as stale. */
export function fingerprint(root, sources = sourcesDigest(root)) {
  return `${sources} ${digest(join(root, 'dist'), [OUTPUT_LIST, ...outputsIn(root)])}\n`;
}

export function isBuilt(root) {
  try {
    return readFileSync(join(root, 'dist', STAMP), 'utf8') === fingerprint(root);
  } catch {
    return false;
  }
}
