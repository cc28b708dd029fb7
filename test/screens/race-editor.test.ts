import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBoardText } from '../../src/boards/load-text';
import { builtInDocument } from '../support/boards';
import { KEY } from '../support/emulator';
import { closeGames, openMenu, type GameOptions } from '../support/game';
import { newHome } from '../support/homes';

afterEach(closeGames);

const SWAMP = `{
  "name": "swamp",
  "track": { "length": 20 }, // short
  "tiles": {
    // Mind the mud.
    "mud": { "at": [7], "effect": { "skip": 1 } }
  }
}
`;

const typed = (...lines: string[]) => lines.flatMap((line) => [...line, KEY.enter]);
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

async function pickerOn(text = SWAMP, options: GameOptions = {}) {
  const home = newHome({ 'boards/swamp.json': text });
  const game = await (await openMenu({ home, ...options })).press('1', KEY.end, KEY.up);
  const path = join(home, 'boards', 'swamp.json');
  const savedText = async () => {
    await (await game.press(KEY.save)).until('Saved');
    return readFileSync(path, 'utf8');
  };
  const saved = async () => {
    const { definition } = loadBoardText(await savedText(), path);
    if (definition?.game !== 'race') throw new Error('The saved board does not load');
    return definition.document;
  };
  return Object.assign(game, { path, savedText, saved });
}

async function editorOn(text = SWAMP, options: GameOptions = {}) {
  const game = await pickerOn(text, options);
  await game.press('e');
  return game;
}

test('a note is typed with one key, shown, changed, and removed without a trace', async () => {
  const game = await editorOn();
  expect((await game.press('t', ...typed('Sing'))).text).toContain('Sing');
  await game.press('t', ...typed('!'), 'd', '0', '3', ...typed('跳舞'));
  expect(await game.savedText()).toContain(`{ "skip": 1 } },
    "note": { "label": "Note", "notes": {
      "1": "Sing!",
      "2": "跳舞"
    } }`);
  await game.press('t', '\x15', KEY.enter, 'a', 'x');
  expect(await game.savedText()).toBe(SWAMP);
});

test('a ladder and a snake are drawn by their ends, and Esc drops a half-drawn one', async () => {
  const game = await editorOn();
  expect((await game.press('l', KEY.pageDown)).text).toContain('Ladder: 1 → 11');
  await game.press(KEY.enter, 'd', 'l', KEY.pageUp, KEY.enter, 'l', 'd', KEY.esc);
  expect((await game.saved()).tiles).toEqual({
    mud: expect.anything(),
    ladder: { label: 'Ladder', links: { 1: 11 } },
    snake: { label: 'Snake', links: { 12: 2 } },
  });
});

test('a new deck takes typed and pasted cards, and its tile is then in hand', async () => {
  const game = await editorOn();
  await game.press('k', ...typed('dares'), '1', ...typed('Hop'));
  await game.press(pasted('1. Sing, loudly\r\r2、跳舞\r3.5 laps\r'), KEY.enter);
  expect(game.text).toContain('4 cards');
  await game.press('w', KEY.enter, '\x15', ...typed('Dance'), 'w', 'w', KEY.delete, KEY.esc, 'j');
  const { decks, tiles } = await game.saved();
  expect(decks).toEqual({ dares: ['Sing, loudly', 'Dance', '3.5 laps'] });
  expect(tiles?.dares).toEqual({ at: [1], effect: { draw: 'dares' } });
});

test('a question is asked for in parts, and its answer stays among its options', async () => {
  const game = await editorOn();
  await game.press('k', ...typed('q'), '2', ...typed('2+2', '5', '3', '6', '', ''));
  await game.press(KEY.enter, '2', ...typed('4'), '3', KEY.backspace, KEY.enter, KEY.esc, KEY.esc);
  const { decks, tiles } = await game.saved();
  expect(decks).toEqual({ q: [{ question: '2+2', answer: '4', options: ['4', '6'] }] });
  expect(tiles?.q.effect).toEqual({ draw: { deck: 'q', pass: { move: 2 } } });
});

