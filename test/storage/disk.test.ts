import { promises as fs, readFileSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Disk, writeAtomically } from '../../src/storage/disk';
import { WriteQueue } from '../../src/storage/write-queue';
import { newHome, removeHomes } from '../support/homes';

afterEach(() => jest.restoreAllMocks());
afterAll(removeHomes);

function diskWith(files: Record<string, string> = {}) {
  const [home, queue] = [newHome(files), new WriteQueue(() => undefined)];
  const disk = new Disk(queue);
  const names = () => disk.list(home).map(({ path }) => basename(path));
  return { home, queue, disk, names, path: join(home, 'a.json') };
}

test('a write that a later one overtakes is never made', async () => {
  const { disk, queue, path } = diskWith();
  const overtaken = jest.fn(() => 'first');
  disk.write(path, overtaken);
  disk.write(path, () => 'second');
  await queue.flush();
  expect([overtaken.mock.calls, readFileSync(path, 'utf8')]).toEqual([[], 'second']);
});

test('the latest content is read, also when an earlier write ends meanwhile', async () => {
  const { disk, queue, path } = diskWith();
  disk.write(path, () => {
    disk.write(path, () => 'second');
    return 'first';
  });
  await queue.flush();
  expect([readFileSync(path, 'utf8'), disk.read(path)]).toEqual(['first', 'second']);
  await queue.flush();
});

test('files are listed latest first, and a removed one is gone at once', async () => {
  const { disk, queue, home, names, path } = diskWith({ 'a.json': '', 'b.json': '', 'c.json': '' });
  for (const [name, time] of Object.entries({ a: 2, b: 3, c: 1 }))
    utimesSync(join(home, `${name}.json`), time, time);
  expect(names()).toEqual(['b.json', 'a.json', 'c.json']);
  disk.remove(path);
  expect(names()).toEqual(['b.json', 'c.json']);
  await queue.flush();
});

test('a file is replaced only once its new content has been flushed to the disk', async () => {
  const { path } = diskWith({ 'a.json': 'old' });
  const { open } = fs;
  const error = new Error('EIO');
  jest
    .spyOn(fs, 'open')
    .mockImplementation(async (...args) =>
      Object.assign(await open(...args), { sync: () => Promise.reject(error) }),
    );
  await expect(writeAtomically(path, 'new')).rejects.toBe(error);
  expect(readFileSync(path, 'utf8')).toBe('old');
});
