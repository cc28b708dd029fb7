import { promises as fs } from 'node:fs';
import { join } from 'node:path';
import type { Places } from './places';

/** Long enough for a copy on another machine that shares the folder to have finished. */
const OLD_MS = 60 * 60 * 1000;

/** Earlier releases added a 32-bit hash to the name that the game gave a save. */
const HASHED_NAME = /^\d{14}-[a-z\d]{10}\.json\.\d{9,10}$/;

async function removeIfOld(path: string): Promise<void> {
  const stats = await fs.lstat(path);
  if (stats.isFile() && Date.now() - stats.mtimeMs > OLD_MS) await fs.unlink(path);
}

/** Removes the temporary files that earlier releases left. What cannot be removed stays. */
export async function clearLeftovers({ config, data, boards }: Places): Promise<void> {
  const inData = ['saves', 'games', 'results', 'exports'].map((name) => join(data, name));
  for (const folder of [config, boards, ...inData]) {
    const names = await fs.readdir(folder).catch(() => []);
    for (const name of names.filter((each) => HASHED_NAME.test(each))) {
      await removeIfOld(join(folder, name)).catch(() => undefined);
    }
  }
}
