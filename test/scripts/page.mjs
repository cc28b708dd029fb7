// Builds the guests' page as one file, so that it needs nothing from elsewhere.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './bundle.mjs';

export async function buildPage() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['src/page/main.ts', 'src/page/page.css'],
    outdir: 'page',
    bundle: true,
    minify: true,
    // Phones are kept for longer than they are updated.
    target: ['es2020', 'safari15', 'chrome87'],
    legalComments: 'none',
    logLevel: 'warning',
    write: false,
    metafile: true,
  });
  const textOf = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;
  const code = readFileSync(join(root, 'src/page/page.html'), 'utf8')
    .replace('<!-- style -->', () => `<style>${textOf('.css')}</style>`)
    .replace('<!-- script -->', () => `<script>${textOf('.js')}</script>`);
  return { code, files: Object.keys(metafile.inputs) };
}
