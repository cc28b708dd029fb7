import { cpSync, promises as fs, readdirSync, readFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { saveOnExit } from '../../src/cli/save-on-exit';
import { KEY } from '../support/emulator';
import { failWrites } from '../support/faults';
import { closeGames, openMenu, play } from '../support/game';
import { newHome } from '../support/homes';

const SWAMP = '{ "track": { "length": 20 }, "tiles": { "mud": { "at": [7] } } }';

let home: string;
let userFolder: string;
let temporaryFolder: string;

beforeEach(() => {
  home = newHome({ 'boards/swamp.json': SWAMP });
  [userFolder, temporaryFolder] = [newHome(), newHome()];
  jest.spyOn(os, 'homedir').mockReturnValue(userFolder);
  jest.spyOn(os, 'tmpdir').mockReturnValue(temporaryFolder);
});

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
  return closeGames();
});

const rescuedIn = (folder: string) =>
  join(
    folder,
    readdirSync(folder).find((name) => name.includes('-unsaved-'))!,
  );

describe('an unsaved edit', () => {
  const edited = async () => (await openMenu({ home })).press('1', KEY.end, 'w', 'e', 'j');

  test('is kept beside its file', async () => {
    const lines = await saveOnExit((await edited()).app);
    const path = rescuedIn(join(home, 'boards'));
    expect(lines).toEqual([`Your unsaved board is kept in ${path}`]);
    expect(readFileSync(path, 'utf8')).toContain('[7, 1]');
  });

  test("goes to the user's home if its folder cannot be written", async () => {
    const { app } = await edited();
    failWrites(home, 'EROFS');
    const lines = await saveOnExit(app);
    expect(lines).toEqual([
      `Could not write to ${join(home, 'boards')}, so your unsaved board is kept in ${rescuedIn(userFolder)}`,
    ]);
    expect(readFileSync(rescuedIn(userFolder), 'utf8')).toContain('[7, 1]');
  });

  test('goes to the temporary folder if there is no home either', async () => {
    const { app } = await edited();
    failWrites(home, 'EROFS');
    jest.spyOn(os, 'homedir').mockImplementation(() => {
      throw new Error('ENOENT');
    });
    expect(await saveOnExit(app)).toEqual([expect.stringContaining(rescuedIn(temporaryFolder))]);
  });

  test('is reported as lost if nothing can be written', async () => {
    const { app } = await edited();
    failWrites('', 'ENOSPC');
    expect(await saveOnExit(app)).toEqual([expect.stringMatching(/\(ENOSPC\), and are lost/)]);
  });
});

describe('a game', () => {
  async function playedOnFullDisk() {
    const fault = failWrites(home, 'ENOSPC');
    const game = await (await play('classic', ['Ann', 'Bob'], { home })).press('j');
    await game.storage.flush();
    return Object.assign(game, { fault });
  }

  test('that can be saved after all needs no word', async () => {
    const { app, fault } = await playedOnFullDisk();
    fault.mockRestore();
    expect([await saveOnExit(app), readdirSync(join(home, 'saves')).length]).toEqual([[], 1]);
  });

  test('that cannot be saved is named, and kept where it can be copied back from', async () => {
    const { app, match } = await playedOnFullDisk();
    expect(await saveOnExit(app)).toEqual([
      'The latest changes to these files could not be saved:',
      expect.stringMatching(/settings\.json \(ENOSPC\)$/),
      expect.stringMatching(/saves.*\.json \(ENOSPC\)$/),
      expect.stringContaining(`kept in ${rescuedIn(userFolder)}.`),
    ]);
    cpSync(rescuedIn(userFolder), home, { recursive: true });
    const { games } = (await openMenu({ home })).storage;
    expect(games.open(games.unfinished()[0].path)).toHaveProperty('state', match.state);
  });
});

test('a disk that hangs is reported before the program is ended', async () => {
  const { app, storage } = await openMenu({ home });
  let answer!: () => void;
  jest.spyOn(fs, 'rename').mockReturnValue(new Promise((resolve) => (answer = resolve)));
  jest.useFakeTimers();
  storage.settings.set('pace', 'fast');
  const lines = saveOnExit(app);
  jest.advanceTimersByTime(3000);
  expect((await lines)[1]).toBe(`  ${storage.settings.path} (the disk did not answer in time)`);
  answer();
});
