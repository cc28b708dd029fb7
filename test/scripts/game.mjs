// Bundles the game: an entry point, a chunk for what each `import()` needs, and the worker.
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, root } from './bundle.mjs';

const slim = (name) => ({ path: join(root, 'test', 'scripts', 'slim', `${name}.cjs`) });

/** Stands in for blessed's entry point, which cannot be bundled, and for its slowest unused parts. */
const slimBlessed = {
  name: 'slim-blessed',
  setup({ onResolve }) {
    const inBlessed =
      (name) =>
      ({ importer }) =>
        /node_modules.blessed.lib/.test(importer) ? slim(name) : undefined;
    onResolve({ filter: /^blessed$/ }, () => slim('blessed'));
    onResolve({ filter: /^blessed\/lib\/tput$/ }, () => slim('blessed-tput'));
    onResolve({ filter: /^\.\.\/$/ }, inBlessed('blessed'));
    onResolve({ filter: /\/tput$/ }, inBlessed('blessed-tput'));
    onResolve({ filter: /\/colors$/ }, inBlessed('blessed-colors'));
    onResolve({ filter: /^assert$/ }, inBlessed('assert'));
  },
};

const options = {
  ...bundleOptions,
  format: 'esm',
  outdir: 'dist',
  plugins: [slimBlessed],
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
