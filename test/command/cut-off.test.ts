import { ENDLESS } from '../support/endless';
import { newHome, removeHomes } from '../support/homes';
import { runCommand } from '../support/pty';

afterAll(removeHomes);

test('analyze prints no figures for a board on which no game ends', () => {
  const home = newHome({ 'boards/pits.json': ENDLESS });
  const { status, stdout } = runCommand(['analyze', 'pits'], { home });
  expect(status).toBe(0);
  expect(stdout).toContain('did not end and were cut off');
  expect(stdout).not.toMatch(/NaN|%|Rolls a game/);
});
