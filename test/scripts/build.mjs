// Bundles the game into dist/, so that it starts fast and installs without dependencies.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
    };
    const slim = (path) => ({ path, namespace: 'slim' });
    onResolve({ filter: /^(blessed|lodash)$/ }, ({ path }) => slim(path));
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

const { metafile } = await build({
  ...bundleOptions,
  entryPoints: { 'flight-chess': 'src/cli/main.ts', worker: 'src/analysis/worker.ts' },
  outdir: 'dist',
  banner: { js: '#!/usr/bin/env node' },
  minifySyntax: true,
  minifyWhitespace: true,
  legalComments: 'none',
  metafile: true,
  plugins: [slimModules],
});
chmodSync(join(root, 'dist', 'flight-chess.js'), 0o755);
writeFileSync(
  join(root, 'dist', 'NOTICES.txt'),
  notices(metafile.inputs).join(`\n${'-'.repeat(72)}\n\n`),
);
if (process.env.META) writeFileSync('/tmp/x/meta.json', JSON.stringify(metafile));
void existsSync;
