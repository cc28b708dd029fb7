import {
  promises as fs,
  chmodSync,
  existsSync,
  realpathSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { createFile } from '../../src/storage/atomic-write';
import { exportBoard, renameBoard } from '../../src/storage/board-files';
import { writeAtomically } from '../../src/storage/disk';
import { failWrites } from '../support/faults';
import { newHome, removeHomes } from '../support/homes';

afterEach(() => jest.restoreAllMocks());
afterAll(removeHomes);

const contents = (folder: string) =>
  readdirSync(folder).map((name) => `${name}: ${readFileSync(join(folder, name), 'utf8')}`);

test.each(['EPERM', 'EBUSY'])(
  'a file that is held (%s) is written once it is free',
  async (code) => {
    const home = newHome({ file: 'old' });
    failWrites(home, code, 3);
    await writeAtomically(join(home, 'file'), 'new');
    expect(contents(home)).toEqual(['file: new']);
  },
);

test('a write that fails otherwise gives up at once, and leaves only the old file', async () => {
  const home = newHome({ file: 'old' });
  failWrites(home, 'ENOSPC', 1);
  await expect(writeAtomically(join(home, 'file'), 'new')).rejects.toThrow('ENOSPC');
  expect(contents(home)).toEqual(['file: old']);
});

test('a link stays a link, and the file keeps its mode', async () => {
  const home = newHome({ file: 'old' });
  const [file, link] = [join(home, 'file'), join(home, 'link')];
  chmodSync(file, 0o660);
  symlinkSync(file, link);
  await writeAtomically(link, 'new');
  expect(contents(home)).toEqual(['file: new', 'link: new']);
  expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o660]);
});

test('a folder is flushed after a file has its name, and so is the parent of a new folder', async () => {
  const home = realpathSync(newHome());
  const path = join(home, 'new', 'file');
  const { open } = fs;
  const flushed: unknown[] = [];
  jest.spyOn(fs, 'open').mockImplementation(async (name, ...rest) => {
    const sync = async () => void flushed.push([name, existsSync(path)]);
    return Object.assign(await open(name, ...rest), { sync });
  });
  await writeAtomically(path, 'new');
  expect(flushed).toEqual([
    [expect.stringMatching(/\.tmp$/), false],
    [join(home, 'new'), true],
    [home, true],
  ]);
});

describe.each([true, false])('where files can be linked: %s', (canLink) => {
  const BOARD = '{ "track": { "length": 20 } }';
  beforeEach(() => {
    if (!canLink) jest.spyOn(fs, 'link').mockRejectedValue(new Error('EPERM'));
  });

  const ways: [string, (from: string, to: string) => Promise<unknown>][] = [
    ['renaming', (from) => renameBoard(from, 'b')],
    ['exporting', exportBoard],
    ['making', (_, to) => createFile(to, BOARD)],
  ];

  test.each(ways)('%s a board leaves only whole boards, whenever it is killed', async (_, work) => {
    const home = newHome({ 'a.json': BOARD });
    const seen = new Set<string>();
    const look = () => {
      const boards = readdirSync(home).filter((name) => name.endsWith('.json'));
      if (boards.length === 0) seen.add('none');
      try {
        for (const name of boards) seen.add(readFileSync(join(home, name), 'utf8'));
      } catch (error) {
        // The disk's thread works meanwhile, and may take the old name away after it is listed.
        if (error.code !== 'ENOENT') throw error;
        look();
      }
    };
    // Every step on the disk takes at least one turn of the event loop.
    let done = false;
    const working = work(join(home, 'a.json'), join(home, 'b.json')).finally(() => (done = true));
    while (!done) await new Promise(setImmediate).then(look);
    await working;
    expect([...seen]).toEqual([BOARD]);
    expect(contents(home).at(-1)).toBe(`b.json: ${BOARD}`);
  });

  test.each(ways)('%s a board never replaces another', async (_, work) => {
    const home = newHome({ 'a.json': BOARD, 'b.json': 'other' });
    await expect(work(join(home, 'a.json'), join(home, 'b.json'))).rejects.toThrow('EEXIST');
    expect(contents(home)).toEqual([`a.json: ${BOARD}`, 'b.json: other']);
  });
});
