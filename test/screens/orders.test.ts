import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messagesFor } from '../../src/text/messages';
import { KEY } from '../support/emulator';
import { closeGames, openMenu } from '../support/game';
import { newHome } from '../support/homes';

afterEach(closeGames);

const themeOn = (text: string) => /│ (\w[\w ]+):\s/.exec(text)?.[1];

test('a map is ordered from the menu, exchanged for another, and kept', async () => {
  const home = newHome();
  const game = await (await openMenu({ home })).press('1', 'n');
  const [, way] = new RegExp(`(\\d) ${messagesFor('en').orders.way}`).exec(game.text) ?? [];
  await (await game.press(way, 'a', 'a', 's', 'a')).until('Each seat wins');
  const first = themeOn(game.text);
  await (await game.press('\t')).until('Each seat wins');
  const second = themeOn(game.text);
  expect(second).not.toBe(first);

  await (await game.press('j', KEY.enter)).until(`${second}.json`);
  expect(game.text).not.toContain('A map to order');
  expect(JSON.parse(readFileSync(join(home, 'boards', `${second}.json`), 'utf8'))).toMatchObject({
    description: { en: `${second}: made to take 3 min for 3 players.` },
    players: { default: 3 },
  });
});
