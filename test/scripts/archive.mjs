// Packs a program's modules into the archive that src/cli/module-loader.ts runs.
import { readFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { build, transform } from 'esbuild';
import ts from 'typescript';
import { bundleOptions, root } from './bundle.mjs';

const slim = (name) => ({ path: join(root, 'test', 'scripts', 'slim', `${name}.cjs`) });

/** Swaps the modules that load far more than the game uses for ones that load only that. */
const slimModules = {
  name: 'slim-modules',
  setup({ onResolve }) {
    onResolve({ filter: /^(blessed|lodash|assert)$/ }, ({ path }) => slim(path));
    onResolve({ filter: /^blessed\/lib\/tput$/ }, () => slim('blessed-tput'));
    onResolve({ filter: /^\.\.?\/(tput|colors|keys|log|)$/ }, ({ path, importer }) => {
      if (!/node_modules.blessed.lib/.test(importer)) return undefined;
      return slim(path === '../' ? 'blessed' : `blessed-${basename(path)}`);
    });
  },
};

/** The doors' libraries. Each is a file beside the archive, which playing alone never reads. */
export const APART = ['ws', 'ssh2'];

/** How TypeScript writes an import of names. A default, `*` or bare import stays eager. */
const NAMED_IMPORT = /^(const \w+ = )require(\("[^"]+"\);)$/gm;
/** Modules that are slow to load, which blessed and commander ask for and then leave alone. */
const IDLE_MODULE = /\brequire(\(['"](?:(?:node:)?child_process|\.\.?\/unicode)['"]\))/g;

function fromTypeScript(source, fileName) {
  if (/^export (let|var) /m.test(source))
    throw new Error(`${fileName}: importers would not see an exported variable change.`);
  const { outputText } = ts.transpileModule(source, {
    fileName,
    compilerOptions: {
      target: 'es2022',
      module: 'commonjs',
      esModuleInterop: true,
      useDefineForClassFields: false,
    },
  });
  return outputText.replace(NAMED_IMPORT, '$1requireOnUse$2');
}

const MINIFIED = { minifySyntax: true, minifyWhitespace: true, legalComments: 'none' };

/** One file as one module. */
async function compileFile(path, source) {
  const ours = extname(path) === '.ts';
  const { code } = await transform(ours ? fromTypeScript(source, path) : source, {
    ...MINIFIED,
    loader: extname(path) === '.json' ? 'json' : 'js',
    format: 'cjs',
    target: bundleOptions.target,
    // Our own names are kept for the stack in a crash report.
    minifyIdentifiers: !ours,
  });
  return code;
}

/** A library of ES modules as one module, with only the exports that its importers mention. */
async function compileLibrary(path, importers, options) {
  const whole = await build({ ...options, entryPoints: [path], format: 'esm' });
  const mentioned = new Set(['default', ...importers.join('\n').match(/[\w$]+/g)]);
  const [{ exports }] = Object.values(whole.metafile.outputs);
  const used = exports.filter((name) => mentioned.has(name));
  const { outputFiles } = await build({
    ...options,
    ...MINIFIED,
    minifyIdentifiers: true,
    stdin: { contents: `export { ${used} } from './${path}';`, resolveDir: options.absWorkingDir },
  });
  return outputFiles[0].text;
}

/** The archive of everything that `entry` imports, and the files that went into it. */
export async function buildArchive(entry, folder = root) {
  const options = {
    ...bundleOptions,
    absWorkingDir: folder,
    write: false,
    metafile: true,
    plugins: [slimModules],
    external: APART,
  };
  const { inputs } = (await build({ ...options, entryPoints: [entry] })).metafile;
  const read = (path) => readFileSync(resolve(folder, path), 'utf8');
  const isLibrary = (path) => path.includes('node_modules/') && inputs[path].format === 'esm';
  const importsOf = (path) =>
    isLibrary(path) ? [] : inputs[path].imports.filter(({ external }) => !external);

  const reached = new Set([entry]);
  for (const path of reached) for (const imported of importsOf(path)) reached.add(imported.path);
  const paths = [...reached];
  const importersOf = (library) =>
    paths.filter((path) => importsOf(path).some((imported) => imported.path === library));
  const sources = await Promise.all(
    paths.map(async (path) => {
      const code = await (isLibrary(path)
        ? compileLibrary(path, importersOf(path).map(read), options)
        : compileFile(path, read(path)));
      return Buffer.from(code.replace(IDLE_MODULE, 'requireOnUse$1'));
    }),
  );

  let end = 0;
  const index = paths.map((path, at) => {
    const imports = importsOf(path).map(({ original, path }) => [original ?? path, path]);
    const apart = APART.filter((name) => inputs[path].imports.some((each) => each.path === name));
    imports.push(...apart.map((name) => [name, `./${name}.js`]));
    return [path, [end, (end += sources[at].length), Object.fromEntries(imports)]];
  });
  const firstLine = Buffer.from(`${JSON.stringify(Object.fromEntries(index))}\n`);
  return { archive: Buffer.concat([firstLine, ...sources]), files: Object.keys(inputs) };
}
