import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { existingPath } from '../../src/storage/typed-path';
import { offerNewBoard } from '../../src/ui/menus/new-board';
import { KEY } from '../support/emulator';
import { closeGames, openMenu } from '../support/game';
import { newHome, putFile } from '../support/homes';

afterEach(closeGames);

const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

async function atThePrompt() {
  const game = await openMenu();
  offerNewBoard(
    game.app,
    'race',
    () => undefined,
    () => undefined,
  );
  return game.press('j');
}

test('pasted cells are shown as understood, and then become a board', async () => {
  const game = await atThePrompt();
  await game.press(pasted('No\tTask\r1\tSing, loudly\r2\t前进3格\r'));
  expect(game.text).toContain('1 task, 1 move');
  expect(game.text).toContain(' Sing, loudly ');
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

test('the moves of a long list are on the first screen, each kind once', async () => {
  const game = await atThePrompt();
  const tasks = Array.from({ length: 60 }, (_, at) => `Count to ${at}`);
  await game.press(pasted([...tasks, '前进3格', 'miss a turn', 'forward 3'].join('\r')));
  expect(game.text).toMatch(/Moves, as tiles: go forward 3, miss a turn +│/);
});

test('the list of boards says what each way to a new one does', async () => {
  const { text } = await (await openMenu()).press('1', KEY.end);
  expect(text).toMatch(/From a list[^]*its cards[^]*starter[^]*blank[^]*to order[^]*A fair map/);
  expect(text).not.toContain('JSON');
});

const boardOf = (game: { home: string }, id: string) =>
  JSON.parse(readFileSync(join(game.home, 'boards', `${id}.json`), 'utf8'));

test('a doubt is marked, and quotes its row', async () => {
  const game = await (await atThePrompt()).press(pasted('Sing\rHop, then go back 2'));
  expect(game.text).toMatch(/! Row 2: kept as a task[^]*"Hop, then go back 2"[^]*Tasks/);
});

test('an unclear paste asks what each column is, and shows the cards as that changes', async () => {
  const game = await (await atThePrompt()).press(pasted('Red?\trose\tsky\t1\rCold?\tsun\tice\t2'));
  expect(game.text).toMatch(/A left out[^]*2 +Cold\? +│sun +│ice +│2[^]*Pick the question/);
  expect((await game.press('j')).text).toContain('How to read it');
  // The question, two options and the answer.
  await game.press('d', ...'sd', ...'sd');
  expect(game.text).toMatch(/A question +│B option +▶C option +│D left out/);
  expect(game.text).toMatch(/first cards[^]*Red\?[^]*rose[^]*sky[^]*\(its answer\)/);
  await game.press(...'sdd');
  expect(game.text).toMatch(/first cards[^]*Red\?[^]*→ rose[^]*→ ice/);
  expect((await game.press('j')).text).toMatch(/Your list[^]*2 questions/);
  await (await game.press('j', '\r')).until('Created');
  expect(boardOf(game, 'map-1').decks.questions[1]).toEqual({
    question: 'Cold?',
    options: ['sun', 'ice'],
    answer: 'ice',
  });
});

test('one key says that a list is a quiz, and another that its first row is a header', async () => {
  const game = await (await atThePrompt()).press(pasted('Wort\tSinn\rHund\tdog'));
  expect(game.text).toMatch(
    /tasks +a quiz[^]*press A +press D[^]*Wort - Sinn +Wort[^]*Answer: Sinn/,
  );
  expect((await game.press('a')).text).toMatch(/A task +│B task[^]*2 tasks/);
  expect((await game.press('d')).text).toMatch(/2 questions[^]*Answer: Sinn/);
  expect((await game.press('w', 'd')).text).toMatch(/1 question[^]*Hund[^]*Answer: dog/);
});

test('where answers may count from 0 or 1, that row is selected and explained', async () => {
  const json = '[{"question": "Red?",\r"options": ["sky", "rose"], "answer": 1}]';
  const game = await (await atThePrompt()).press(pasted(json));
  expect(game.text).not.toContain('First row');
  expect(game.text).toMatch(/from 0 +from 1[^]* {3}sky +→ sky[^]*→ rose {3,}rose/);
  expect((await game.press('a')).text).toMatch(/‹ answer, from 0[^]*number, where 0/);
  expect(game.text).toContain('→ rose');
});

test('the columns of a list that was understood can be changed too', async () => {
  const game = await (await atThePrompt()).press(pasted('Truth\tDare\rWhy?\tBark'));
  expect(game.text).toMatch(/Truths[^]*Why\?[^]*Dares[^]*Bark/);
  expect((await game.press('c', 's', 'a', 'j')).text).toMatch(/1 task[^]*Dares[^]*Bark/);
  expect((await game.press(KEY.esc)).text).toMatch(/How to read it[^]*1 task/);
  expect((await game.press(KEY.esc)).text).toContain('paste of 2 lines is kept');
  expect((await game.press('\r')).text).toMatch(/Your list[^]*1 task/);
});

const CITIES = 'France?\tB\tLyon\tParis\rItaly?\tA\tRome\tPisa';

test('the same keys give the same role, also after the answer', async () => {
  const game = await (
    await atThePrompt()
  ).press(pasted(CITIES), ...'d sdd sd sd'.replace(/ /g, ''));
  expect(game.text).toMatch(/A question +│B answer +│C option +▶D option[^]*→ Paris/);
});

test.each([
  ['a look at it as tasks', ['w', 'w', 'w', 'w', 'd', 'a']],
  ['a look at it as a quiz', ['w', 'w', 'w', 'w', 'a', 'd']],
  ['the prompt', [KEY.esc, '\r']],
])('the roles outlast %s', async (_, keys) => {
  const game = await (await atThePrompt()).press(pasted(CITIES), ...'dsddsdsd');
  for (const key of keys) await game.press(key);
  expect(game.text).toMatch(/2 questions[^]*→ Paris/);
});

test('a paste and its roles outlast the prompt too, until a board is made of them', async () => {
  const game = await (await openMenu()).press('1', 'n');
  await game.until('From a list');
  await game.press('j', pasted(CITIES), ...'dsddsdsd');
  await (await game.press(KEY.esc)).press(KEY.esc);
  expect((await game.press('n', 'j', '\r')).text).toMatch(/Your list[^]*→ Paris/);
  await (await game.press('j', '\r')).until('Created');
  expect((await game.press('n', 'j')).text).toContain('Paste your list here');
});

test('the roles are listed in their order, and a digit changes none', async () => {
  const game = await (await atThePrompt()).press(pasted(CITIES), 'd', '3', '3', 'd');
  expect(game.text).toMatch(/left out \[option\] answer /);
});

test('JSON may be pasted in one line', async () => {
  const game = await (
    await atThePrompt()
  ).press(pasted('[{"question": "Red?", "answer": "rose"}]'));
  expect(game.text).toContain('1 question');
});

test('a row that one reading loses does not shift the cards of the other', async () => {
  const row = (question: string, answer: number) => ({ question, options: [3, 1, 2], answer });
  const rows = JSON.stringify([row('Lost?', 0), row('Gone?', 3), row('Kept?', 1), row('Too?', 2)]);
  const game = await (await atThePrompt()).press(pasted(rows));
  expect(game.text).toMatch(/Kept\? +Kept\? +Kept\?/);
});

test('J takes options that lack their answer for the wrong ones', async () => {
  const sheet = 'France?\tParis\tLyon\tNice\rItaly?\tRome\tPisa\tBari';
  const game = await (await atThePrompt()).press(pasted(sheet), ...'dsddsdsd');
  expect(game.text).toMatch(/Most answers are none[^]*→ Paris/);
  expect((await game.press('j')).text).toMatch(/C wrong option[^]*2 questions[^]*→ Paris/);
});

test('a small number may be the answer itself or a place, and the screen shows both', async () => {
  const sheet = 'Question\tAnswer\tOption 1\tOption 2\r1+1\t2\t1\t3\r3-2\t1\t4\t2';
  const game = await (await atThePrompt()).press(pasted(sheet));
  expect(game.text).toMatch(/from 1 +itself[^]*→ 4 +→ 1/);
  expect((await game.press('d', 'j')).text).toMatch(/Your list[^]*→ 2 +→ 1/);
});

test('among words, a number is only a place', async () => {
  const sheet = 'Question\tA\tB\tC\tCorrect index\rRed?\tsky\trose\tsea\t1';
  const game = await (await atThePrompt()).press(pasted(sheet));
  expect(game.text).toMatch(/may count from 0[^]*press A +press D/);
});

test('only cards of one line get margins, so that four long tasks need no scrolling', async () => {
  const tasks = [1, 2, 3, 4].map((count) => `${'Sing and hop, '.repeat(17)}verse ${count}`);
  const game = await (await atThePrompt()).press(pasted(tasks.join('\r')));
  expect(game.text).toContain('verse 4');
  expect(game.text).not.toContain('↓ more');
});

test('of three readings, a digit picks one', async () => {
  const json = '[{"question": "1+1?",\r"options": [5, 6, 7, 2], "answer": 2}]';
  const game = await (await atThePrompt()).press(pasted(json));
  expect(game.text).toMatch(/press 1 +press 2 +press 3/);
  expect((await game.press('3')).text).toMatch(/1 question[^]*→ 2/);
});

test('a key too many does not pass over a doubt', async () => {
  const game = await (await atThePrompt()).press(`${pasted('Sing\rHop, then go back 2')}\r`);
  expect(game.text).not.toContain('Name your board');
  expect((await game.press('\r')).text).toContain('Name your board');
});

test('a second Enter at the name leaves no screen of the list behind', async () => {
  const game = await (await atThePrompt()).press(pasted('Sing\rHop'), 'j', '\r\r');
  await game.until('Created');
  expect(game.text).not.toMatch(/Your list|map-2/);
});

test.each([
  ['j', 'Friday'],
  ['jjjjjj', 'Friday'],
  ['jazz', 'jazz'],
  ['JJ', 'JJ'],
  ['jjjHajj', 'Hajj'],
])('%s at the offered name gives %s', async (keys, name) => {
  const game = await (await atThePrompt()).press(pasted('# Friday\r- Sing\r- Hop'), 'j', ...keys);
  expect(game.text.includes('Press Enter to accept')).toBe(name === 'Friday');
  await (await game.press('\r')).until('Created');
  expect(boardOf(game, name).name).toBe(name);
});

test('a sheet too wide for the screen follows the selected column', async () => {
  const row = (mark: string) => Array.from({ length: 20 }, (_, at) => `${mark}${at}`).join('\t');
  const game = await (await atThePrompt()).press(pasted(`${row('x')}\r${row('y')}`));
  expect(game.text).toMatch(/▶A left out.*›[^]*y0/);
  await game.press(KEY.end, 'w');
  expect(game.text).toMatch(/‹.*▶T left out[^]*y19/);
  expect(game.text).not.toContain('y0');
});

test('only the cards that tell two readings apart are shown', async () => {
  const list = 'Sing a song\rRed? rose\rCold? ice\rHot? sun';
  const game = await (await atThePrompt()).press(pasted(list));
  expect(game.text).toMatch(/Red\? rose[^]*Answer: rose|Answer: rose[^]*Red\? rose/);
  expect(game.text).not.toContain('Sing');
});

test('the new board is the selected one', async () => {
  const game = await (await openMenu()).press('1', 'n');
  await game.until('From a list');
  await game.press('j', pasted('# Friday\r- Sing\r- Hop'), 'j', '\r');
  await game.until('Created');
  expect(game.text).toMatch(/▶ +Friday/);
});

test.each(['c', 'j'])('Esc after %s leads back to the list, with its roles', async (key) => {
  const game = await (await atThePrompt()).press(pasted('Wort\tSinn\rHund\tdog'));
  await game.press('d', 'j', key, KEY.esc);
  expect(game.text).toMatch(/Your list[^]*2 questions/);
});

test('the preview has the lines of a task, and the letters that a card keeps', async () => {
  const list = '- Act:\r  - a cat\r- Sing\rFish?\rA. Cod\rB. None of the above\rAnswer: A';
  const game = await (await atThePrompt()).press(pasted(list));
  expect(game.text).toMatch(/ Act: +Sing.*\n.* - a cat[^]*→ A\) Cod/);
  expect(game.text).toContain('Options with letters keep their order');
});

test('a few characters that fit two code pages show their cards in each', async () => {
  const game = await atThePrompt();
  const path = putFile(join(game.home, 'a.txt'), Buffer.from('b0dbba710ab8f5bb52', 'hex'));
  expect((await game.press(pasted(path), '\r')).text).toMatch(
    /‹ not chosen ›[^]*Traditional Chinese +Simplified Chinese[^]*唱歌 +佰簈/,
  );
  expect((await game.press('j')).text).toContain('This makes no cards yet');
  expect((await game.press('d')).text).toMatch(/‹ Simplified Chinese ›[^]*佰簈/);
  expect((await game.press('a', 'j')).text).toContain('read as big5');
});

test('unclear columns in a code page have its row too', async () => {
  const game = await atThePrompt();
  const path = putFile(join(game.home, 'a.csv'), Buffer.from('\x8c\xa2,dog\n', 'latin1'));
  expect((await game.press(pasted(path), '\r')).text).toMatch(/Encoding +Western/);
});

test("a file's encoding can be changed, with its cards in sight", async () => {
  const game = await atThePrompt();
  const path = putFile(join(game.home, 'a.txt'), Buffer.from('b3aab8e8d2bbcad7', 'hex'));
  expect((await game.press(pasted(path), '\r')).text).toContain('read as gb18030');
  expect((await game.press('c', 's', 'd')).text).toMatch(/Encoding +‹ Traditional Chinese ›/);
  expect(game.text).not.toContain('唱歌一首');
  expect((await game.press('a')).text).toContain('唱歌一首');
});

test.each([
  ['问答.txt', 'Sing\nHop', '问答', '2 tasks, from a list.'],
  ['quiz.txt', 'Sing\nHop', 'quiz-2', '2 tasks, from a list.'],
  ['a.txt', "# Ann's party!\nSing", "Ann's party!", `1 task, from the list "Ann's party!".`],
])('a board from %s is offered a name, and described', async (file, text, name, description) => {
  const game = await atThePrompt();
  await game.press(pasted(putFile(join(game.home, file), text)), '\r', 'j', '\r');
  await game.until('Created');
  const id = name.replace(/['!]/g, '');
  expect(boardOf(game, id)).toMatchObject({ name, description: { en: description } });
});

test('a list goes on to minutes and players, and back', async () => {
  const game = await atThePrompt();
  await (await game.press(pasted('# Friday\rSing\rHop'), '\t')).until('seat wins');
  expect((await game.press(KEY.esc)).text).toContain('Your list');
  await (await game.press('\t', 'a')).until('seat wins');
  await game.press(KEY.esc);
  await (await game.press('\t')).until('seat wins');
  await (await game.press('j', '\r')).until('Created');
  expect(game.text).not.toMatch(/Your list|A map to order/);
  const { decks, description } = boardOf(game, 'Friday');
  expect(decks).toEqual({ tasks: ['Sing', 'Hop'] });
  expect(description.en).toContain('7 min for 4 players');
});

test('the order form takes a list, and lets go of it', async () => {
  const game = await openMenu();
  offerNewBoard(
    game.app,
    'race',
    () => undefined,
    () => undefined,
  );
  await (await game.press('4', '3', pasted('Sing\rHop'), 'j')).until('seat wins');
  expect(game.text).toMatch(/List +2 entries/);
  await (await game.press('3', '2')).until('seat wins');
  expect(game.text).toMatch(/List +none/);
});

test('the prompt shows a question, and Esc from the preview finds the paste again', async () => {
  const game = await atThePrompt();
  expect(game.text).toMatch(/Q: Which planet is red\?[^]*A: Mars/);
  await game.press(pasted('Sing\rHop'));
  expect((await game.press(KEY.esc)).text).toMatch(/Sing[^]*Hop[^]*paste of 2 lines is kept/);
  expect((await game.press('\r')).text).toContain('2 tasks');
  await game.press(KEY.esc);
  expect((await game.press(pasted('Sing\rHop\rBow'))).text).toContain('3 tasks');
});

test('Esc from the preview of a file keeps its path, and Enter reads it anew', async () => {
  const game = await atThePrompt();
  const path = putFile(join(game.home, 'list.txt'), 'Sing\nHop');
  await game.press(pasted(path), '\r');
  await game.press(KEY.esc);
  putFile(path, 'Sing\nHop\nBow');
  expect((await game.press('\r')).text).toContain('3 tasks');
});
