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

  const isOffered = async () => (await openMenu({ home })).text.includes('Unsaved work');

  test('is kept as a draft, and the board is left alone', async () => {
    const board = join(home, 'boards', 'swamp.json');
    expect(await saveOnExit((await edited()).app)).toEqual([
      `Your unsaved changes to ${board} are kept. The main menu will offer them next time.`,
    ]);
    expect([await isOffered(), readFileSync(board, 'utf8')]).toEqual([true, SWAMP]);
  });

  test("goes to the user's home if its folder cannot be written, and can be copied back", async () => {
    failWrites(home, 'EROFS');
    expect(await saveOnExit((await edited()).app)).toEqual([
      'The latest changes to these files could not be saved:',
      expect.stringMatching(/drafts.swamp-.*\(EROFS\)$/),
      expect.stringContaining(`kept in ${rescuedIn(userFolder)}.`),
    ]);
    cpSync(rescuedIn(userFolder), home, { recursive: true });
    expect(await isOffered()).toBe(true);
  });

  test('goes to the temporary folder if there is no home either', async () => {
    failWrites(home, 'EROFS');
    jest.spyOn(os, 'homedir').mockImplementation(() => {
      throw new Error('ENOENT');
    });
    const lines = await saveOnExit((await edited()).app);
    expect(lines.at(-1)).toContain(rescuedIn(temporaryFolder));
  });

  test('is reported as not saved if nothing can be written', async () => {
    failWrites('', 'ENOSPC');
    expect(await saveOnExit((await edited()).app)).toEqual([
      'The latest changes to these files could not be saved:',
      expect.stringMatching(/drafts.swamp-.*\(ENOSPC\)$/),
    ]);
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
