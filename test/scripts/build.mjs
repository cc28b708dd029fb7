// Bundles the game into dist/, so that it starts fast and installs without dependencies.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { build } from 'esbuild';
import { bundleOptions, root } from './bundle.mjs';

/** Swaps the modules that load far more than the game uses for ones that load only that. */
const slimModules = {
  name: 'slim-modules',
  setup({ onResolve, onLoad }) {
    const replacements = {
      // blessed-contrib asks for all of blessed and all of lodash.
      blessed: `exports.Node = require('blessed/lib/widgets/node');
        exports.box = exports.Box = require('blessed/lib/widgets/box');`,
      lodash: `exports.max = require('lodash/max');`,
      // blessed loads node:assert, which is slow to load, for a few checks of itself.
      assert: `const ok = (holds) => { if (!holds) throw new Error('An assertion in blessed failed'); };
        module.exports = Object.assign(ok, { ok, equal: (a, b) => ok(a == b) });`,
    };
    const slim = (path) => ({ path, namespace: 'slim' });
    onResolve({ filter: /^(blessed|lodash|assert)$/ }, ({ path }) => slim(path));
    onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed.lib.unicode/.test(importer) ? slim('blessed') : undefined,
    );
    onLoad({ filter: /./, namespace: 'slim' }, ({ path }) => ({
      contents: replacements[path],
      resolveDir: root,
    }));
  },
};

/** The licences of the bundled packages, which must travel with their code. */
function notices(inputs) {
  const folders = Object.keys(inputs).flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const read = (name) => readFileSync(join(root, folder, name), 'utf8');
    const { name, version, license, licenses, author } = JSON.parse(read('package.json'));
    const files = readdirSync(join(root, folder));
    const licenceFile = files.find((file) => /^licen[cs]e/i.test(file));
    const readme = files.find((file) => /^readme/i.test(file));
    const inReadme = readme && /^#* *licen[cs]e\b[^]*/im.exec(read(readme))?.[0];
    const text = licenceFile ? read(licenceFile) : (inReadme ?? `By ${author?.name ?? author}`);
    return `${name} ${version} (${license ?? licenses?.[0].type})\n\n${text.trim()}\n`;
  });
}

const dist = (name) => join(root, 'dist', name);
const options = { ...bundleOptions, minifyWhitespace: true, legalComments: 'none' };

rmSync(dist(''), { recursive: true, force: true });
const [{ metafile }] = await Promise.all([
  build({
    ...options,
    entryPoints: ['src/cli/main.ts'],
    outfile: dist('flight-chess.js'),
    banner: { js: '#!/usr/bin/env node' },
    metafile: true,
    plugins: [slimModules],
  }),
  build({ ...options, entryPoints: ['src/analysis/worker.ts'], outfile: dist('worker.js') }),
]);
chmodSync(dist('flight-chess.js'), 0o755);

// Last, because set-up.mjs takes this file as the sign of a finished build.
writeFileSync(dist('NOTICES.txt'), notices(metafile.inputs).join(`\n${'-'.repeat(72)}\n\n`));
