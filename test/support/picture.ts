import { Resvg } from '@resvg/resvg-js';
import type { Emulator } from './emulator';

const CELL = { width: 9, height: 18 };
const BASIC =
  '000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff'.split(
    ' ',
  );

function paletteColor(index: number) {
  if (index < 16) return `#${BASIC[index]}`;
  const levels = [0, 95, 135, 175, 215, 255];
  const rgb =
    index >= 232
      ? [0, 0, 0].fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((unit) => levels[Math.floor((index - 16) / unit) % 6]);
  return `rgb(${rgb})`;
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
  const [paper, ink] = light ? ['#ffffff', '#222222'] : ['#16161e', '#d8d8e0'];
  const fills: string[] = [];
  const glyphs: string[] = [];
  for (const { x, y, cell } of screen.cells) {
    const columns = cell.getWidth();
    if (columns === 0) continue;
    const colors = [
      cell.isFgDefault() ? ink : paletteColor(cell.getFgColor()),
      cell.isBgDefault() ? paper : paletteColor(cell.getBgColor()),
    ];
    const [fg, bg] = cell.isInverse() ? colors.reverse() : colors;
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
