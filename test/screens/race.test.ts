import type { RaceMatch } from '../../src/match/race-match';
import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { waitsForVerdict } from '../../src/race/state';
import { QUIET_MS } from '../../src/ui/key-gate';
import { people } from '../support/arbitraries';
import { mapOf, textIn, textOn } from '../support/board-cells';
import { race } from '../support/boards';
import { KEY } from '../support/emulator';
import { closeGames, openMatch, play, type Game, type GameOptions } from '../support/game';
import { playNotes } from '../support/notes-board';

afterEach(closeGames);

const BOARDS = [
  'classic',
  'random',
  'ring',
  'aeroplane',
  'ludo',
  'ladders',
  'party',
  'quiz',
  'rally',
  'shengguantu',
];

/** A game of two people after some rolls. */
function after(
  board: string | object,
  rolls: number[],
  options: GameOptions = { pace: 'instant' },
) {
  const match = startRace(race(board), 'test', people(2), 'test');
  for (const roll of rolls) match.play(rollOf([roll]));
  return openMatch(match, options);
}

const onCell = (game: Game, piece: string) => game.screen.lines[1].slice(0, 60).indexOf(piece) / 2;

test.each(BOARDS)('%s is played to the end by keys', async (board) => {
  const game = await play(board, ['Ann', 'normal'], {
    pace: 'instant',
    odds: false,
    seed: 'test1',
  });
  const isDrawn = (game.match as RaceMatch).game.rules.whoStarts === 'drawn';
  game.holdJobs = true;
  for (const pane of ['Log', 'Legend']) expect(game.text).toContain(`╭ ${pane} ─`);
  for (let keys = 0; keys < 5000 && !game.match.over; keys++, game.clock.time += QUIET_MS)
    game.send(waitsForVerdict((game.match as RaceMatch).state) && keys % 2 ? 's' : 'j');
  await game.rest();
  while (game.hintLine.includes('go on')) await (await game.press('j')).rest();
  const { hasQuestions } = (game.match as RaceMatch).definition;
  expect(game.text).toMatch(
    hasQuestions
      ? /Standings[^]*1st +\w+[^]*Questions/
      : /Standings[^]*1st \S+ +\w+[^]*Play again[^]*Main menu[^]*Quit/,
  );
  expect((await game.press(...(hasQuestions ? 'p' : 'sj'))).hintLine).toMatch(
    isDrawn ? /(Your|Cyan's) turn/ : /Your turn/,
  );
});

test('the same seed and keys give the same game', async () => {
  const run = async (seed: string) =>
    (await (await play('random', ['Ann', 'easy'], { seed, pace: 'instant' })).press(...'jyzjj'))
      .text;
  expect(await run('one')).toBe(await run('one'));
  expect(await run('one')).not.toBe(await run('two'));
});

test('a piece walks cell by cell, a key skips that, and then no timer runs', async () => {
  const game = await play('classic', ['Ann', 'Bob']);
  expect(game.screen.lines[1]).toContain('<>');
  await game.press('j');
  const visited = new Set<number>();
  while (game.clock.fire()) visited.add(onCell(await game.settled(), 'A→'));
  expect([...visited].filter((cell) => cell > 0 && Number.isInteger(cell))).toEqual([1, 2, 3, 4]);
  expect((await game.press('j', 'j')).hintLine).toContain("Ann's turn");
  expect(game.clock.pending).toBe(0);
});

test("the manual pace waits before each roll and each move, a computer's too", async () => {
  const game = await play('classic', ['Ann', 'easy'], { pace: 'manual' });
  const prompts = [];
  for (let key = 0; key < 4; key++)
    prompts.push(
      /(\w+)(?:'s)? turn +J (\w+)/
        .exec((await (await game.press('j')).rest()).hintLine)!
        .slice(1)
        .join(' '),
    );
  expect(prompts).toEqual(['Your move', 'Cyan roll', 'Cyan move', 'Your roll']);
});

test('computers go by themselves, sooner at the fast pace', async () => {
  const timeTaken = async (pace: 'normal' | 'fast') => {
    const game = await (await (await play('classic', ['Ann', 'easy'], { pace })).press('j')).rest();
    expect(game.text).toContain('Cyan roll');
    return game.clock.time;
  };
  expect(await timeTaken('fast')).toBeLessThan((await timeTaken('normal')) / 2);
});

test.each([
  ['1', 1, 6],
  ['2', 6, 0],
])('the wheel takes the key %s', async (key, ann, bob) => {
  const game = await after('classic', [2, 1, 4]);
  expect(game.text).toMatch(/1 Swap places with Bob[^]*2 Send Bob back to the start/);
  await game.press(key);
  expect([onCell(game, 'A→'), onCell(game, 'B→')]).toEqual([ann, bob]);
});

test("the log tells of missed turns, in the mover's colour, and scrolls", async () => {
  const game = await after('classic', [4, 1, 5, 1, 1, 1, 1]);
  const colorOf = (text: string) => {
    const { x, y } = game.screen.find(text);
    return game.screen.cell(x, y).getFgColor();
  };
  expect(colorOf('Ann missed a turn')).toBe(colorOf('Ann rolled 1'));
  expect(colorOf('Ann missed a turn')).not.toBe(colorOf('Bob rolled 1'));
  expect(game.text).not.toContain('Ann rolled 4');
  expect((await game.press(KEY.pageUp)).text).toContain('Ann rolled 4');
});

test('a message waits for a key', async () => {
  const game = await playNotes(['Ann', 'easy'], { pace: 'instant', glyphs: 'ascii' });
  await (await game.press('j')).rest();
  expect(game.hintLine).toMatch(/Your turn +J go on/);
  expect(game.text).toContain('What made you laugh');
});

test('undo and redo', async () => {
  const game = await (await play('classic', ['Ann', 'easy'], { pace: 'instant' })).press('j');
  const before = game.screen.lines.slice(0, -1);
  const later = (await game.press('j')).screen.lines.slice(0, -1);
  expect((await game.press('u')).screen.lines.slice(0, -1)).toEqual(before);
  expect((await game.press('r')).screen.lines.slice(0, -1)).toEqual(later);
  expect(game.match.assisted).toBe(true);
});

test('odds and hints come later, and hold up no key', async () => {
  const game = await after('classic', [2, 1, 4]);
  expect(game.text).toMatch(/6\/99 +\d+%/);
  expect((await game.press('h')).text).toMatch(/▶2 \[\d+\.\d% best\] Send Bob back/);
  game.holdJobs = true;
  expect((await game.press('j', 'j')).hintLine).toContain("Ann's turn");
  expect((await game.press('o')).text).not.toContain('%');
});

test('the result shows the chances over the game, the turning point and the dice', async () => {
  const game = await (await play('classic', ['expert', 'easy'], { pace: 'instant' })).rest();
  await (await game.press(KEY.tab)).until('Turning point: roll ');
  expect(game.text).toMatch(/Luck +Mistakes +\[1\][^]*Yellow[ ━·]+\d+% +[+-]?\d+% +0( +\d+){6}/);
  expect(game.text).toMatch(/100%[^]*▄[^]* 0%/);
});

describe('choosing a plane', () => {
  async function choosing() {
    const match = startRace(race('aeroplane'), 'test', people(2), 'test');
    for (const roll of [2, 2, 1, 5]) match.play(rollOf([roll]));
    for (const roll of [3, 3, 3, 3, 3, 3, 3, 3]) match.play(rollOf([roll]));
    match.play(rollOf([4]));
    return openMatch(match, { pace: 'instant' });
  }

  test('a digit selects, and only J moves', async () => {
    const game = await (await choosing()).press('2');
    expect(game.text).toMatch(/▶2 Plane 2: takes off/);
    expect(game.text).toContain('[↓]');
    expect((await game.press('j')).text).toContain("Ann's plane 2 rolled 4, took off");
  });

  test('a click selects a plane, and a second click moves it', async () => {
    const game = await choosing();
    const { x, y } = game.screen.find('✈ 3');
    expect((await game.click(x, y)).text).toMatch(/▶2 Plane 2: takes off/);
    expect((await game.click(x, y)).text).toContain("Ann's plane 2 rolled 4, took off");
  });

  test('a capture is shown before it is made', async () => {
    const board = { track: { length: 20 }, rules: { pieces: 2, capture: true } };
    const game = await after(board, [1, 4, 3], { pace: 'instant', glyphs: 'ascii' });
    expect(game.text).toContain("captures Bob's plane 1");
    expect(game.text).toContain('[x]');
  });
});

test.each(['aeroplane', 'ludo', 'ring'])(
  'on %s, every tile is drawn on the cell where it fires',
  async (board) => {
    const {
      board: { routes },
      seats,
      tiles,
    } = race(board);
    const game = await after(board, [], { env: { NO_COLOR: '1' } });
    const map = mapOf(game);
    const checked = routes.flatMap((route, start) =>
      route.cells.flatMap((cell, step) => {
        const glyph = tiles.find(({ key }) => key === route.tiles[step]?.key)?.glyph;
        const shown = textOn(game, cell, map);
        return glyph
          ? [[shown, expect.stringContaining(glyph.trim() || seats[start].glyph.toLowerCase())]]
          : [];
      }),
    );
    expect(checked.length).toBeGreaterThan(30);
    expect(checked.map(([shown]) => shown)).toEqual(checked.map(([, glyph]) => glyph));
  },
);

test('a long board follows the moving piece', async () => {
  const game = await after(
    { track: { length: 1000 }, tiles: { far: { links: { 1: 900 } } } },
    [1, 1, 2, 4],
  );
  const { width, height } = mapOf(game).sheet;
  const board = textIn(game, { x: 0, y: 0, width, height });
  expect([/A[→←]/.test(board), /\b901\b/.test(board), /\b12\b/.test(board)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(game.text).toContain('902/999');
});

test('text from a board or a name stays text', async () => {
  const board = {
    name: '{red-fg}\x1b[2Jx',
    track: { length: 9 },
    tiles: { '{/}\x1b]0;y\x07': { at: [3] } },
  };
  const game = await openMatch(
    startRace(race(board), 'test', [{ name: '{bold}', player: 'human' }]),
  );
  for (const text of ['{red-fg}[2Jx', '{/}]0;y', '{bold}  ']) expect(game.text).toContain(text);
});
