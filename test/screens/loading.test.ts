import { KEY } from '../support/emulator';
import { closeGames, openMenu } from '../support/game';

afterEach(closeGames);

/** The main menu, with code on its way that opens nothing. */
async function whileLoading() {
  const game = await openMenu();
  let settle!: { resolve(): void; reject(error: Error): void };
  const code = new Promise<void>((resolve, reject) => (settle = { resolve, reject }));
  game.app.load(code, () => undefined);
  return { game, ...settle };
}

test.each([
  ['an entry', ['2', 's', KEY.enter]],
  ['an entry and then the editor', ['1', 'e', ...'mine']],
  ['a room', ['3', '?']],
])('keys for %s do the same at once as one by one', async (_, keys) => {
  const [slow, quick] = [await openMenu(), await openMenu()];
  const menu = slow.text;
  await slow.press(...keys);
  await quick.press(keys.join(''));
  const withoutCode = (text: string) => text.replace(/8642\/\w+|[▀▄█]/g, ' ').replace(/ +/g, ' ');
  expect(slow.text).not.toBe(menu);
  expect(withoutCode(quick.text)).toBe(withoutCode(slow.text));
});

test('keys wait while code loads', async () => {
  const { game, resolve } = await whileLoading();
  expect((await game.press('7')).ended).toBeUndefined();
  resolve();
  expect((await game.settled()).ended).toBe('chosen');
});

test('Ctrl-C does not wait', async () => {
  const { game } = await whileLoading();
  expect((await game.press('\x03')).ended).toBe('interrupted');
});

test('keys for a screen whose code is missing do not act on another', async () => {
  const { game, reject } = await whileLoading();
  await game.press('7');
  reject(Object.assign(new Error(), { code: 'ERR_MODULE_NOT_FOUND' }));
  expect((await game.settled()).text).toContain('Part of the game is missing');
  expect(game.ended).toBeUndefined();
  expect((await game.press('7')).ended).toBe('chosen');
});
