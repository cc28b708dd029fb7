// Builds the game into dist/.
import {
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './bundle.mjs';
import {
  fingerprint,
  listOf,
  OUTPUT_LIST,
  outputsIn,
  sourcesDigest,
  STAMP,
} from './fingerprint.mjs';
import { buildGame, buildWorker } from './game.mjs';
import { notices } from './notices.mjs';
import { buildPage } from './page.mjs';

const COMMAND = 'flight-chess.js';
/** A game that is running may still ask for the chunks of the build that it started from. */
const KEEP_REPLACED_MS = 24 * 60 * 60 * 1000;

const dist = (name) => join(root, 'dist', name);

/** By renaming, so that a game that is running or starting never meets half a file. */
function put(name, contents) {
  const temporary = dist(`.${name}.${process.pid}`);
  writeFileSync(temporary, contents, { mode: name === COMMAND ? 0o755 : 0o644 });
  renameSync(temporary, dist(name));
}

// Taken first, so that an edit made during the build leaves it stale.
const sources = sourcesDigest(root);
const [page, ...bundles] = await Promise.all([buildPage(), buildGame(), buildWorker()]);
const { [COMMAND]: command, ...scripts } = Object.fromEntries(
  bundles.flatMap(({ outputFiles }) => outputFiles.map(({ path, text }) => [basename(path), text])),
);
const outputs = {
  'package.json': '{ "type": "module" }\n',
  ...scripts,
  'page.html': page.code,
  'NOTICES.txt': notices([
    ...page.files,
    ...bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  ]),
  // Last, so that all that it imports is there.
  [COMMAND]: command,
};

mkdirSync(dist(''), { recursive: true });
const [replaced, now] = [outputsIn(root), new Date()];
for (const name of readdirSync(dist(''))) {
  if (replaced.includes(name)) utimesSync(dist(name), now, now);
  else if (now - statSync(dist(name), { throwIfNoEntry: false })?.mtime > KEEP_REPLACED_MS)
    rmSync(dist(name), { recursive: true, force: true });
}
for (const [name, contents] of Object.entries(outputs)) put(name, contents);
put(OUTPUT_LIST, listOf(Object.keys(outputs)));
put(STAMP, fingerprint(root, sources));
