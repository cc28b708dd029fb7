import Box from 'blessed/lib/widgets/box';
import { rect } from '../../src/terminal/geometry';
import type { PaneContent } from '../../src/terminal/pane';
import { closeGames, openMenu, play, type GameOptions } from '../support/game';

afterEach(closeGames);
afterEach(() => jest.restoreAllMocks());

async function shown(panes: PaneContent[], options?: GameOptions) {
  const game = await openMenu(options);
  game.app.display.show(panes, game.app.theme);
  return (await game.settled()).screen.lines.map((line) => line.trimEnd()).filter(Boolean);
}

const framed = (title: string, note?: string): PaneContent => ({
  area: rect(0, 0, 16, 3),
  border: { title, note, style: {} },
  paint: (surface) => surface.text(0, 0, '飞行棋飞行棋飞行棋'),
});

test('the board, the log and the legend are drawn by blessed boxes', async () => {
  const game = await play('classic', ['Ann', 'Bob']);
  const parts = ['Classic 100', 'Log', 'Legend', 'Lucky wheel', '╭'];
  expect(parts.filter((part) => game.text.includes(part))).toEqual(parts);
  const { render } = Box.prototype;
  jest.spyOn(Box.prototype, 'render').mockImplementation(function (this: Box) {
    return this.border ? undefined : render.call(this);
  });
  await game.press('\f');
  expect(parts.filter((part) => game.text.includes(part))).toEqual([]);
});

test('what is painted follows the place that blessed gives the pane', async () => {
  const area = { ...rect(0, 0, 4, 1), x: 'center' as never };
  expect(await shown([{ area, paint: (surface) => surface.text(0, 0, 'here') }])).toEqual([
    `${' '.repeat(38)}here`,
  ]);
});

test('nothing can be drawn outside its pane', async () => {
  const paint: PaneContent['paint'] = (surface) =>
    [-1, 0, 1].forEach((y) => surface.text(-3, y, '飞行棋飞行棋'));
  expect(await shown([{ area: rect(4, 2, 6, 1), paint }])).toEqual(['     棋飞']);
});

test('labels stay text, and keep the frame in line', async () => {
  expect(await shown([framed('{bold}\x1b[1m', '🎲骰子')])).toEqual([
    '╭ {bold}[1m ───╮',
    '│飞行棋飞行棋飞│',
    '╰────── 🎲骰子 ╯',
  ]);
  expect(await shown([framed('★─')], { wide: true })).toEqual([
    '+ ★─ --------+',
    '|飞行棋飞行棋飞|',
    '+--------------+',
  ]);
});

test('a later pane covers an earlier one, and leaves no half of a character', async () => {
  const cover: PaneContent = {
    area: rect(4, 1, 4, 1),
    paint: (surface) => surface.text(0, 0, 'ab'),
  };
  expect((await shown([framed(''), cover]))[1]).toBe('│飞 ab   行棋飞│');
});