describe("a question's form", () => {
  const card = { question: 'Prime?', options: ['2', '4', '5'], answer: '2' };
  async function formOn(fields: object) {
    const decks = { d: [{ ...card, ...fields }] };
    const game = await editorOn(JSON.stringify({ format: 1, track: { length: 9 }, decks }));
    await game.press('k', '1', KEY.end, KEY.enter);
    const pick = async (label: string, ...keys: string[]) => {
      await (await game.clickOn(label)).press(...keys);
    };
    const saved = async () => {
      await game.press(KEY.esc, KEY.esc);
      const { format, decks } = await game.saved();
      return [format, decks?.d[0]];
    };
    return { game, pick, saved };
  }

  test('adds right answers and an explanation, which make the board one of format 2', async () => {
    const { pick, saved } = await formOn({});
    await pick('+ Right answer', ...typed('5'));
    await pick('+ Right answer', ...typed('7'));
    await pick('Explanation', ...typed('4 is even'));
    expect(await saved()).toEqual([
      2,
      { ...card, options: ['2', '4', '5', '7'], answer: ['2', '5', '7'], explanation: '4 is even' },
    ]);
  });

  test('marks another option as the right one', async () => {
    const { game, saved } = await formOn({});
    expect((await game.press('s', 'd')).text).toContain('One option must be right');
    expect((await game.press('s', 'd')).text).toContain('Two options are right now');
    await game.press('w', 'a');
    expect(await saved()).toEqual([1, { ...card, answer: '4' }]);
  });

  test.each(['sd', 'ssd'])('of two options, %s makes the other one right', async (keys) => {
    const { game, saved } = await formOn({ options: ['2', '4'] });
    await game.press(...keys);
    expect(await saved()).toEqual([1, { ...card, options: ['2', '4'], answer: '4' }]);
  });

  test('keeps the order, and moves an option', async () => {
    const { game, pick, saved } = await formOn({});
    await pick('Order of options');
    await pick('Move an option', '1');
    expect(game.text).toMatch(/A\) 4 +Wrong option[^]*C\) 2 +Right answer/);
    expect(await saved()).toEqual([2, { ...card, options: ['4', '5', '2'], keepOrder: true }]);
  });

  test.each([
    ['Explanation', 'So it is A.'],
    ['+ Wrong option', 'None of the above'],
    ['Wrong option', 'None of these'],
  ])('stops the shuffle for the %s "%s", and warns of one', async (row, words) => {
    const { game, pick, saved } = await formOn({});
    await pick(row, ...typed(words));
    expect(game.text).toContain('as written');
    await pick('Order of options');
    expect(game.text).toContain('Shuffled, it will mislead');
    await pick('Order of options');
    expect(await saved()).toMatchObject([2, { keepOrder: true }]);
  });

  test('says that a move changes the letter that an explanation names', async () => {
    const { game, pick } = await formOn({ explanation: 'So A.', keepOrder: true });
    await pick('Move an option');
    expect(game.text).toMatch(/counts on this order[^]*A\) 2/);
  });

  test('rewords one of two answers, and without the other the board is of format 1', async () => {
    const { game, saved } = await formOn({ answer: ['2', '5'] });
    await game.press('4', ...typed('7'), '2', KEY.backspace, KEY.enter);
    expect(await saved()).toEqual([1, { ...card, options: ['4', '7'], answer: '7' }]);
  });

  test('keeps "None of the above" last, and says that a removal changes the letters', async () => {
    const { game, pick, saved } = await formOn({
      options: ['2', '4', 'None of the above'],
      keepOrder: true,
    });
    expect((await game.press('3')).text).toContain('the later options change');
    await game.press(KEY.esc);
    await pick('+ Wrong option', ...typed('9'));
    const options = ['2', '4', '9', 'None of the above'];
    expect(await saved()).toEqual([2, { ...card, options, keepOrder: true }]);
  });

  test('changes no letter that the explanation names', async () => {
    const kept = { options: ['2', '4', 'Both A and B'], explanation: 'Not C.', keepOrder: true };
    const { pick, saved } = await formOn(kept);
    await pick('+ Wrong option', ...typed('9'));
    expect(await saved()).toEqual([2, { ...card, ...kept, options: [...kept.options, '9'] }]);
  });

  test('drops the order with the last wrong option', async () => {
    const { game, saved } = await formOn({ options: ['2', '4'], keepOrder: true });
    await game.press('3', KEY.backspace, KEY.enter);
    expect(await saved()).toEqual([1, { question: 'Prime?', answer: '2' }]);
  });
});

test('the board form has who starts drawn', async () => {
  const game = await (await editorOn()).press('b');
  await (await game.clickOn('Who starts')).press(KEY.esc);
  expect(await game.saved()).toMatchObject({ format: 2, rules: { whoStarts: 'drawn' } });
});

