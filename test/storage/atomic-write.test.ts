import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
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
