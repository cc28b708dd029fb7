import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newHome, putFile, removeHomes } from '../support/homes';
import { COMMAND, killPtys, Pty, stored } from '../support/pty';

afterEach(killPtys);
afterAll(removeHomes);

const SNAKE = ['play', 'snake', '--seats', 'expert'];
const CLASSIC = 'play classic --seats human:Ann,expert --seed pty --pace instant';
const GAME = `"${process.execPath}" "${COMMAND}"`;

const contentOf = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8').trim() : '');

/** A running snake under a script that outlives it, to tell its status and the terminal's mode. */
async function snakeUnderScript() {
  const script = [
    `cd "$FLIGHT_CHESS_HOME"; trap '' HUP; stty -g > mode-before`,
    `sh -c 'echo $$ > pid; exec "$@"' sh ${GAME} ${SNAKE.join(' ')}`,
    'status=$?; stty -g > mode-after; echo $status > status',
  ];
  const pty = new Pty([], { program: ['sh', '-c', script.join('\n')] });
  await pty.until('Autopilot');
  return { pty, noted: (name: string) => contentOf(join(pty.home, name)) };
}

/** A board game as the job of an interactive shell, one roll in. */
async function gameInShell() {
  const pty = new Pty([], { program: ['bash', '--norc', '-i'], env: { HISTFILE: '' } });
  pty.type(`sh -c 'echo $$ > "$FLIGHT_CHESS_HOME/pid"; exec "$@"' sh ${GAME} ${CLASSIC}\r`);
  await pty.until('Your turn');
  pty.type('j');
  await pty.until('Ann rolled');
  return { pty, pid: Number(contentOf(join(pty.home, 'pid'))) };
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test.each([
  ['Ctrl-C', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s saves a running snake, restores the terminal and exits with %d', async (way, status) => {
  const pty = new Pty(SNAKE);
  await pty.until('Autopilot');
  if (way === 'Ctrl-C') pty.type('\x03');
  else pty.process.kill(way);
  expect([(await pty.exited).exitCode, pty.isRestored, stored(pty.home, 'saves').length]).toEqual([
    status,
    true,
    1,
  ]);
});

test('a crash saves, restores the terminal and leaves a message', async () => {
  const home = newHome();
  const bomb = putFile(
    join(home, 'bomb.js'),
    `process.on('SIGUSR2', () => { throw new Error('Boom'); });`,
  );
  const pty = new Pty(SNAKE, {
    home,
    program: [process.execPath, '-r', bomb, COMMAND],
  });
  await pty.until('Autopilot');
  expect([
    (await pty.kill('SIGUSR2')).exitCode,
    pty.isRestored,
    stored(home, 'saves').length,
  ]).toEqual([1, true, 1]);
  expect(pty.screen.text).toMatch(/ran into a bug[^]*Boom/);
});

test('closing the window saves and exits with 129', async () => {
  const pty = new Pty(SNAKE);
  await pty.until('Autopilot');
  pty.process.destroy();
  expect(await pty.exited).toEqual({ exitCode: 129, signal: 0 });
  expect(stored(pty.home, 'saves')).toHaveLength(1);
});

test('so does a window that closes without a signal', async () => {
  const { pty, noted } = await snakeUnderScript();
  pty.process.destroy();
  await pty.until(() => noted('status') !== '');
  expect([noted('status'), stored(pty.home, 'saves').length]).toEqual(['129', 1]);
});

test('SIGTERM saves and ends while the terminal is not reading', async () => {
  const { pty, noted } = await snakeUnderScript();
  await pty.jam();
  process.kill(Number(noted('pid')), 'SIGTERM');
  await pty.until(() => noted('status') !== '');
  expect([noted('status'), noted('mode-after'), stored(pty.home, 'saves').length]).toEqual([
    '143',
    noted('mode-before'),
    1,
  ]);
});

test('a terminal that reads again is sent the screen as it is by then', async () => {
  const home = newHome({ 'saves/.keep': '' });
  const pty = new Pty('play ladders --seats human:Ann --seed pty --pace instant'.split(' '), {
    home,
  });
  const saved = (rolls: number) => () => stored(home, 'saves')[0]?.actions.length === rolls;
  await pty.until('Your turn');
  await pty.jam();
  // The frame of the first roll sticks on its way, and that of the second is held back.
  pty.type('\x0cj');
  await pty.until(saved(1));
  pty.type('j');
  await pty.until(saved(2));
  pty.process.resume();
  await pty.until(/Ann roll[^]*Ann roll[^]*Your turn/);
  expect(pty.screen.text).toContain('Legend');
});

describe.each(['Ctrl-Z', 'SIGTSTP', 'SIGSTOP'])('a job stopped by %s', (way) => {
  async function stoppedGame() {
    const { pty, pid } = await gameInShell();
    if (way === 'Ctrl-Z') pty.type('\x1a');
    else process.kill(pid, way);
    await pty.until('Stopped');
    return { pty, pid };
  }

  test('comes back with fg, also after bg', async () => {
    const { pty } = await stoppedGame();
    pty.type('bg; until jobs -l | grep "tty output"; do sleep 0.05; done\r');
    await pty.until(/Stopped \(tty output\)/);
    expect(pty.screen.xterm.buffer.active.type).toBe('normal');
    pty.type('fg\r');
    await pty.until('Your turn');
    pty.type('?');
    await pty.until('Keys');
    pty.type('\x03');
    await pty.until(() => pty.screen.xterm.buffer.active.type === 'normal');
    pty.type('echo "status $?"\r');
    await pty.until(/status \d+/);
    expect(pty.screen.text).toContain('status 130');
  });

  test('is saved and ended by kill', async () => {
    const { pty, pid } = await stoppedGame();
    pty.type('kill %1\r');
    await pty.until(() => !isAlive(pid));
    expect([pty.screen.xterm.buffer.active.type, stored(pty.home, 'saves').length]).toEqual([
      'normal',
      1,
    ]);
  });
});

test('Ctrl-Break saves the game and gives the terminal back', async () => {
  // Only Windows has that signal, so another is passed off as it.
  const relay = "process.on('SIGUSR2', () => process.emit('SIGBREAK') || process.exit(9))";
  const program = [process.execPath, '-r', putFile(join(newHome(), 'relay.js'), relay), COMMAND];
  const pty = new Pty(SNAKE, { program });
  await pty.until('Autopilot');
  const { exitCode } = await pty.kill('SIGUSR2');
  expect([exitCode, pty.isRestored, stored(pty.home, 'saves').length]).toEqual([130, true, 1]);
});
