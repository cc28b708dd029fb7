import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Compiling the game takes longer than starting Node, so the build leaves V8's compiled code
// beside it. Another version of Node ignores that cache and compiles the source as usual.

function readCache(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

const filename = join(__dirname, 'game.js');
const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: readCache(join(__dirname, 'game.cache')),
});
const game = script.runInThisContext() as (
  load: NodeJS.Require,
  folder: string,
  file: string,
) => void;
game(require, __dirname, filename);
