import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from './patience';

/** Makes a private key, which may turn out to be unusable. */
export interface KeyMaker {
  (): string;
  isUsable(text: string): boolean;
}

export const HOST_KEY_FILE = 'ssh_host_ed25519_key';

/** ssh2 cannot read about 3 in 1,000 of the keys that it makes. */
const TRIES = 20;

function newKey(generate: KeyMaker): string {
  for (let tried = 0; tried < TRIES; tried++) {
    const key = generate();
    if (generate.isUsable(key)) return key;
  }
  throw new Error('No usable ssh host key could be made.');
}

/**
 * The key by which guests' ssh knows this machine again. If it cannot be kept, they get a warning
 * next time, which is better than no game now.
 */
export function keptHostKey(folder: string, generate: KeyMaker): string {
  const path = join(folder, HOST_KEY_FILE);
  let kept: string | undefined;
  try {
    kept = readFileSync(path, 'utf8');
  } catch (error) {
    // It may be a good key that can be read another time.
    if (errorCode(error) !== 'ENOENT') return newKey(generate);
  }
  if (kept !== undefined && generate.isUsable(kept)) return kept;
  const key = newKey(generate);
  try {
    mkdirSync(folder, { recursive: true });
    if (kept !== undefined) renameSync(path, `${path}.damaged-${Date.now()}`);
    writeFileSync(path, key, { mode: 0o600, flag: 'wx' });
  } catch {
    // It still serves for this run.
  }
  return key;
}
