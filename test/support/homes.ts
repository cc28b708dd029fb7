import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const made: string[] = [];

/** An empty folder for FLIGHT_CHESS_HOME, with some files in it. */
export function newHome(files: Record<string, string | object> = {}) {
  const home = mkdtempSync(join(tmpdir(), 'flight-chess-'));
  made.push(home);
  for (const [name, content] of Object.entries(files)) putFile(join(home, name), content);
  return home;
}

export function putFile(path: string, content: string | object) {
  mkdirSync(dirname(path), { recursive: true });
  const raw = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(path, raw ? content : JSON.stringify(content));
  return path;
}

export function removeHomes() {
  for (const home of made.splice(0)) rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}