test('1,000 pasted cards are one step to undo, and a paste that was cut adds none', async () => {
  const game = await editorOn();
  const lines = Array.from({ length: 1000 }, (_, index) => `Task ${index}\r`).join('');
  await game.press('k', KEY.enter, pasted(lines));
  expect(game.text).toMatch(/1,000 cards[^]*Task 999/);
  expect((await game.press(pasted(lines.repeat(8)))).text).toMatch(/1,000 cards[^]*in parts/);
  expect((await game.press(KEY.backspace)).text).toContain('0 cards');
});

test('a card in two languages and two lines is changed in the one that is shown', async () => {
  const card = { en: 'Hop\ntwice', zh: '跳两下' };
  const game = await editorOn(JSON.stringify({ track: { length: 9 }, decks: { d: [card] } }));
  await game.press('k', '1', KEY.end, KEY.enter, KEY.end, ...typed('!'), KEY.esc);
  expect((await game.saved()).decks).toEqual({ d: [{ ...card, en: 'Hop\ntwice!' }] });
});

test('deleting a deck names the tiles that go with it', async () => {
  const game = await editorOn();
  await game.press('k', ...typed('dares'), pasted('Hop'), KEY.delete);
  expect(game.text).toMatch(/1 card, and the tiles[^]*dares[^]*▶ 1 Keep it/);
  await game.press('2');
  expect(await game.savedText()).toBe(SWAMP);
});

test('the tile form offers the origin, a stop, rolls to leave on, and a deck', async () => {
  const game = await editorOn();
  await game.press('e', '4', '5', '7', ...typed('5 6'), KEY.esc);
  expect((await game.saved()).tiles?.mud).toEqual({
    at: [7],
    effect: { goto: 'origin' },
    leaveOn: [5, 6],
  });
  await game.press('e', '4', KEY.end, 'w', KEY.enter, ...typed('d'), pasted('Hop'), KEY.esc);
  await game.press('7', KEY.esc);
  expect((await game.saved()).tiles).toEqual({
    mud: { at: [7], effect: { draw: 'd' }, leaveOn: [5, 6], stop: true },
  });
});

test('the board form sets dice, players, author, finish text and shape', async () => {
  const game = await editorOn();
  await game.press(
    'b',
    '6',
    ...typed('2'),
    ...'ssss',
    ...typed('', '6'),
    KEY.end,
    ...typed('', 'Yay'),
  );
  await game.press('w', ...typed('', 'Mei'), '5', '2');
  expect(await game.saved()).toMatchObject({
    rules: { dice: 2 },
    players: { default: 6, max: 6 },
    author: 'Mei',
    finishText: 'Yay',
    track: { length: 20, shape: 'rows' },
  });
  expect((await game.press(KEY.esc)).text).toContain('By Mei');
});

test('shortening says what would fall off, and drops it only when told to', async () => {
  const game = await editorOn();
  await game.press('l', KEY.pageDown, KEY.enter, 't', ...typed('Sing'), 'b', '3', ...typed('8'));
  expect(game.text).toMatch(/Cell 1: Ladder → 11[^]*Cell 7: mud[^]*Cell 11: Sing/);
  expect((await game.press(KEY.enter)).text).toMatch(/Length +‹ 20 ›/);
  await game.press('3', ...typed('8'), '2', KEY.esc);
  expect(await game.saved()).toMatchObject({ track: { length: 8 }, tiles: { mud: { at: [] } } });
  expect((await game.saved()).tiles).not.toHaveProperty('ladder');
  await game.press('u');
  expect((await game.saved()).tiles?.mud.at).toEqual([7]);
});

test.each<[number, number]>([
  [80, 24],
  [120, 30],
  [48, 36],
])('at %i×%i the editor folds a track as the game does', async (...size) => {
  const board =
    '{ "track": { "length": 90 }, "tiles": { "x": { "glyph": "@", "at": [30, 55, 80] } } }';
  const game = await editorOn(board, { size, glyphs: 'ascii' });
  const places = () =>
    game.screen.lines.flatMap((line, y) =>
      [...line.matchAll(/@(?! +x:)/g)].map(({ index }) => [index, y]),
    );
  const edited = places();
  expect(edited).toHaveLength(3);
  await game.press('p');
  expect(game.hintLine + game.text).toContain('roll');
  expect(places()).toEqual(edited);
});

test('a blank track is one way to begin', async () => {
  const game = await (await openMenu()).press('1', 'n');
  await (await (await game.clickOn('A blank track')).press(KEY.enter)).until('Created');
  expect(game.text).toMatch(/Editor: map-1[^]*A plain cell/);
  expect(readFileSync(join(game.home, 'boards', 'map-1.json'), 'utf8')).not.toContain('tiles');
});

