// Packs the game, installs the tarball outside the checkout, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './bundle.mjs';

const folder = mkdtempSync(join(tmpdir(), 'flight-chess-package-'));
const env = { ...process.env, FLIGHT_CHESS_HOME: join(folder, 'home') };
const run = (file, args, cwd = folder) => execFileSync(file, args, { cwd, env, encoding: 'utf8' });

try {
  const [{ filename, files }] = JSON.parse(
    run('npm', ['pack', '--json', '--pack-destination', folder], root),
  );
  const paths = files.map(({ path }) => path);
  const needed = /^(dist\/|boards\/|docs\/board\.schema\.json$|package\.json$|README\.md$)/;
  assert.deepEqual(
    paths.filter((path) => !needed.test(path)),
    [],
  );
  assert.ok(paths.includes('dist/NOTICES.txt'));

  run('npm', ['install', '--global', '--offline', '--prefix', folder, join(folder, filename)]);
  const game = (...args) => run(join(folder, 'bin', 'flight-chess'), args);
  assert.equal(JSON.parse(game('analyze', 'ladders', '--json')).method, 'exact');
  assert.equal(JSON.parse(game('simulate', 'aeroplane', '--games', '100', '--json')).games, 100);
  assert.match(
    game('check', game('new', 'mine', '--from', 'party').trim(), '--lang', 'en'),
    /no problems/,
  );
  console.log(`${filename} installs and runs (${paths.length} files)`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
