// Builds the game into dist/, so that it starts fast and installs without dependencies.
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { APART, buildArchive } from './archive.mjs';
import { bundleOptions, root } from './bundle.mjs';
import { fingerprint, sourcesDigest, STAMP } from './fingerprint.mjs';
import { notices } from './notices.mjs';
import { buildPage } from './page.mjs';

/** Native speed-ups that the doors' libraries do without. */
const OPTIONAL = ['cpu-features', 'bufferutil', 'utf-8-validate'];

async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...bundleOptions,
    entryPoints: [entry],
    minifyWhitespace: true,
    legalComments: 'none',
    write: false,
    metafile: true,
    ...options,
  });
  return { code: outputFiles[0].contents, files: Object.keys(metafile.inputs) };
}

const dist = (name) => join(root, 'dist', name);

/** By renaming, so that a game that is running or starting never meets half a file. */
function put(name, contents) {
  const temporary = join(root, `dist/.${name}.${process.pid}`);
  writeFileSync(temporary, contents, { mode: name === 'flight-chess.js' ? 0o755 : 0o644 });
  renameSync(temporary, dist(name));
}

// Taken first, so that an edit made during the build leaves it stale.
const sources = sourcesDigest(root);
const [game, worker, launcher, page, ...libraries] = await Promise.all([
  buildArchive('src/cli/main.ts'),
  bundle('src/jobs/worker.ts'),
  bundle('src/cli/launcher.ts', { banner: { js: '#!/usr/bin/env node' } }),
  buildPage(),
  // ssh2 knows a session by its class's name, and without that throws when a client drops.
  ...APART.map((name) =>
    bundle(name, { minify: true, keepNames: true, external: ['*.node', ...OPTIONAL] }),
  ),
]);
const outputs = {
  'game.modules': game.archive,
  'worker.js': worker.code,
  'flight-chess.js': launcher.code,
  'page.html': page.code,
  ...Object.fromEntries(APART.map((name, at) => [`${name}.js`, libraries[at].code])),
  'NOTICES.txt': notices(
    [game, worker, launcher, page, ...libraries].flatMap(({ files }) => files),
  ),
};

mkdirSync(dist(''), { recursive: true });
for (const [name, contents] of Object.entries(outputs)) put(name, contents);
for (const name of readdirSync(dist('')))
  if (!(name in outputs)) rmSync(dist(name), { recursive: true, force: true });
put(STAMP, fingerprint(root, sources));
