import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode } from './patience';

/** Makes a private key, and tells whether a stored one can be read. */
export interface KeyMaker {
  (): string;
  isUsable(text: string): boolean;
}

export const HOST_KEY_FILE = 'ssh_host_ed25519_key';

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
    if (errorCode(error) !== 'ENOENT') return generate();
  }
  if (kept !== undefined && generate.isUsable(kept)) return kept;
  const key = generate();
  try {
    mkdirSync(folder, { recursive: true });
    if (kept !== undefined) renameSync(path, `${path}.damaged-${Date.now()}`);
    writeFileSync(path, key, { mode: 0o600, flag: 'wx' });
  } catch {
    // It still serves for this run.
  }
  return key;
}
