import { rect } from '../../src/terminal/geometry';
import type { Surface } from '../../src/terminal/surface';
import { Canvas, LayeredCanvas } from '../../src/ui/canvas/canvas';
import { doubled, drawSprite, sprites, turned } from '../../src/ui/canvas/sprite';
import { sample } from '../../src/view/timeline';
import { closeGames, openMenu, type Game } from '../support/game';
import { cellColors } from '../support/picture';

afterEach(closeGames);

const TRUE = { env: { COLORTERM: 'truecolor' } };
const AREA = rect(0, 0, 8, 2);

function show(game: Game, paint: (surface: Surface) => void, animate?: typeof paint) {
  game.app.display.show([{ area: AREA, paint, animate }], game.app.theme);
  return game.settled();
}

test.each([
  [TRUE, [0x12, 0xa4, 0x56]],
  [{}, [0, 175, 95]],
])('with %j, a pixel is half a character in the nearest colour', async (options, rgb) => {
  const game = await openMenu(options);
  const canvas = new Canvas(game.app.theme, AREA);
  canvas.dot(2, 1, 0x12a456);
  await show(game, (surface) => canvas.paint(surface));
  expect(game.screen.lines[0]).toBe('  ▄');
  expect(cellColors(game.screen.cell(2, 0))[0]).toEqual(rgb);
});

test('a pixel on a text takes all of it away, and leaves its neighbour', async () => {
  const game = await openMenu(TRUE);
  const canvas = new Canvas(game.app.theme, AREA);
  canvas.text(0, 0, '飞行');
  canvas.text(4, 0, '棋');
  canvas.dot(3, 1, 0xff0000);
  expect((await show(game, (surface) => canvas.paint(surface))).screen.lines[0]).toBe('   ▄棋');
});

test('lifting the upper layer brings back the ground, and sends only that', async () => {
  const game = await openMenu(TRUE);
  const canvas = new LayeredCanvas(game.app.theme, AREA);
  [...'起点ab'].reduce((x, char) => canvas.text(x, 0, char), 0);
  canvas.lift();
  drawSprite(canvas, ['#'], { x: 1, y: 1 }, { color: 0xff0000 });
  await show(
    game,
    (surface) => canvas.paint(surface),
    (surface) => canvas.paintChanges(surface),
  );
  expect(game.screen.lines[0]).toBe(' ▄点ab');
  canvas.lift();
  canvas.text(5, 0, 'X');
  game.sent = '';
  expect(game.app.display.animate()).toBe(true);
  expect((await game.settled()).screen.lines[0]).toBe('起点aX');
  expect(game.sent).not.toContain('点');
});

test('sprites are read side by side, turned and doubled', () => {
  const [small, tall] = sprites('\n#.  .#\n##  .#\n    ##');
  expect([small, turned(tall, 1)]).toEqual([
    ['#.', '##'],
    ['#..', '###'],
  ]);
  expect(doubled(['#..', '##.', '###']).slice(1, 4)).toEqual(['###...', '###...', '#####.']);
});

test('a timeline gives the clip at any time', () => {
  const clips = [{ ms: 100 }, { ms: 0 }, { ms: 50 }];
  expect([0, 99, 125, 150].map((time) => sample(clips, time))).toMatchObject([
    { index: 0, share: 0 },
    { index: 0, share: 0.99 },
    { index: 2, share: 0.5 },
    undefined,
  ]);
});