test('renaming moves the file and a name that was its id, but not onto another board', async () => {
  const game = await pickerOn();
  expect((await game.press('d', '5', ...typed('ring'))).text).toContain('built-in');
  await (await game.press(...typed('2'))).until('Renamed');
  const folder = join(game.home, 'boards');
  expect(readdirSync(folder)).toEqual(['ring2.json']);
  expect(readFileSync(join(folder, 'ring2.json'), 'utf8')).toBe(SWAMP.replace('swamp', 'ring2'));
});

test('a name may hold what a file name cannot, and can be changed again', async () => {
  const game = await pickerOn();
  const folder = join(game.home, 'boards');
  for (const [name, file] of [
    ['Class 4B: Friday', 'Class 4B Friday.json'],
    ['Class 4B, Friday!', 'Class 4B Friday.json'],
    ['../../Sam’s 生日', 'Sams 生日.json'],
  ]) {
    await (await game.press('d', '5', ...typed(name))).until('Renamed');
    expect(readdirSync(folder)).toEqual([file]);
    expect(game.screen.lines.find((line) => line.includes('▶'))).toContain(name);
    expect(readFileSync(join(folder, file), 'utf8')).toBe(SWAMP.replace('swamp', name));
  }
  expect((await game.press('d', '5', ...typed('?!'))).text).toContain(
    'A name needs at least one letter',
  );
});

test('the list of boards names the key for a new one', async () => {
  expect((await pickerOn()).hintLine).toContain('N new');
});

test('exporting copies the file, and never over another', async () => {
  const game = await pickerOn();
  await (await game.press('d', '6', pasted(game.home), KEY.enter)).until('Exported');
  expect(readFileSync(join(game.home, 'swamp.json'), 'utf8')).toBe(SWAMP);
  await game.press('d', '6', pasted(game.home), KEY.enter);
  expect(game.text).toContain(game.app.messages.result.exportExists.slice(0, 20));
});

test('deleting asks first with the safe answer selected, also for a broken board', async () => {
  const game = await pickerOn('{ "track": ');
  await game.press(KEY.delete, KEY.enter);
  expect(existsSync(game.path)).toBe(true);
  await (await game.press(KEY.delete, '2')).until('Deleted');
  expect(existsSync(game.path)).toBe(false);
});

test('Ctrl-S saves from inside a deck too', async () => {
  const game = await (await editorOn()).press('k', ...typed('dares'), '1', ...typed('Hop', ''));
  expect((await game.saved()).decks).toEqual({ dares: ['Hop'] });
  expect(game.text).toContain('1 card');
});

test('saving is said in the hint line, and leaves the tiles in sight', async () => {
  const game = await (await editorOn()).press('j');
  await game.savedText();
  expect(game.text).toMatch(/mud: miss a turn[^]*N new {2}E edit[^]*Saved {2}A\/D/);
  expect((await game.press('d')).text).not.toContain('Saved');
});

test('shortening below the target of a goto offers to drop its tile', async () => {
  const game = await editorOn(SWAMP.replace('"skip": 1', '"goto": 15'));
  await game.press('b', '3', ...typed('12'));
  expect(game.text).toContain('mud, which leads to cell 15');
  await game.press('2', KEY.esc);
  const { track, tiles } = await game.saved();
  expect([track, tiles]).toEqual([{ length: 12 }, {}]);
});

test.each([
  ['cells', 'Question\tA\tB\tAnswer\r2+2\t3\t4\tB\r'],
  ['lines', '1. 2+2\rA. 3\rB. 4\r答案：B\r'],
  ['JSON', '[{ "question": "2+2", "options": ["3", "4"], "answer": "4" }]'],
])('a quiz pasted into a deck as %s becomes question cards', async (_, quiz) => {
  const game = await editorOn();
  await game.press('k', ...typed('q'), pasted(quiz));
  const { decks, tiles } = await game.saved();
  expect(decks).toEqual({ q: [{ question: '2+2', options: ['3', '4'], answer: '4' }] });
  expect(tiles?.q.effect).toEqual({ draw: { deck: 'q', pass: { move: 2 } } });
});

test('a paste at the prompt for questions loses no line, and typing goes on after it', async () => {
  const game = await editorOn();
  await game.press('k', ...typed('q'), '2', pasted('2+2\rAnswer: 4\rforward 3\rWhy?'));
  await game.press(...typed('3+3', '6', '', ''));
  const { decks } = await game.saved();
  expect(decks?.q).toHaveLength(4);
  expect(decks?.q).toEqual(
    expect.arrayContaining([
      { question: '2+2', answer: '4' },
      { question: 'forward 3' },
      { question: 'Why?' },
      { question: '3+3', answer: '6' },
    ]),
  );
});

