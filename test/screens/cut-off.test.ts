import { KEY } from '../support/emulator';
import { ENDLESS } from '../support/endless';
import { closeGames, openMenu } from '../support/game';
import { newHome } from '../support/homes';

afterEach(closeGames);

test('the analysis of a board on which no game ends says so, and charts nothing', async () => {
  const home = newHome({ 'boards/pits.json': ENDLESS });
  const game = await (await openMenu({ home })).press('1', KEY.end, 'w', 'v');
  await game.until('With no finished game');
  expect(game.text).not.toMatch(/NaN|times a game/);
  expect((await game.press('j')).text).toContain('Wins by seat');
  expect(game.text).not.toMatch(/NaN|\d%/);
});
