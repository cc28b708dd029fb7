import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { randomStream } from '../../src/core/random';
import { QUIET_MS } from '../../src/ui/key-gate';
import { newHome, putFile, removeHomes } from '../support/homes';
import { killPtys, Pty, sleep, stored } from '../support/pty';

afterEach(killPtys);
afterAll(removeHomes);

test('the built command plays a game to its chart, and quits', async () => {
  const pty = new Pty(['play', 'classic', '--seats', 'expert,normal', '--pace', 'instant']);
  await pty.until(/Standings[^]*Play again/);
  // Only time opens the gate, and a key that tries it starts the wait again.
  await sleep(QUIET_MS);
  pty.type('\t');
  await pty.until(/Chance of winning[^]*Turning point: roll \d+/);
  pty.type('j');
  await pty.until(/Play again/);
  pty.type('s3');
  expect([(await pty.exited).exitCode, pty.isRestored, stored(pty.home, 'results').length]).toEqual(
    [0, true, 1],
  );
});

test.each(['tmux-256color', 'screen-256color', 'xterm-kitty', 'alacritty', 'linux', undefined])(
  'TERM=%s with LANG=C shows Chinese in colour, without noise',
  async (TERM) => {
    const pty = new Pty(['--lang', 'zh'], { env: { TERM, LANG: 'C' } });
    await pty.until('退出');
    expect(pty.screen.cell(2, 0).getBgColor() > 15).toBe(TERM !== 'linux');
    pty.type('7');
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

test('killed at random moments and resumed, a game is the one it would have been', async () => {
  // Without choices, since each would wait for a quiet; and too long for five lives to finish it.
  const board = putFile(join(newHome(), 'long.json'), {
    track: { length: 300 },
    rules: { landOnOpponent: { move: -3 } },
  });
  const game = ['play', board, '--seats', 'human:Ann,easy', '--seed', 'kill', '--pace', 'instant'];
  const playToEnd = async (pty: Pty) => {
    await pty.until(
      () =>
        /Standings/.test(pty.screen.text) ||
        (pty.screen.text.includes('Your turn') && pty.type(' '), false),
    );
    await pty.kill('SIGTERM');
    return stored(pty.home, 'games')[0].actions;
  };
  const expected = await playToEnd(new Pty(game));

  const random = randomStream('test', 'kill');
  const home = newHome({ 'saves/.keep': '' });
  for (let life = 0; life < 5; life++) {
    const pty = new Pty(life === 0 ? game : ['resume', '--pace', 'instant'], { home });
    await pty.until('Your turn');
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

test('replies roll no die, and CR LF or a key in two parts is one press', async () => {
  const pty = new Pty(['play', 'ladders', '--seats', 'human:Ann', '--pace', 'instant']);
  await pty.until('Your turn');
  pty.type('\x1b[?64;1;2;6;9c\x1bP>|XTerm(379)\x1b\\\r\n\x1bO');
  // The gap is part of the input: it is longer than a lone Esc is waited for.
  await sleep(150);
  pty.type('M\x03');
  await pty.exited;
  expect(stored(pty.home, 'saves')[0].actions).toHaveLength(2);
});
