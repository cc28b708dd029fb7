import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KEY } from '../support/emulator';
import { newHome, removeHomes } from '../support/homes';
import { killPtys, Pty, stored } from '../support/pty';

afterEach(killPtys);
afterAll(removeHomes);

const BOARD = '{ "track": { "length": 20 }, "tiles": { "mud": { "glyph": "MM", "at": [7] } } }';

async function edit(home: string, env = {}) {
  const pty = new Pty([], { home, env });
  await pty.until('Quit');
  pty.type(`1${KEY.end}wej`);
  await pty.until(/(MM[^]*){3}/);
  return pty;
}

test('Ctrl-C with a folder that cannot be written keeps the edit, and says where', async () => {
  // A file in the folder's place stops even root.
  const [home, user] = [newHome({ 'boards/swamp.json': BOARD, drafts: '' }), newHome()];
  const pty = await edit(home, { HOME: user });
  pty.type('\x03');
  expect((await pty.exited).exitCode).toBe(130);
  const kept = join(user, readdirSync(user)[0]);
  expect(stored(kept, 'drafts')[0].text).toContain('[7, 1]');
  expect(pty.output.split('\x1b[?1049l').at(-1)).toContain(`kept in ${kept}`);
});

test('a killed editor has its work back at the next start', async () => {
  const home = newHome({ 'boards/swamp.json': BOARD });
  const first = await edit(home);
  await first.until(() => existsSync(join(home, 'drafts')) && stored(home, 'drafts').length > 0);
  await first.kill();
  const second = new Pty([], { home });
  await second.until('Unsaved work');
  second.type(`jj${KEY.save}`);
  await second.until('Saved');
  expect(readFileSync(join(home, 'boards', 'swamp.json'), 'utf8')).toContain('[7, 1]');
});
