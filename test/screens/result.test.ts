import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { deedsOf } from '../../src/simulation/deeds';
import { wholeRolls } from '../../src/simulation/rolls';
import { titlesOf } from '../../src/simulation/titles';
import { overlap, intersect, rect, type Rect } from '../../src/terminal/geometry';
import { QUIET_MS } from '../../src/ui/key-gate';
import { pagesFor, type Needs } from '../../src/ui/race/result-layout';
import { isLargeEnough } from '../../src/ui/shell/sizes';
import { playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { eightAtTheEnd } from '../support/full-table';
import { KEY } from '../support/emulator';
import { closeGames, openMatch, play, type GameOptions } from '../support/game';
import { playNotes } from '../support/notes-board';

afterEach(closeGames);

const NAMES = ['Alexandra the Second', '欧阳小明的飞行大队长', 'Maximilian the Great', 'Bo'];

async function finished(names: string[], options: GameOptions = {}, board?: string) {
  const settings: GameOptions = { pace: 'instant', odds: false, ...options };
  const game = await (board ? play(board, names, settings) : playNotes(names, settings));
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
    const last = Math.max(...NAMES.map((_, seat) => game.match.placeOf(seat)));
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
      expect(game.screen.find(result.again).y).toBeGreaterThan(
        game.screen.find(race.place(last)).y,
      );
      for (const words of [...NAMES, result.again, result.mainMenu]) expect(text).toContain(words);
      await game.press('o');
      for (const words of [
        ...NAMES,
        result.luck,
        result.mistakes,
        result.faces,
        result.face(6),
        result.chart,
      ])
        expect(game.text).toContain(words);
      await game.press('o', 'j');
    }
    expect(game.clock.fire()).toBe(false);
  });
});

test.each<GameOptions>([{}, { language: 'zh' }, { language: 'zh', wide: true }])(
  'eight players each have their title and its fact on the first view, with %j',
  async (options) => {
    const match = eightAtTheEnd();
    const game = await (await openMatch(match, options)).press('j');
    const { story, result } = game.app.messages;
    const titles = titlesOf(
      match.game,
      match.state,
      deedsOf(match.game, wholeRolls(match.history)),
    );
    for (const [columns, rows] of [
      [80, 24],
      [48, 36],
      [120, 30],
    ]) {
      const { text } = await game.resize(columns, rows);
      for (const { kind, figure } of titles) {
        if (kind === 'placed') throw new Error('A game of this length earns real titles');
        expect(text).toContain(story.titles[kind][0]);
        expect(text).toContain(story.titles[kind][1](figure));
      }
      for (const words of [story.counts.captured[1], result.again]) expect(text).toContain(words);
      expect(text).toMatch(/Turning point: roll \d+|转折点：第 \d+/);
    }
  },
);

test('a concession and help are said in words, and colours in the language of the moment', async () => {
  const seats = [
    { name: 'Yellow', calledBy: 'yellow', player: 'human' },
    { name: 'Green', calledBy: 'green', player: 'human' },
  ] as const;
  const match = playOn(startRace(race('aeroplane'), 'aeroplane', seats, 'test'), 30);
  match.concede(0);
  match.assisted = true;
  const game = await (await openMatch(match, { language: 'zh' })).press('j');
  expect(game.text).toMatch(/撞回 +被撞 +最久等起飞[^]*黄方 认输了[^]*用过提示\/悔棋\/托管/);
  for (let page = 0; page < 3; page++, await game.press(KEY.tab)) {
    expect(game.text).toContain('绿方');
    expect(game.text).not.toMatch(/Yellow|Green/);
  }
});

