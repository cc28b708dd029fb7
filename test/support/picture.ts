import { Resvg } from '@resvg/resvg-js';
import type { IBufferCell } from '@xterm/headless';
import { partsOf } from '../../src/ui/look/color';
import type { Emulator } from './emulator';

const CELL = { width: 9, height: 18 };
const BASIC =
  '000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff'.split(
    ' ',
  );

const fromHex = (hex: string) => [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));

function paletteColor(index: number) {
  if (index < 16) return fromHex(BASIC[index]);
  const levels = [0, 95, 135, 175, 215, 255];
  return index >= 232
    ? [0, 0, 0].fill(8 + 10 * (index - 232))
    : [36, 6, 1].map((unit) => levels[Math.floor((index - 16) / unit) % 6]);
}

export interface TerminalColors {
  light?: boolean;
  /** Whether bold text in one of the first eight colours gets its bright twin, as in xterm. */
  boldIsBright?: boolean;
}

const ownColors = (light?: boolean) =>
  (light ? ['222222', 'ffffff'] : ['d8d8e0', '16161e']).map(fromHex);

/** The red, green and blue of a cell's ink and of its paper. */
export function cellColors(cell: IBufferCell, { light, boldIsBright }: TerminalColors = {}) {
  const [ink, paper] = ownColors(light);
  const fg = cell.getFgColor();
  const colors = [
    cell.isFgDefault()
      ? ink
      : cell.isFgRGB()
        ? partsOf(fg)
        : paletteColor(boldIsBright && cell.isBold() && fg < 8 ? fg + 8 : fg),
    cell.isBgDefault() ? paper : (cell.isBgRGB() ? partsOf : paletteColor)(cell.getBgColor()),
  ];
  return cell.isInverse() ? colors.reverse() : colors;
}

/** Blocks and lines as rectangles in shares of a cell, since a font leaves gaps between them. */
const SHAPES: Record<string, number[][]> = {
  '█': [[0, 0, 1, 1]],
  '▀': [[0, 0, 1, 0.5]],
  '▄': [[0, 0.5, 1, 0.5]],
  '▚': [
    [0, 0, 0.5, 0.5],
    [0.5, 0.5, 0.5, 0.5],
  ],
  '─': [[0, 0.5, 1, 1 / 18]],
  '━': [[0, 0.4, 1, 0.2]],
  '│': [[4 / 9, 0, 1 / 9, 1]],
};

/** The emulator's screen in SVG. */
export function drawScreen(screen: Emulator, light = false) {
  const paper = `rgb(${ownColors(light)[1]})`;
  const fills: string[] = [];
  const glyphs: string[] = [];
  for (const { x, y, cell } of screen.cells) {
    const columns = cell.getWidth();
    if (columns === 0) continue;
    const [fg, bg] = cellColors(cell, { light }).map((rgb) => `rgb(${rgb})`);
    const box = ([left, top, width, height]: number[], color: string) =>
      `<rect x="${(x + left) * CELL.width}" y="${(y + top) * CELL.height}" width="${width * CELL.width}" height="${height * CELL.height}" fill="${color}"/>`;
    if (bg !== paper) fills.push(box([0, 0, columns, 1], bg));
    if (cell.isUnderline()) fills.push(box([0, 17 / 18, columns, 1 / 18], fg));
    const char = cell.getChars();
    if (SHAPES[char]) fills.push(...SHAPES[char].map((shape) => box(shape, fg)));
    else if (char.trim()) {
      const font =
        char >= '\u2e80'
          ? 'Noto Sans CJK SC'
          : char >= '\u2800' && char <= '\u28ff'
            ? 'DejaVu Sans'
            : 'DejaVu Sans Mono';
      const style = `font-family="${font}" font-weight="${cell.isBold() ? 700 : 400}" fill="${fg}"`;
      const escaped = [...char].map((part) => `&#${part.codePointAt(0)};`).join('');
      glyphs.push(
        `<text x="${(x + columns / 2) * CELL.width}" y="${y * CELL.height + 14}" ${style}>${escaped}</text>`,
      );
    }
  }
  const [width, height] = [screen.xterm.cols * CELL.width, screen.xterm.rows * CELL.height];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${paper}"/>
    <g shape-rendering="crispEdges">${fills.join('')}</g>
    <g font-size="15" text-anchor="middle">${glyphs.join('')}</g></svg>`;
}

/** Needs the DejaVu fonts, and for Chinese the Noto CJK ones. */
export function render(svg: string) {
  return new Resvg(svg).render();
}
