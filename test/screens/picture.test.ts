import { range } from '../../src/core/lists';
import { Emulator } from '../support/emulator';
import { drawScreen, render } from '../support/picture';

/** The red, green and blue at a point of the picture of some text. */
async function pictureOf(text: string) {
  const screen = new Emulator(4, 2);
  screen.xterm.write(text);
  await screen.drained();
  const { pixels, width } = render(drawScreen(screen));
  return (x: number, y: number) => [...pixels.subarray(4 * (y * width + x)).subarray(0, 3)];
}

test('half blocks are square pixels in their exact colours', async () => {
  const at = await pictureOf('\x1b[38;2;1;2;3;48;2;4;5;6m▀▄');
  const [ink, paper] = ['1,2,3', '4,5,6'];
  expect([at(8, 8), at(8, 9), at(9, 8), at(9, 9)].map(String)).toEqual([ink, paper, paper, ink]);
});

test('rounded corners join the lines beside them', async () => {
  const at = await pictureOf('\x1b[38;2;255;0;0m╭──╮\r\n╰──╯');
  const edges = [
    ...range(20).flatMap((x) => [at(8 + x, 9), at(8 + x, 27)]),
    ...range(9).flatMap((y) => [at(4, 14 + y), at(31, 14 + y)]),
  ];
  expect(Math.min(...edges.map(([red]) => red))).toBeGreaterThan(200);
});
