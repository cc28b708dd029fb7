import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../../src/boards/package-root';
import { newHome } from './homes';

/** Packs the game and installs it as a user would, in a folder outside the checkout. */
export function installTarball() {
  const folder = newHome();
  const npm = (cwd: string, ...args: string[]) =>
    execFileSync('npm', args, { cwd, encoding: 'utf8' });
  const [{ filename, files }]: { filename: string; files: { path: string }[] }[] = JSON.parse(
    npm(packageRoot(), 'pack', '--json', '--pack-destination', folder),
  );
  // The only scripts are ssh2's, which compile speed-ups where there is a compiler.
  npm(
    folder,
    'install',
    '--global',
    '--prefer-offline',
    '--ignore-scripts',
    '--prefix',
    folder,
    `./${filename}`,
  );
  return {
    filename,
    paths: files.map(({ path }) => path),
    command: join(folder, 'bin', 'flight-chess'),
  };
}
