// Runs a TypeScript script, compiled as the game is: node test/scripts/run.mjs FILE [ARGUMENTS]
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { bundleOptions, root } from './bundle.mjs';

const [script, ...args] = process.argv.slice(2);
// Its own name, since several scripts are called main and may run at once.
const name = `${parse(script).name}-${process.pid}.js`;
const outfile = join(root, 'node_modules', '.cache', 'scripts', name);
buildSync({
  ...bundleOptions,
  entryPoints: [resolve(script)],
  outfile,
  external: [
    ...bundleOptions.external,
    'blessed',
    'blessed-contrib',
    '@lydell/node-pty',
    '@resvg/resvg-js',
    'prettier',
    'playwright-core',
  ],
});
const { status } = spawnSync(process.execPath, ['--expose-gc', outfile, ...args], {
  stdio: 'inherit',
});
rmSync(outfile);
process.exitCode = status ?? 1;
