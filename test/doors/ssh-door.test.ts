import { EventEmitter, once } from 'node:events';
import { Server, type Client } from 'ssh2';
import { DOOR_LIMITS } from '../../src/net/limits';
import { describeWithOpenSsh, openSsh, type OpenSshOptions } from '../support/openssh';
import { eventually } from '../support/page-client';
import { killPtys } from '../support/pty';
import { closeRigs, closing, CODE, openRig, rawSocket, TOKEN } from './rig';

afterEach(async () => {
  jest.restoreAllMocks();
  await killPtys();
  await closeRigs();
});

const sshRig = (limits = {}) => openRig({ ssh: 0 }, limits);

/** ssh2's own insides, for what no well-behaved client sends. */
const protocolOf = (client: Client) =>
  (client as unknown as { _protocol: Record<string, (...values: unknown[]) => void> })._protocol;

test('the user name is the code, with or without a token', async () => {
  const rig = await sshRig();
  expect((await rig.shell({}, {}, CODE.toUpperCase())).seen.link.token).toBeUndefined();
  expect((await rig.shell({}, {}, `${CODE}-old`)).seen.link.token).toBe('old');
  await expect(rig.login(`wrong-${TOKEN}`)).rejects.toThrow('authentication');
  expect(rig.reception.lines).toEqual([{ event: 'wrong-code', door: 'ssh', address: '127.0.0.1' }]);
});

// ssh2 hangs up on a client that changes its name, so only a stand-in for it gets this far.
test.each([
  [[CODE, CODE], 'accept accept'],
  [[CODE, 'other'], 'accept reject'],
  [['wrong', CODE], 'reject reject'],
])('a connection has one user name: %j gets %s', async (names, wanted) => {
  const client = new EventEmitter();
  const injected = jest.spyOn(Server.prototype, 'injectSocket');
  injected.mockImplementation(function (this: Server) {
    this.emit('connection', client);
  });
  await rawSocket((await sshRig()).sshPort);
  await eventually(() => injected.mock.calls.length > 0);
  const answers: string[] = [];
  const [accept, reject] = ['accept', 'reject'].map((answer) => () => answers.push(answer));
  for (const username of names) client.emit('authentication', { username, accept, reject });
  expect(answers.join(' ')).toBe(wanted);
});

test('of the environment, only what describes the terminal is kept, short and plain', async () => {
  const env = { LANG: 'zh_CN.UTF-8', LC_ALL: 'x'.repeat(999), COLORTERM: '\x1btrue', PATH: '/' };
  const rig = await sshRig();
  const kept = {};
  // One at a time, since ssh2's client mixes up the replies to several.
  for (const [name, value] of Object.entries(env)) {
    const { seen } = await rig.shell({ term: 'screen' }, { env: { [name]: value } });
    Object.assign(kept, seen.link.env);
  }
  expect(kept).toEqual({
    TERM: 'screen',
    LANG: 'zh_CN.UTF-8',
    LC_ALL: 'x'.repeat(DOOR_LIMITS.envLength),
    COLORTERM: 'true',
  });
});

test('a silent socket is cut soon, and a client that opens no shell later', async () => {
  const rig = await sshRig();
  const silent = await rawSocket(rig.sshPort);
  const { sock } = await rig.login();
  rig.clock.advance(DOOR_LIMITS.helloMs);
  await closing(silent);
  expect(sock.closed).toBe(false);
  rig.clock.advance(DOOR_LIMITS.sshHandshakeMs - DOOR_LIMITS.helloMs);
  await closing(sock);
});

test.each(['GET / HTTP/1.1\r\n\r\n', `SSH-2.0-x\r\n${'\xff'.repeat(64)}`, 'SSH-1.5-x\r\n'])(
  'what is not ssh harms nobody: %j',
  async (bytes) => {
    const rig = await sshRig();
    await closing((await rawSocket(rig.sshPort)).end(bytes));
    expect((await rig.shell()).seen.link.door).toBe('ssh');
  },
);

test('a connection has one shell', async () => {
  const rig = await sshRig();
  const { client } = await rig.shell();
  expect(await new Promise((done) => client.shell(done))).toBeDefined();
  expect(rig.reception.guests).toHaveLength(1);
});

