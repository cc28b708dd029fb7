import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The folder of our package.json, from the bundle and from the source alike. */
export function packageRoot(): string {
  // dist/ has a package.json of its own.
  let folder = dirname(__dirname);
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) {
    folder = dirname(folder);
  }
  return folder;
}
