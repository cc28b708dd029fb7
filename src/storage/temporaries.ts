import { promises as fs } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { errorCode } from './patience';
import type { Places } from './places';

const NAME = /^\.flight-chess-(\d+)-[a-z\d]+(?:-(.*))?\.tmp$/;
/** Long enough for a copy on another machine that shares the folder to have finished. */
const OLD_MS = 60 * 60 * 1000;

const thisMachine = (): string => hostname().replace(/\W/g, '').slice(0, 64);
const swept = new Map<string, Promise<void>>();

/** A path for a temporary file. A folder is swept before it gets its first, so none pile up. */
export async function temporaryIn(folder: string): Promise<string> {
  if (!swept.has(folder)) swept.set(folder, sweep(folder));
  await swept.get(folder);
  const unique = Math.random().toString(36).slice(2);
  return join(folder, `.flight-chess-${process.pid}-${unique}-${thisMachine()}.tmp`);
}

/** Sweeps the game's own folders, also those that this run will not write to. */
export async function sweepPlaces({ config, data }: Places): Promise<void> {
  const inData = await fs.readdir(data).catch(() => []);
  for (const folder of new Set([config, data, ...inData.map((name) => join(data, name))]))
    await sweep(folder);
}

/** Removes the temporary files that a kill or a power cut left. What cannot be removed stays. */
async function sweep(folder: string): Promise<void> {
  for (const name of await fs.readdir(folder).catch(() => [])) {
    const parts = NAME.exec(name);
    if (!parts) continue;
    const hasEnded = parts[2] === thisMachine() && !isRunning(Number(parts[1]));
    await removeIfAbandoned(join(folder, name), hasEnded).catch(() => undefined);
  }
}

async function removeIfAbandoned(path: string, writerHasEnded: boolean): Promise<void> {
  if (writerHasEnded || Date.now() - (await fs.lstat(path)).mtimeMs > OLD_MS) await fs.unlink(path);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
