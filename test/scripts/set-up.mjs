// Installs what is missing and builds what is stale, so that one command works on a fresh clone.
import { execFileSync, execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isBuilt } from './fingerprint.mjs';

const root = join(dirname(fileURLToPath(import.meta.url)), '..', '..');
// Standard output is left to whatever runs next: `npm pack` prints its result there.
const quietly = { cwd: root, stdio: ['ignore', process.stderr, process.stderr] };

function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), 'utf8'));
  } catch {
    return undefined;
  }
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      readJson(`node_modules/${name}/package.json`)?.version ===
      packages[`node_modules/${name}`].version,
  );
}

if (!isInstalled()) {
  // The flags undo what an enclosing `npm install --global` or `npm pack --dry-run` passes down.
  const flags = '--global=false --location=project --dry-run=false --include=dev --ignore-scripts';
  execSync(`npm ci ${flags} --prefix . --no-audit --no-fund --loglevel=error`, quietly);
}
if (!isBuilt(root)) {
  execFileSync(process.execPath, [join(root, 'test', 'scripts', 'build.mjs')], quietly);
}
