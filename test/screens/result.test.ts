import { range } from '../../src/core/lists';
import { overlap, intersect, rect, type Rect } from '../../src/terminal/geometry';
import { QUIET_MS } from '../../src/ui/key-gate';
import { pagesFor, type Needs } from '../../src/ui/race/result-layout';
import { isLargeEnough } from '../../src/ui/shell/sizes';
import { KEY } from '../support/emulator';
import { closeGames, play, type GameOptions } from '../support/game';

afterEach(closeGames);

const NAMES = ['Alexandra the Second', '欧阳小明的飞行大队长', 'Maximilian the Great', 'Bo'];

async function finished(names: string[], options: GameOptions = {}, board = 'party') {
  const game = await play(board, names, { pace: 'instant', odds: false, ...options });
  for (; !game.match.over; game.clock.time += QUIET_MS) game.send('j');
  await game.rest();
  while (!/Standings|名次/.test(game.text)) await (await game.press('j')).rest();
  return game;
}

describe.each<[string, GameOptions]>([
  ['English', { env: { COLORTERM: 'truecolor' } }],
  ['Chinese with wide glyphs', { language: 'zh', wide: true }],
])('in %s', (_, options) => {
  test('every size shows the winner, whole names, the facts and the menu', async () => {
    const game = await finished(NAMES, options);
    const { result, race } = game.app.messages;
    for (const [columns, rows] of [
      [80, 24],
      [120, 30],
      [160, 48],
      [209, 51],
      [48, 36],
      [48, 56],
    ]) {
      const { text } = await game.resize(columns, rows);
      const winner = NAMES[game.match.winner!];
      expect(game.screen.lines.find((line) => line.includes(race.place(1)))).toContain(winner);
      expect(game.screen.find(result.again).y).toBeGreaterThan(game.screen.find(race.place(4)).y);
      for (const words of [...NAMES, result.again, result.mainMenu]) expect(text).toContain(words);
      const hasPages = !text.includes(result.chart);
      expect(hasPages).toBe(columns < 120);
      if (hasPages) await game.press(KEY.tab);
      for (const words of [
        ...NAMES,
        result.luck,
        result.mistakes,
        result.faces,
        result.face(6),
        result.chart,
      ])
        expect(game.text).toContain(words);
      if (hasPages) await game.press(KEY.tab);
    }
    expect(game.clock.fire()).toBe(false);
  });
});

test('the second page hides the menu, so its keys only lead back', async () => {
  const game = await finished(['Ann', 'Bob']);
  expect((await game.press(KEY.tab, '3')).text).not.toContain('Play again');
  expect(game.ended).toBeUndefined();
  for (const key of ['j', 'q', KEY.left]) {
    expect((await game.press(key)).text).toMatch(/Standings[^]*Play again/);
    await game.press(KEY.tab);
  }
  expect((await game.resize(120, 30)).text).toMatch(/Play again[^]*Chance of winning/);
});

test("without colour each band has its pattern and name, and the winner's ends as the whole", async () => {
  const game = await finished(['Ann', 'Bob'], { env: { NO_COLOR: '1' } });
  const plot = (await game.press(KEY.tab)).screen.lines.filter((line) => /[▓░]/.test(line));
  expect(plot.length).toBeGreaterThan(10);
  expect(plot.filter((line) => !line.endsWith('▓ │'))).toEqual([]);
  expect(plot[0]).toMatch(/100% (░| \w)/);
  for (const label of [' Ann ', ' Bob ']) expect(plot.join()).toContain(label);
  expect(game.text).toMatch(/│ (A +Ann +B +Bob|B +Bob +A +Ann) /);
  const [, roll] = /Turning point: roll (\d+)/.exec(game.text)!;
  expect(game.text).toMatch(new RegExp(`↑${roll}|${roll}↑`));
});

test.each<[string, string[], GameOptions, boolean]>([
  ['is left out under a banner with the name', ['Ann', 'Bob'], {}, false],
  ['names a winner whom the font cannot', ['민수', '지우'], {}, true],
  ['stands in for the banner without half blocks', ['Ann', 'Bob'], { glyphs: 'ascii' }, true],
])('the ribbon %s', async (_, names, options, isShown) => {
  const game = await finished(names, { size: [120, 30], ...options });
  expect(game.text.includes(`${names[game.match.winner!]} wins`)).toBe(isShown);
});

test('mistakes are a plain count, and columns stand two apart in Chinese', async () => {
  const game = await finished(['小明', '小红'], { size: [120, 30], language: 'zh' });
  expect(game.text).toMatch(/100% {2,}[+-]?\d+%( {2,}\d+){7} /);
});

test('alone, the result counts rolls and charts the way covered', async () => {
  const game = await finished(['Ann'], { size: [120, 30] }, 'ladders');
  expect(game.text).toMatch(new RegExp(`Ann .*100% +${game.match.history.length} `));
  expect(game.text).toContain('Progress');
  expect(game.text).not.toContain('Luck');
});

test.each([true, false])('parts never collide or leave the screen (banner: %s)', (hasBanner) => {
  const needs: Needs = {
    menu: { width: 26, height: 5 },
    bannerRows: ({ height }) => (hasBanner ? height : 0),
    namesWinner: ({ width }) => width % 2 === 0,
    podiumRows: ({ height }) => (height >= 10 ? 10 : 6),
    tableRows: (width) => (width < 60 ? 11 : 8),
  };
  const sizes = range(60).flatMap((x) => range(20).map((y) => rect(0, 0, 48 + 3 * x, 24 + 2 * y)));
  const faults = sizes.filter(isLargeEnough).filter((size) => {
    const area = { ...size, height: size.height - (size.width < 80 ? 2 : 1) };
    return pagesFor(area, needs).some((page) => {
      const parts = Object.values(page).filter((part): part is Rect => !!part?.height);
      const isOutside = (part: Rect) =>
        JSON.stringify(intersect(part, area)) !==
        JSON.stringify(rect(part.x, part.y, part.width, part.height));
      const isCramped = page.position && (page.position.width < 45 || page.position.height < 15);
      return (
        isCramped ||
        parts.some(
          (part, at) =>
            isOutside(part) || parts.slice(at + 1).some((other) => overlap(part, other)),
        )
      );
    });
  });
  expect(faults).toEqual([]);
});
