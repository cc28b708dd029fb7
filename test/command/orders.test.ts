import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newHome, putFile, removeHomes } from '../support/homes';
import { runCommand } from '../support/pty';

afterAll(removeHomes);

test('an order with a list, even one with a swap, is what analyze then reports', () => {
  const home = newHome();
  const list = putFile(join(home, 'dares.txt'), 'Sing\nDance\nMeow\nforward 3\nswap places\n');
  const flags = ['--minutes', '6', '--players', '3', '--seed', 'a', '--from', list];
  const { stdout, stderr } = runCommand(['new', 'dares', ...flags], { home });
  expect(stderr).toMatch(/3 tasks, 2 moves[^]*minutes for 3 players/);
  expect(JSON.parse(readFileSync(stdout.trim(), 'utf8')).decks.tasks).toHaveLength(3);
  const analysis = JSON.parse(runCommand(['analyze', 'dares', '--json'], { home }).stdout);
  expect(Math.abs(analysis.expectedMinutes / 6 - 1)).toBeLessThan(0.15);
  for (const share of analysis.winProbability) expect(Math.abs(share - 1 / 3)).toBeLessThan(0.03);
});

test.each([
  ['--minutes 10000', 1, /too long for 2 players\. Order from 1 to 60 minutes/],
  ['--minutes soon', 2, /number of minutes/],
  ['--players 3', 2, /Add --minutes/],
  ['--minutes 5 --from classic', 2, /not a board/],
])('new %s is refused and writes nothing', (flags, status, stderr) => {
  const home = newHome();
  expect(runCommand(['new', 'a', ...flags.split(' ')], { home })).toMatchObject({
    status,
    stderr: expect.stringMatching(stderr),
  });
  expect(existsSync(join(home, 'boards', 'a.json'))).toBe(false);
});
