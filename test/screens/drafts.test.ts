import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { builtInPath } from '../support/boards';
import { KEY } from '../support/emulator';
import { failWrites } from '../support/faults';
import { closeGames, openMenu, type Game } from '../support/game';
import { newHome, putFile } from '../support/homes';

afterEach(() => {
  jest.restoreAllMocks();
  return closeGames();
});

const SWAMP = '{ "track": { "length": 20 }, "tiles": { "mud": { "at": [7] } } }';
const EDITED = SWAMP.replace('[7]', '[7, 1]');
const OUTSIDE = SWAMP.replace('20', '30');

const boardIn = (home: string, id = 'swamp') => join(home, 'boards', `${id}.json`);
const textIn = (home: string, id?: string) => readFileSync(boardIn(home, id), 'utf8');

async function draftsOf({ storage, home }: Game) {
  await storage.flush();
  return existsSync(join(home, 'drafts')) ? readdirSync(join(home, 'drafts')) : [];
}

async function editing() {
  const game = await openMenu({ home: newHome({ 'boards/swamp.json': SWAMP }) });
  return game.press('1', KEY.end, 'w', 'e', 'j');
}

/** The files as a kill would leave them now. */
async function killed(game: Game) {
  await game.storage.flush();
  const home = newHome();
  cpSync(game.home, home, { recursive: true });
  return home;
}

const afterKill = async () => killed(await editing());
const takenUp = async (home: string) => (await openMenu({ home })).press('j', 'j');
const onBoard = async (home: string) => (await openMenu({ home })).press('2', KEY.end, 'w');

async function save(game: Game) {
  await (await game.press(KEY.save)).until('Saved');
  return game;
}

test('the main menu offers unsaved work first, and saving it removes the draft', async () => {
  const home = await afterKill();
  const game = await openMenu({ home });
  expect(game.text).toMatch(/Unsaved work[^]*Flight chess/);
  expect((await game.press('j')).text).toContain('Unsaved changes to swamp');
  expect([(await game.press('j')).hintLine, textIn(home)]).toEqual([
    expect.stringContaining('Unsaved'),
    SWAMP,
  ]);
  expect([await draftsOf(await save(game)), textIn(home)]).toEqual([[], EDITED]);
  expect((await game.press(KEY.esc)).text).not.toContain('Unsaved work');
});

test('work that was taken up outlives a second kill, and undo leads to the saved board', async () => {
  const game = await takenUp(await killed(await takenUp(await afterKill())));
  expect(await draftsOf(game)).toHaveLength(1);
  expect(await draftsOf(await game.press('u'))).toEqual([]);
  expect(game.hintLine).not.toContain('Unsaved');
});

test('leaving without saving removes the draft', async () => {
  const game = await editing();
  expect(await draftsOf(game)).toHaveLength(1);
  await (await game.press(KEY.esc)).clickOn('Leave without saving');
  expect([await draftsOf(game), textIn(game.home)]).toEqual([[], SWAMP]);
});

test('a save that fails keeps the draft', async () => {
  const game = await editing();
  failWrites(join(game.home, 'boards'), 'EROFS');
  await (await game.press(KEY.save)).until('EROFS');
  expect(await draftsOf(game)).toHaveLength(1);
});

test('discarding asks twice, and the menu loses its entry', async () => {
  const game = await (await openMenu({ home: await afterKill() })).press('j', '3', 'j');
  expect(await draftsOf(game)).toHaveLength(1);
  await game.press('j', '3', '2');
  expect([await draftsOf(game), game.text.includes('Unsaved')]).toEqual([[], false]);
});

test('opening the board offers its draft, which stays if the saved board is edited instead', async () => {
  const game = await (await onBoard(await afterKill())).press('e');
  await game.clickOn('Open the board without them');
  expect(game.hintLine).not.toContain('Unsaved');
  await game.press('d', 'j');
  const next = await (await openMenu({ home: await killed(game) })).press('j');
  expect(next.text.match(/swamp/g)).toHaveLength(2);
});

test.each([
  ['changed', OUTSIDE],
  ['broken', '{ "track": '],
  ['no longer text', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 1, 0xff, 0xff])],
])('a board that is %s by then is not overwritten unasked', async (_, content) => {
  const home = await afterKill();
  putFile(boardIn(home), content);
  const game = await takenUp(home);
  expect(game.text).toContain('The file has changed on disk');
  await game.press(KEY.save);
  expect(readFileSync(boardIn(home))).toEqual(Buffer.from(content));
  await (await game.clickOn('Overwrite it with mine')).until('Saved');
  expect(textIn(home)).toContain(EDITED);
});

test('a board that is gone by then comes back', async () => {
  const home = await afterKill();
  rmSync(boardIn(home));
  await save(await takenUp(home));
  expect(textIn(home)).toBe(EDITED);
});

test('a draft that was saved just before the kill is not offered', async () => {
  const home = await afterKill();
  putFile(boardIn(home), EDITED);
  const game = await openMenu({ home });
  expect([game.text.includes('Unsaved'), await draftsOf(game)]).toEqual([false, []]);
});

test('a draft follows its board to a new name, and is deleted with it', async () => {
  const game = await (await onBoard(await afterKill())).press('d');
  const { picker } = game.app.messages;
  await (await (await game.clickOn(picker.renameItem)).press('bog', '\r')).until('Renamed');
  const next = await save(await takenUp(await killed(game)));
  expect(textIn(next.home, 'bog')).toBe(EDITED);
  await (await (await game.press('d')).clickOn(picker.deleteItem)).clickOn(picker.deleteForGood);
  await game.until('Deleted');
  expect(await draftsOf(game)).toEqual([]);
});

test("a snake level's work is kept too", async () => {
  const home = newHome({ 'boards/pit.json': readFileSync(builtInPath('snake')) });
  const game = await (
    await openMenu({ home })
  ).press('2', KEY.end, 'w', 'e', 's', 's', 'd', 'd', 'j');
  const next = await save(await takenUp(await killed(game)));
  expect(textIn(next.home, 'pit')).not.toBe(textIn(home, 'pit'));
  expect(textIn(next.home, 'pit')).toBe(textIn((await save(game)).home, 'pit'));
});

test.each([
  ['damaged', '{'],
  ['newer', { format: 2 }],
  ['aimed outside the boards', { format: 1, board: '../settings.json', base: '', text: SWAMP }],
])('a draft that is %s is named and left alone', async (_, content) => {
  const game = await takenUp(newHome({ 'drafts/a.json': content }));
  expect((await game.press('j')).text).toContain('cannot be');
  expect(await draftsOf(game)).toEqual(['a.json']);
});

test('a draft of format 1 opens', async () => {
  const home = newHome();
  cpSync(join(__dirname, '../fixtures/drafts-1'), home, { recursive: true });
  await save(await takenUp(home));
  expect(textIn(home)).toBe(`${EDITED}\n`);
});
