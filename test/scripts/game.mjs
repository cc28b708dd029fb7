// Bundles the game: an entry point, a chunk for what each `import()` needs, and the worker.
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, root } from './bundle.mjs';

/** blessed's entry point cannot be bundled. blessed-contrib asks for it by name, and blessed as `../`. */
const blessedEntry = {
  name: 'blessed-entry',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^(blessed|\.\.\/)$/ }, ({ path, importer }) =>
      path === 'blessed' || /node_modules.blessed.lib/.test(importer)
        ? { path: join(root, 'test', 'scripts', 'blessed-entry.cjs') }
        : undefined,
    ),
};

const options = {
  ...bundleOptions,
  format: 'esm',
  outdir: 'dist',
  plugins: [blessedEntry],
  // Names are kept for the stack in a crash report.
  minifyWhitespace: true,
  legalComments: 'none',
  inject: ['test/scripts/commonjs-globals.mjs'],
  write: false,
  metafile: true,
};

export const buildGame = () =>
  build({ ...options, entryPoints: { 'flight-chess': 'src/cli/main.ts' }, splitting: true });

export const buildWorker = () => build({ ...options, entryPoints: ['src/jobs/worker.ts'] });