test('a note is written on its cell only if no word must be broken', async () => {
  const boardWith = async (note: string) => {
    const board = { track: { length: 12 }, tiles: { note: { notes: { 5: note } } } };
    return (await editorOn(JSON.stringify(board))).text;
  };
  expect(await boardWith('Zip')).toContain('Zip');
  expect(await boardWith('Zigzaggingly')).not.toContain('Zig');
});

const toTheMud = [...'dddddd'];

test('a ladder says which tile it replaces, before and after, and its end names it', async () => {
  const game = await (await editorOn()).press(...toTheMud, 'l', KEY.pageDown);
  expect(game.text).toContain('Replaces mud');
  await game.press('j');
  expect(game.text).toContain('That replaced "mud: miss a turn" on cell 7. U undoes it.');
  expect(game.text).toContain('Ladder from cell 7 ends');
  expect((await game.press('u')).text).not.toContain('Unsaved');
});

test('a tile says which it replaces, but a note is not replaced', async () => {
  const game = await (await editorOn()).press('t', ...typed('Sing'), 'j');
  expect(game.text).not.toContain('replaced');
  await game.press('d', 'l', 'd', 'j', 'a', 'j');
  expect(game.text).toMatch(/That replaced "Ladder.*" on cell 2/);
});

test('deleting a tile says how to get it back', async () => {
  const game = await (await editorOn()).press('e', KEY.end, 'w', KEY.enter);
  expect(game.text).toMatch(/"mud" is deleted.*U undoes it/);
});

test('a form steps aside for its question, and comes back', async () => {
  const game = await (await editorOn()).press('b', '3', ...typed('5'));
  expect(game.text).not.toContain('╭ Board settings');
  expect((await game.press(KEY.enter)).text).toContain('╭ Board settings');
});

test('faces, exits and a hold are typed in, and a tile with exits goes on the start', async () => {
  const game = await editorOn();
  await (await game.press('b')).clickOn('Faces of a die');
  await game.press(...typed('Sun Moon Star'), KEY.esc, 'e');
  await game.clickOn('Exits');
  expect((await game.press(...typed('Rain>9'))).text).toContain('is not a roll');
  await game.press('\x15', ...typed('moon → 9，3:12'));
  expect(game.text).toContain('Moon>9, Star>12');
  await game.press('s', 'd', KEY.esc, 'a', 'j');
  expect(await game.saved()).toMatchObject({
    format: 2,
    rules: { faces: ['Sun', 'Moon', 'Star'] },
    tiles: { mud: { at: [7, 0], exits: { 2: 9, 3: 12 }, hold: true } },
  });
});

test.each([
  ['1 3', '"1" is not an exit'],
  ['1>3>5', '"1>3>5" is not an exit'],
  ['Rain>12', 'Use its number'],
  ['1>3, 1>5', '1 has two exits'],
  ['1》3，6》12', '1>3, 6>12'],
])('exits typed as %s', async (answer, shown) => {
  const game = await (await (await editorOn()).press('e')).clickOn('Exits');
  expect((await game.press(...typed(answer))).text).toContain(shown);
});

test('too few faces for an exit are refused with the name of its tile', async () => {
  const game = await (await (await editorOn()).press('e')).clickOn('Exits');
  await (await game.press(...typed('6>12'), KEY.esc, 'b')).clickOn('Faces of a die');
  expect((await game.press(...typed('Sun Moon'))).text).toContain('"mud"');
});

test('a hold beside an effect that moves pieces away is marked, and kept out of the legend', async () => {
  const game = await (await (await editorOn()).press('n')).press(KEY.enter);
  expect((await game.clickOn('Holds until relieved')).text).toContain('not with this effect');
  expect((await game.press(KEY.esc, 'j', 'p')).text).toMatch(/Legend[^]*: go forward 3/);
  expect(game.text).not.toContain('wait to be freed');
});

test("the cursor leaves an office's name readable", async () => {
  const board = JSON.stringify({ ...builtInDocument('shengguantu'), name: 'swamp' });
  const { screen } = await editorOn(board, { env: { COLORTERM: 'truecolor' } });
  const row = screen.lines.findIndex((line) => /Commoner.*Pupil/.test(line));
  const cell = screen.cell(screen.lines[row].indexOf('Pupil'), row);
  expect(cell.getFgColor()).not.toBe(cell.getBgColor());
});
