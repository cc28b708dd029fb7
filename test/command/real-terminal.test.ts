import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomStream } from '../../src/core/random';
import { newHome, putFile, removeHomes } from '../support/homes';
import { COMMAND, killPtys, Pty, sleep } from '../support/pty';

afterEach(killPtys);
afterAll(removeHomes);

const CLASSIC = [
  'play',
  'classic',
  '--seats',
  'human:Ann,expert',
  '--seed',
  'pty',
  '--pace',
  'instant',
];
const isRestored = ({ screen: { xterm }, output }: Pty) =>
  xterm.buffer.active.type === 'normal' &&
  xterm.modes.mouseTrackingMode === 'none' &&
  !xterm.modes.bracketedPasteMode &&
  output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l');
const stored = (home: string, folder: string) =>
  readdirSync(join(home, folder))
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(home, folder, name), 'utf8')));

test('the built command plays a game to its chart, and quits', async () => {
  const pty = new Pty(['play', 'classic', '--seats', 'expert,normal', '--pace', 'instant']);
  await pty.until(/wins[^]*Roll \d+/);
  pty.type('3');
  expect([
    (await pty.exited).exitCode,
    isRestored(pty),
    stored(pty.home, 'results').length,
  ]).toEqual([0, true, 1]);
});

test.each(['tmux-256color', 'screen-256color', 'xterm-kitty', 'alacritty', 'linux', undefined])(
  'TERM=%s with LANG=C shows Chinese in colour, without noise',
  async (TERM) => {
    const pty = new Pty(['--lang', 'zh'], { env: { TERM, LANG: 'C' } });
    await pty.until('退出');
    expect(pty.screen.cell(2, 0).getBgColor() > 15).toBe(TERM !== 'linux');
    pty.type('6');
    await pty.exited;
    expect(pty.screen.text.trim()).toBe('');
  },
);

test('TERM=dumb gets one line and a failing status', async () => {
  const pty = new Pty([], { env: { TERM: 'dumb' } });
  expect([(await pty.exited).exitCode, pty.output]).toEqual([
    1,
    expect.stringMatching(/^flight-chess needs[^\n]*\n$/),
  ]);
});

test.each([
  ['Ctrl-C', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s saves a running snake, restores the terminal and exits with %d', async (way, status) => {
  const pty = new Pty(['play', 'snake', '--seats', 'expert']);
  await pty.until('Autopilot');
  if (way === 'Ctrl-C') pty.type('\x03');
  else pty.process.kill(way);
  expect([(await pty.exited).exitCode, isRestored(pty), stored(pty.home, 'saves').length]).toEqual([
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
  const pty = new Pty(['play', 'snake', '--seats', 'expert'], {
    home,
    program: [process.execPath, '-r', bomb, COMMAND],
  });
  await pty.until('Autopilot');
  expect([
    (await pty.kill('SIGUSR2')).exitCode,
    isRestored(pty),
    stored(home, 'saves').length,
  ]).toEqual([1, true, 1]);
  expect(pty.screen.text).toMatch(/ran into a bug[^]*Boom/);
});

test('Ctrl-Z gives the shell back, and fg the game', async () => {
  const pty = new Pty([], { program: ['bash', '--norc', '-i'], env: { HISTFILE: '' } });
  pty.type(`"${process.execPath}" "${COMMAND}" ${CLASSIC.join(' ')}\r`);
  await pty.until("Ann's turn");
  pty.type('\x1a');
  await pty.until('Stopped');
  pty.type('fg\r');
  await pty.until("Ann's turn");
  pty.type('j');
  await pty.until('Ann rolls');
  pty.type('\x03');
  await pty.until(() => pty.screen.xterm.buffer.active.type === 'normal');
  pty.type('echo "status $?"\r');
  await pty.until(/status \d+/);
  expect(pty.screen.text).toContain('status 130');
});

test('killed at random moments and resumed, a game is the one it would have been', async () => {
  const game = [
    'play',
    'aeroplane',
    '--seats',
    'human:Ann,easy',
    '--seed',
    'kill',
    '--pace',
    'instant',
  ];
  const playToEnd = async (pty: Pty) => {
    await pty.until(
      () =>
        /Standings/.test(pty.screen.text) ||
        (pty.screen.text.includes("Ann's turn") && pty.type(' '), false),
    );
    await pty.kill('SIGTERM');
    return stored(pty.home, 'games')[0].actions;
  };
  const expected = await playToEnd(new Pty(game));

  const random = randomStream('test', 'kill');
  const home = newHome({ 'saves/.keep': '' });
  for (let life = 0; life < 5; life++) {
    const pty = new Pty(life === 0 ? game : ['resume', '--pace', 'instant'], { home });
    await pty.until("Ann's turn");
    pty.type(' ');
    await pty.until(() => readdirSync(join(home, 'saves')).some((name) => name.endsWith('.json')));
    for (let keys = 0; keys < 8; keys++) await sleep(random() * 6).then(() => pty.type(' '));
    await pty.kill();
    const [{ actions }, ...others] = stored(home, 'saves');
    expect([actions, others]).toEqual([expected.slice(0, actions.length), []]);
  }
  expect(await playToEnd(new Pty(['resume', '--pace', 'instant'], { home }))).toEqual(expected);
});

test('simulate shows progress, and Ctrl-C stops it with the games so far', async () => {
  const pty = new Pty(['simulate', 'aeroplane', '--games', '100000000']);
  await pty.until(/of 100,000,000 games/);
  pty.type('\x03');
  expect((await pty.exited).exitCode).toBe(130);
  expect(pty.screen.text).toMatch(/Stopped after[^]*Seat 1 easy/);
});
