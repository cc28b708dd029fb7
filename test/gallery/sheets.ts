import { range } from '../../src/core/lists';
import { CELL, glyphOutline } from '../support/glyph-outlines';
import { render } from '../support/picture';
import type { Picture } from './studio';

/** In pixels. A larger sheet is scaled down by whatever shows it. */
const LONGEST_SIDE = 2000;
const GAP = 10;
const LABEL_HEIGHT = 26;

function label(text: string) {
  const letter = (char: string, column: number) =>
    `<path transform="translate(${(column + 0.5) * CELL.width} 4)" d="${glyphOutline(char, true)}"/>`;
  return [...text].map((char, column) => (char === ' ' ? '' : letter(char, column))).join('');
}

function gridFor([columns, rows]: readonly number[], scale: number) {
  const width = Math.ceil(columns * CELL.width * scale) + GAP;
  const height = Math.ceil(rows * CELL.height * scale) + LABEL_HEIGHT;
  const fit = (side: number) => Math.max(1, Math.floor((LONGEST_SIDE - GAP) / side));
  return { width, height, scale, across: fit(width), perSheet: fit(width) * fit(height) };
}

/** The largest at which all fit on one sheet, in ninths, which keep a half block's edges sharp. */
function gridForAll(size: readonly number[], count: number) {
  const grids = range(CELL.width).map((less) => gridFor(size, 1 - less / CELL.width));
  return grids.find(({ perSheet }) => perSheet >= count) ?? grids.at(-1)!;
}

/** Labelled pictures of one size as PNG files: at full size on several, or shrunk onto one. */
export function sheets(pictures: Picture[], size: readonly number[], shrink: boolean) {
  const { width, height, scale, across, perSheet } = shrink
    ? gridForAll(size, pictures.length)
    : gridFor(size, 1);
  return range(Math.ceil(pictures.length / perSheet)).map((page) => {
    const shown = pictures.slice(page * perSheet, (page + 1) * perSheet);
    const parts = shown.map(({ label: text, svg }, index) => {
      const [x, y] = [GAP + (index % across) * width, Math.floor(index / across) * height];
      const screen = `<g transform="translate(0 ${LABEL_HEIGHT}) scale(${scale})">${svg}</g>`;
      return `<g transform="translate(${x} ${y})">${label(text)}${screen}</g>`;
    });
    const right = Math.min(across, shown.length) * width + GAP;
    const bottom = Math.ceil(shown.length / across) * height + GAP;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${right}" height="${bottom}">
      <rect width="100%" height="100%" fill="#aaa"/>${parts.join('')}</svg>`;
    return { shown, png: render(svg).asPng() };
  });
}
