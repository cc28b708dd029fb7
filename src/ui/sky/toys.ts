import { rect } from '../../terminal/geometry';
import type { Canvas } from '../canvas/canvas';
import type { Spot } from '../canvas/shapes';
import { doubled, drawSprite, sprites, type Sprite } from '../canvas/sprite';
import { drawTextArt } from './text-art';

export const PLANE_COLORS = ['red', 'yellow', 'blue', 'green'];

const [SMALL_PLANE, MIDDLE_PLANE] = sprites(`
++..............  +++......................
##+...--........  ##++.....---.............
###+...---......  ##o#+.....----...........
.###+++++++++...  #####+.....-----.........
.###########oo#.  .#####++++++++++++++.....
..###o#o#o######  .###################ooo..
...----+++-----.  +++####oo#oo#oo#oo##oooo.
......+++.......  ..#####oo#oo#oo#oo#######
.....++.........  ...######################
                  .....----++++++---------.
                  ........+++++............
                  .......++++..............
                  ......+++................`);

const TEXT_PLANE = ['|\\___\\\\____', '\\_ o o o  _\\', "  '--//---'"];
const TEXT_DIE = ['.-------.', '| o   o |', '| o   o |', '| o   o |', "'-------'"];

/** How large the toys are drawn. */
export type ToySize = 0 | 1 | 2;

export interface Flight {
  readonly at: Spot;
  readonly color: string;
  /** How far its trail reaches back, and how far it has climbed on the way. */
  readonly length: number;
  readonly climb: number;
}

function planeOf(size: ToySize): Sprite {
  return size === 2 ? doubled(SMALL_PLANE) : [SMALL_PLANE, MIDDLE_PLANE][size];
}

/** Planes seen from the side, each with a trail of smoke in its colour. */
export function drawFlights(canvas: Canvas, flights: readonly Flight[], size: ToySize): void {
  const { theme } = canvas;
  if (!theme.hasPixels) return flights.forEach((flight) => drawTextFlight(canvas, flight));
  const plane = planeOf(size);
  for (const flight of flights) drawTrail(canvas, flight, plane[0].length >> 1, 2 + size);
  for (const { at, color } of flights)
    drawSprite(canvas, plane, at, { color: theme.shades(color).vivid });
}

function drawTrail(canvas: Canvas, flight: Flight, tail: number, thickest: number): void {
  const { at, length, climb } = flight;
  const color = canvas.theme.shades(flight.color).vivid;
  const start = Math.round(at.x) - tail - 1;
  for (let back = 0; back < length && back <= start; back++) {
    const share = back / length;
    const middle = Math.round(at.y) + 1 + climb * share * share * (3 - 2 * share);
    const half = (thickest / 2) * Math.min(1, 0.5 + share * 4);
    for (let y = Math.floor(middle - half); y <= middle + half; y++) {
      const cover = Math.min(1, half + 0.5 - Math.abs(y - middle));
      canvas.dot(start - back, y, color, cover * (canvas.theme.blends ? 0.85 - 0.6 * share : 1));
    }
  }
}

function drawTextFlight(canvas: Canvas, { at, color }: Flight): void {
  const style = canvas.theme.ink(color);
  const [x, row] = [Math.round(at.x) - 4, Math.round(at.y) >> 1];
  drawTextArt(canvas, x - 8, row, ['- - ==='], style);
  drawTextArt(canvas, x, row - 1, TEXT_PLANE, { ...style, bold: true });
}

const DIE = { front: 0xffffff, top: 0xdadada, side: 0x9e9e9e, pip: 0x1c1c1c };

/** A die that shows the six which gets a plane out, and on top the red one of a Chinese die. */
export function drawDie(canvas: Canvas, middle: Spot, size: ToySize): void {
  const { theme } = canvas;
  const [face, pip] = [[9, 12, 15][size], size + 1];
  const depth = size + 3;
  const [x, y] = [Math.round(middle.x - (face + depth) / 2), Math.round(middle.y - face / 2)];
  if (!theme.hasPixels) return drawTextArt(canvas, x, y >> 1, TEXT_DIE, theme.strong);
  if (theme.palette.light) canvas.fill(rect(x - 1, y, face + 1, face + 1), DIE.top);
  for (let step = depth; step > 0; step--) {
    canvas.fill(rect(x + step, y - step, face - 1, 1), DIE.top);
    canvas.fill(rect(x + face - 1 + step, y - step, 1, face), DIE.side);
  }
  canvas.fill(rect(x, y, face, face), DIE.front);
  const one = rect(x + ((face + depth - pip - 2) >> 1), y - depth + 1, pip + 2, depth - 2);
  canvas.fill(one, theme.shades('red').vivid);
  for (const across of [2 + (size >> 1), face - pip - 2 - (size >> 1)]) {
    for (const down of [2, (face - pip) / 2, face - pip - 2])
      canvas.fill(rect(x + across, y + down, pip, pip), DIE.pip);
  }
}
