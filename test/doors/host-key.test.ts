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

test('a key that ssh2 1.17 made is kept', () => {
  const stored = `-----BEGIN OPENSSH PRIVATE KEY-----
b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAAAMwAAAAtz
c2gtZWQyNTUxOQAAACCIlLybIKTUSs+FfjR0Jzx2hxXau+gtASyKZrqzqRWnigAA
AIhTbecgU23nIAAAAAtzc2gtZWQyNTUxOQAAACCIlLybIKTUSs+FfjR0Jzx2hxXa
u+gtASyKZrqzqRWnigAAAEAwZ4NHG1xED511cs783WNIpJFzXdXtpPDTYc5ERAIp
l4iUvJsgpNRKz4V+NHQnPHaHFdq76C0BLIpmurOpFaeKAAAAAAECAwQF
-----END OPENSSH PRIVATE KEY-----
`;
  expect(keptHostKey(newHome({ [HOST_KEY_FILE]: stored }), ED25519)).toBe(stored);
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