test('a party shows no odds and no mistakes until O asks for them', async () => {
  const game = await finished(['Ann', 'Bob'], { size: [160, 48], odds: true });
  const judged = /Luck +Mistakes|Chance of winning|\(from /;
  expect(game.text).toContain('Turning point');
  expect(game.text).not.toMatch(judged);
  expect((await game.press(KEY.tab)).text).not.toMatch(judged);
  expect((await game.press('r')).text).not.toMatch(/mistake|% to win/i);
  expect((await game.press('o')).text).toMatch(/% to win[^]*M mistake/);
  expect((await game.press('q')).text).toMatch(judged);
});

test('a later page hides the menu, so its keys only lead back', async () => {
  const game = await finished(['Ann', 'Bob'], {}, 'ladders');
  expect((await game.press(KEY.tab, '3')).text).not.toContain('Play again');
  expect(game.ended).toBeUndefined();
  for (const key of ['j', 'q', KEY.left]) {
    expect((await game.press(key)).text).toMatch(/Standings[^]*Play again/);
    await game.press(KEY.tab);
  }
});

test("without colour each band has its pattern and name, and the winner's ends as the whole", async () => {
  const game = await finished(['Ann', 'Bob'], { env: { NO_COLOR: '1' } }, 'ladders');
  const plot = (await game.press(KEY.tab)).screen.lines.filter((line) => /[▓░]/.test(line));
  expect(plot.length).toBeGreaterThanOrEqual(10);
  expect(plot.filter((line) => !line.endsWith('▓ │'))).toEqual([]);
  expect(plot[0]).toMatch(/100% (░| \w)/);
  for (const label of [' Ann ', ' Bob ']) expect(plot.join()).toContain(label);
  expect(game.text).toMatch(/│ (A +Ann +B +Bob|B +Bob +A +Ann) /);
  const [, roll] = /Turning point: roll (\d+)/.exec(game.text)!;
  expect(game.text).toMatch(new RegExp(`↑${roll}|${roll}↑`));
});

test.each<[string, string[], GameOptions]>([
  ['under a banner with the name', ['Ann', 'Bob'], {}],
  ['where the font lacks the name', ['민수', '지우'], {}],
  ['without half blocks', ['Ann', 'Bob'], { glyphs: 'ascii' }],
])('the winner is named in text %s', async (_, names, options) => {
  const game = await finished(names, { size: [120, 30], ...options });
  expect(game.text).toContain(`${names[game.match.winner!]} wins`);
});

test.each([
  [0, 'Green wins. You came 2nd.', false],
  [1, 'You win', true],
])('when seat %i concedes, the only person reads "%s"', async (seat, verdict, hasBanner) => {
  const seats = [
    { name: 'Yellow', calledBy: 'yellow', player: 'human' },
    { name: 'Green', calledBy: 'green', player: 'normal' },
  ] as const;
  const match = playOn(startRace(race('aeroplane'), 'aeroplane', seats, 'test'), 30);
  match.concede(seat);
  const game = await (await openMatch(match, { size: [80, 48] })).press('j');
  expect(game.text).toMatch(new RegExp(`${seat === 0 ? '2nd' : '1st'} .* Yellow \\(you\\)`));
  expect(game.screen.find(verdict).y > 5).toBe(hasBanner);
});

test('mistakes are a plain count, and columns stand two apart in Chinese', async () => {
  const game = await finished(['小明', '小红'], { size: [120, 30], language: 'zh' });
  expect((await game.press('o')).text).toMatch(/100% {2,}[+-]?\d+%( {2,}\d+){7} /);
});

test('alone, the result counts rolls and charts the way covered', async () => {
  const game = await finished(['Ann'], { size: [120, 30] }, 'ladders');
  expect((await game.press(KEY.tab)).text).toMatch(
    new RegExp(`Ann .*100% +${game.match.history.length} `),
  );
  expect(game.text).toContain('Progress');
  expect(game.text).not.toContain('Luck');
});

test.each([true, false])('parts never collide or leave the screen (banner: %s)', (hasBanner) => {
  const needs: Needs = {
    menuRows: 3,
    hasChart: hasBanner,
    bannerRows: ({ height }) => (hasBanner ? height : 0),
    storyRows: ({ height }) => (height >= 18 ? 18 : 14),
    tableRows: (width) => (width < 60 ? 11 : 8),
  };
  const sizes = range(60).flatMap((x) => range(20).map((y) => rect(0, 0, 48 + 3 * x, 24 + 2 * y)));
  const faults = sizes.filter(isLargeEnough).filter((size) => {
    const area = { ...size, height: size.height - (size.width < 80 ? 2 : 1) };
    return pagesFor(area, needs).some((page) => {
      const parts = Object.values(page).filter((part): part is Rect => part?.height > 0);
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
