import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { existingPath } from '../../src/storage/typed-path';
import { offerNewBoard } from '../../src/ui/menus/new-board';
import { closeGames, openMenu } from '../support/game';
import { newHome, putFile } from '../support/homes';

afterEach(closeGames);

const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

async function atThePrompt() {
  const game = await openMenu();
  offerNewBoard(game.app, 'race', () => undefined);
  return game.press('j');
}

test('pasted cells are shown as understood, and then become a board', async () => {
  const game = await atThePrompt();
  await game.press(pasted('No\tTask\r1\tSing, loudly\r2\t前进3格\r'));
  expect(game.text).toContain('1 task, 1 move');
  expect(game.text).toContain('- Sing, loudly');
  await game.press('j', '\r');
  await game.until('map-1.json');
  const text = readFileSync(join(game.storage.shelf.userFolder, 'map-1.json'), 'utf8');
  expect(JSON.parse(text).decks).toEqual({ tasks: ['Sing, loudly'] });
});

test('a wrong path and a paste that was cut are refused, and a dragged file is read', async () => {
  const game = await atThePrompt();
  await game.press('x', '\r');
  expect(game.text).toContain('There is no such file');
  await game.press(pasted(`${'Sing a song '.repeat(10)}\r`.repeat(600)));
  expect(game.text).toContain('too long to paste');
  const path = putFile(join(game.home, 'my list.txt'), 'Sing\nHop');
  await game.press('\x15', pasted(`'${path}' `), '\r');
  expect(game.text).toContain('2 tasks');
});

test('a path may be quoted, escaped, a URL or under ~', () => {
  const home = newHome();
  const path = putFile(join(home, 'my list.txt'), 'Sing');
  for (const typed of [
    `"${path}"`,
    path.replace(' ', '\\ '),
    pathToFileURL(path).href,
    '~/my list.txt',
  ])
    expect(existingPath(typed, home)).toBe(path);
});
