import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { setupScene } from '../../src/ui/games/play';
import { startApp } from '../../src/ui/start';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { cardMatch, DARE, LEGS, SUM } from '../support/card-games';
import { closeGames, Game, openMatch, openMenu, play, type GameOptions } from '../support/game';

afterEach(closeGames);

const LOOKS = { pace: 'instant', odds: false, env: { COLORTERM: 'truecolor' } } as const;

async function drawn(card: unknown, options?: GameOptions) {
  const match = cardMatch(card);
  const game = await openMatch(match, { ...LOOKS, ...options });
  return Object.assign(await (await game.press('j')).rest(), { match });
}

/** The rows on which large letters have a colour. */
function rowsInked({ screen }: Game, color: number | undefined) {
  const inked = screen.cells.filter(
    ({ cell }) => cell.getChars() === '▄' && cell.getFgColor() === color,
  );
  return [...new Set(inked.map(({ y }) => y))];
}

test.each([
  [DARE, 'j', 'en', 'Press 1 for Done, or 2 for Skip.'],
  [DARE, 'j', 'zh', '完成请按 1，跳过请按 2。'],
  [SUM, '\r', 'en', 'Press A-C to select an answer, then J.'],
  [SUM, 'z', 'en', 'Press A-C to select an answer, then J.'],
  [LEGS, 'j', 'zh', '请按 A-D 选择答案，再按 J。'],
  [LEGS, '8', 'zh', '没有 8 这个选项，请按 A-D。'],
] as const)(
  'on %j the key %j answers nothing, and says what would',
  async (card, key, language, hint) => {
    const game = await drawn(card, { language });
    const { length } = game.match.history;
    expect((await game.press(key)).text).toContain(hint);
    expect(game.text).toMatch(/[1A]\) \S[^]*[2B]\) \S/);
    expect(game.match.history).toHaveLength(length);
    expect(game.hintLine).toContain('←→↑↓');
  },
);

test.each<GameOptions>([
  { size: [80, 24] },
  { size: [120, 30] },
  { size: [120, 30], language: 'zh' },
])('options are large before the name is, with %j', async (options) => {
  const game = await drawn(LEGS, options);
  const { theme } = game.app;
  expect(game.screen.lines[1]).toContain('Ann');
  expect(Math.min(...rowsInked(game, theme.accent.fg))).toBeGreaterThan(6);
  expect(rowsInked(game, theme.accent.fg).length).toBeGreaterThan(1);
});

test('a Chinese question keeps a fine face, and does not shrink for large options', async () => {
  const game = await drawn(LEGS, { size: [80, 24], language: 'zh' });
  const { accent, palette } = game.app.theme;
  expect(rowsInked(game, accent.fg)).toEqual([]);
  expect(rowsInked(game, palette.text).length).toBeGreaterThan(5);
});

test.each([DARE, SUM])('a notice hides nothing of the card %j', async (card) => {
  const game = await drawn(card);
  const before = game.screen.lines.slice(0, -2);
  await game.press('j');
  expect(game.screen.lines.slice(0, -2)).toEqual(before);
  expect(game.screen.lines.at(-2)).toMatch(/^ +Press [1A].*\.$/);
});

test.each(['en', 'zh'] as const)(
  'in %s the right answer is green beneath a red verdict',
  async (language) => {
    const game = await (await (await drawn(LEGS, { language })).clickOn(') 4')).rest();
    const [red, green] = ['red', 'green'].map((hue) =>
      rowsInked(game, game.app.theme.shades(hue).ink),
    );
    expect([red.length, green.length]).not.toContain(0);
    expect(Math.max(...red)).toBeLessThanOrEqual(Math.min(...green));
  },
);

test.each([
  ['en', /Ann "Name five.*…", done[^]*Bob "Name five.*…", skipped it/],
  ['zh', /Ann 「Name five.*…」，完成[^]*Bob 「Name five.*…」，跳过/],
] as const)('in %s the log cuts a dare short, and not its outcome', async (language, lines) => {
  const board = race({
    track: { length: 30 },
    players: { max: 8 },
    decks: { dares: ['Name five animals before we count to ten, and then five more'] },
    tiles: { dare: { at: [1], effect: { draw: { deck: 'dares', pass: { move: 2 } } } } },
  });
  const match = startRace(board, 'dares', people(8), 'dares');
  for (const option of [0, 1]) {
    match.play(rollOf([1]));
    match.play({ type: 'draw', option });
  }
  for (const roll of [4, 5, 6]) match.play(rollOf([roll]));
  expect((await openMatch(match, { ...LOOKS, language })).text).toMatch(lines);
});

test('advice stands on a band that no line of the log has', async () => {
  const { screen, app } = await (await openMenu(LOOKS)).press('j', 'j', 'j');
  const { x, y } = screen.find('Press J');
  const { cell } = screen.cells.find((each) => each.x === x && each.y === y)!;
  const { text, road } = app.theme.palette;
  expect([cell.getFgColor(), cell.getBgColor()]).toEqual([text, road]);
});

test("the legend says that party's swap may be declined", async () => {
  const { text } = await play('party', ['Ann', 'Bob'], { size: [48, 36] });
  expect(text).toMatch(/Magic door: choose "Stay here" or to[^]*swap/);
});

test('the set-up shows all who will play, and how to start from any row', async () => {
  const game = new Game();
  startApp(game.app, (shell) => setupScene(shell, race('party'), 'party'));
  await (await game.settled()).press(...'44444');
  expect(game.text).toMatch(/ABCD.*\n.*EFGH|×8/);
  expect(game.hintLine).toContain('1/2 start');
  expect((await game.press('2')).hintLine).toContain('J roll');
});

test('another roll does not look like a step forward', async () => {
  const tiles = { lucky: { at: [3], label: 'Lucky', effect: { rollAgain: true } } };
  const match = startRace(race({ track: { length: 20 }, tiles }), 'lucky', people(2), 'lucky');
  const { text } = await openMatch(match, { size: [48, 36] });
  expect(text).toMatch(/↻ +Lucky: roll again/);
  expect(text).not.toContain('+1');
});