test.each<[string, (client: Client, port: number, done: (error?: Error) => void) => void]>([
  ['exec', (client, _, done) => client.exec('true', done)],
  ['sftp', (client, _, done) => client.sftp(done)],
  ['forwarding out', (client, port, done) => client.forwardOut('', 0, '127.0.0.1', port, done)],
  ['forwarding in', (client, _, done) => client.forwardIn('127.0.0.1', 0, done)],
])('%s is refused', async (_, ask) => {
  const rig = await sshRig();
  const { client } = await rig.login();
  expect(await new Promise((done) => ask(client, rig.port, done))).toBeDefined();
  expect(rig.reception.guests).toEqual([]);
});

test('a client that is idle is asked whether it is there', async () => {
  const { sock, heard } = await (await sshRig({ beatMs: 10 })).shell();
  const { bytesWritten } = sock;
  await eventually(() => sock.bytesWritten > bytesWritten + 100);
  expect(heard.text).toBe('');
});

test('a client whose packets could hold nothing is cut', async () => {
  const rig = await sshRig();
  const { client, sock } = await rig.login();
  protocolOf(client).session(0, 1000, 0);
  protocolOf(client).pty(0, 24, 80, 0, 0, 'xterm', null, false);
  protocolOf(client).shell(0, false);
  await closing(sock);
  expect(rig.reception.guests).toEqual([]);
});

test('requests that carry no keys are a flood too', async () => {
  const { client, seen } = await (await sshRig({ trafficBurst: 10_000 })).shell();
  for (let sent = 0; sent < 500; sent++) protocolOf(client).ping();
  await eventually(() => seen.floods);
  expect(seen.typed).toBe('');
});

test('a new exchange of keys is allowed, but not one after another', async () => {
  const { client, seen } = await (await sshRig()).shell();
  const floods = [];
  for (let exchange = 0; exchange < 2; exchange++) {
    protocolOf(client).rekey();
    await once(client, 'handshake');
    await eventually(() => exchange === 0 || seen.floods);
    floods.push(seen.floods);
  }
  expect(floods).toEqual([0, 1]);
});

test('an exchange of keys that never ends cannot pile up frames', async () => {
  const { client, sock, seen } = await (await sshRig({ unsentBytes: 100_000 })).shell();
  sock.pause();
  protocolOf(client).rekey();
  await eventually(() => sock.readableLength > 0);
  for (let frame = 0; frame < 20; frame++) seen.link.write('x'.repeat(10_000));
  await eventually(() => seen.closes);
  expect(seen.closes).toBe(1);
});

describeWithOpenSsh('OpenSSH at the ssh door', () => {
  async function connected(options: OpenSshOptions = {}, user = CODE) {
    const rig = await sshRig();
    return { rig, ssh: openSsh({ port: rig.sshPort, user }, options) };
  }

  test('types, resizes, and leaves with the farewell and status 0', async () => {
    const env = { LANG: 'zh_CN.UTF-8' };
    const { rig, ssh } = await connected({ token: TOKEN, size: [100, 30], env });
    await ssh.until(() => rig.reception.guests.length > 0);
    const [seen] = rig.reception.guests;
    expect(seen.link).toMatchObject({ token: TOKEN, size: { width: 100, height: 30 }, env });
    seen.link.write('ready\r\n');
    await ssh.until('ready');
    ssh.type('飞');
    ssh.process.resize(90, 28);
    await ssh.until(() => seen.typed === '飞' && seen.link.size.width === 90);
    seen.link.close('left', '再见');
    expect((await ssh.exited).exitCode).toBe(0);
    expect(ssh.screen.text.trim()).toBe('ready\n再见');
  });

  test('is not asked for a password after a wrong code', async () => {
    const { ssh } = await connected({}, 'wrong');
    expect((await ssh.exited).exitCode).toBe(255);
    expect(ssh.output).toContain('Permission denied');
    expect(ssh.output).not.toContain('password');
  });

  test('is told that it needs a terminal', async () => {
    const { rig, ssh } = await connected({ flags: ['-T'] });
    expect((await ssh.exited).exitCode).toBe(1);
    expect(ssh.output).toMatch(/needs a terminal.*需要终端/s);
    expect(rig.reception.guests).toEqual([]);
  });
});
