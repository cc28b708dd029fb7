import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ED25519 } from '../../src/net/ssh-door';
import { HOST_KEY_FILE, keptHostKey } from '../../src/storage/host-key';
import { newHome, removeHomes } from '../support/homes';

afterEach(removeHomes);

test('a key is made once, and only its owner can read it', () => {
  const folder = join(newHome(), 'new');
  const key = keptHostKey(folder, ED25519);
  expect(ED25519.isUsable(key)).toBe(true);
  expect(statSync(join(folder, HOST_KEY_FILE)).mode & 0o777).toBe(0o600);
  expect(keptHostKey(folder, ED25519)).toBe(key);
});

test('keys are made until one can be read, but not for ever', () => {
  const maker = (...made: string[]) =>
    Object.assign(() => made.shift() ?? 'bad', { isUsable: (key: string) => key === 'good' });
  expect(keptHostKey(newHome(), maker('bad', 'bad', 'good'))).toBe('good');
  expect(() => keptHostKey(newHome(), maker())).toThrow('No usable');
});

test.each(['', 'half a key'])('a damaged file is set aside: "%s"', (damaged) => {
  const home = newHome({ [HOST_KEY_FILE]: damaged });
  const key = keptHostKey(home, ED25519);
  const texts = readdirSync(home).map((name) => readFileSync(join(home, name), 'utf8'));
  expect(texts).toEqual([key, damaged]);
});

test('a folder that cannot be written still gives a key', () => {
  const folder = join(newHome({ file: '' }), 'file', 'data');
  expect(ED25519.isUsable(keptHostKey(folder, ED25519))).toBe(true);
});
