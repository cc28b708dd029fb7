import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { KEY } from '../support/emulator';
import { newHome, putFile, removeHomes } from '../support/homes';
import { killPtys, Pty } from '../support/pty';

afterEach(killPtys);
afterAll(removeHomes);

test('Ctrl-C with a folder that cannot be written keeps the edit, and says where', async () => {
  const board = '{ "track": { "length": 20 }, "tiles": { "mud": { "glyph": "MM", "at": [7] } } }';
  const [home, user] = [newHome({ 'boards/swamp.json': board }), newHome()];
  const pty = new Pty([], { home, env: { HOME: user } });
  await pty.until('Quit');
  pty.type(`1${KEY.end}wej`);
  await pty.until(/(MM[^]*){3}/);
  // A file in the folder's place stops even root.
  renameSync(join(home, 'boards'), join(home, 'moved'));
  putFile(join(home, 'boards'), '');
  pty.type('\x03');
  expect((await pty.exited).exitCode).toBe(130);
  const kept = join(user, readdirSync(user)[0]);
  expect(readFileSync(kept, 'utf8')).toContain('[7, 1]');
  expect(pty.output.split('\x1b[?1049l').at(-1)).toContain(`is kept in ${kept}`);
});
