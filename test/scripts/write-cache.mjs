// Runs the bundled game through one analysis and up to its first frame, and keeps the code that
// V8 compiled on the way.
// Compiling everything instead makes a cache too large to load quickly.
import { EventEmitter } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const dist = process.argv.pop();
const nothing = () => undefined;
const stream = {
  isTTY: true,
  columns: 80,
  rows: 24,
  write: nothing,
  setRawMode: nothing,
  resume: nothing,
  pause: nothing,
};
for (const name of ['stdin', 'stdout']) {
  Object.defineProperty(process, name, { value: Object.assign(new EventEmitter(), stream) });
}
// The main menu stores nothing, so this folder is never made.
Object.assign(process.env, {
  FLIGHT_CHESS_HOME: join(dist, 'unused'),
  TERM: 'xterm-256color',
  NO_COLOR: '',
});

const script = new Script(readFileSync(join(dist, 'game.js'), 'latin1'), { filename: 'game.js' });
const game = script.runInThisContext();
const program = process.argv.slice(0, 2);
for (const args of [['analyze', 'classic'], []]) {
  process.argv = [...program, ...args];
  game(createRequire(import.meta.url), dist, join(dist, 'game.js'));
  await new Promise(setImmediate);
}
writeFileSync(join(dist, 'game.cache'), script.createCachedData());
