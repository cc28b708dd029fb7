import type { Size } from '../../terminal/geometry';
import { printable } from '../../text/common/ruler';
import type { FontSize } from './pixel-font';
import type { Sprite } from './sprite';
import {
  advanceOf,
  isChinese,
  padded,
  spaced,
  spell,
  tabulate,
  textOf,
  widthOf,
  wordsOf,
  wordStarts,
  wrap,
  type Word,
} from './typesetting';

/** What is to stand in large letters. */
export interface Wording {
  readonly text: string;
  /** Beneath the text, in the second colour. */
  readonly stressed?: string;
  /** Beneath both, in columns, each whole on its line behind a key in the second colour. */
  readonly list?: readonly { readonly key: string; readonly text: string }[];
}

/** A text in large letters. */
export interface Lettering {
  /** The font's size in pixels, as it is shown. */
  readonly size: number;
  readonly lines: readonly string[];
  readonly sprite: Sprite;
}

/**
 * Largest first. A coarse face is enlarged only where it beats the fine one by far. A Chinese word
 * is split only to keep out of the coarsest face, or to fit at all.
 */
const SIZES: readonly (readonly [face: FontSize, scale: number, splitsWords?: boolean])[] = [
  [12, 4],
  [12, 3],
  [12, 2],
  [10, 2],
  [12, 1],
  [10, 1],
  [10, 1, true],
  [8, 1],
  [8, 1, true],
];

/** No screen holds more, so a longer text is not even measured. */
const MOST_CHARACTERS = 400;

const tidy = (text: string): string => printable(text).normalize().trim();
const isThere = <T>(item: T | undefined): item is T => item !== undefined;

/** Each line is centred, and the rows of a list as one block. All are as high as the whole ink. */
function draw(text: readonly Word[], list: readonly Word[], room: Size): Sprite | undefined {
  const lines = [...text, ...list];
  const inked = lines.flat().flatMap(({ glyph }) => (glyph.width > 0 ? glyph : []));
  const top = Math.min(...inked.map((glyph) => glyph.top));
  const lineHeight = Math.max(...inked.map((glyph) => glyph.top + glyph.height)) - top;
  const width = Math.max(...lines.map(widthOf));
  const listWidth = Math.max(0, ...list.map(widthOf));
  // A list stands a pixel further from the text than its rows from each other, unless all touch.
  const topOf = (index: number, gap: number): number =>
    index * (lineHeight + gap) + Number(gap > 0 && index >= text.length);
  const heightWith = (gap: number): number => topOf(lines.length - 1, gap) + lineHeight;
  // The room for descenders keeps Latin lines apart by itself. Chinese characters fill it.
  const isAiry = top + lineHeight > 0 && lines.flat().every(({ char }) => !isChinese(char));
  const gaps = list.length > 0 ? [4, 3, 2] : [2, 1];
  const gap = [...gaps, ...(isAiry ? [1, 0] : [])].find((each) => heightWith(each) <= room.height);
  if (gap === undefined || width > room.width || inked.length === 0) return undefined;

  const rows = Array.from({ length: heightWith(gap) }, () => new Array<string>(width).fill('.'));
  lines.forEach((line, index) => {
    let pen = (width - (index < text.length ? widthOf(line) : listWidth)) >> 1;
    for (const { glyph, isStressed } of line) {
      const firstRow = topOf(index, gap) + glyph.top - top;
      for (let y = 0; y < glyph.height; y++) {
        for (let x = 0; x < glyph.width; x++) {
          const column = pen + glyph.left + x;
          if (column >= 0 && column < width && glyph.isInked(x, y))
            rows[firstRow + y][column] = isStressed ? '*' : '#';
        }
      }
      pen += glyph.advance;
    }
  });
  return rows.map((row) => row.join(''));
}

function enlarged(sprite: Sprite, scale: number): Sprite {
  const widened = sprite.map((row) => row.replace(/./g, (pixel) => pixel.repeat(scale)));
  return widened.flatMap((row) => new Array<string>(scale).fill(row));
}

/** A list in the fewest rows that are narrow enough. */
function listRows({ list = [] }: Wording, face: FontSize, width: number): Word[] | undefined {
  if (list.length === 0) return [];
  const keys = list.map(({ key }) => spell(`${key})`, face, true));
  const texts = list.map(({ text }) => spell(tidy(text), face));
  if (!keys.every(isThere) || !texts.every(isThere)) return undefined;
  const lead = Math.max(...keys.map(advanceOf)) + 1;
  const entries = texts.map((text, index) => [...padded(keys[index], lead), ...text]);
  return [1, 2, 3, list.length]
    .map((rows) => Math.ceil(list.length / rows))
    .flatMap((columns) => [
      tabulate(entries.map(spaced), columns, face * 1.5),
      tabulate(entries, columns, Math.ceil(face * 0.6)),
    ])
    .find((rows) => rows.every((row) => widthOf(row) <= width));
}

/**
 * A text as large as it fits into so many pixels, with no word broken. Undefined if it does not
 * fit, or if the font lacks one of its characters.
 */
export function letter(words: string | Wording, room: Size): Lettering | undefined {
  const wording = typeof words === 'string' ? { text: words } : words;
  const { text, stressed = '', list = [] } = wording;
  if ([text, stressed, ...list.map((entry) => entry.text)].join('').length > MOST_CHARACTERS)
    return undefined;
  const paragraphs = [text, stressed].flatMap((part, index) =>
    part
      .split('\n')
      .map(tidy)
      .filter(Boolean)
      .map((chars) => ({ chars, isStressed: index > 0, starts: wordStarts(chars) })),
  );
  for (const [face, scale, splitsWords] of SIZES) {
    const [width, height] = [Math.floor(room.width / scale), Math.floor(room.height / scale)];
    if (width < face || height < face / 2) continue;
    const spelt = paragraphs.map(({ chars, isStressed }) => spell(chars, face, isStressed));
    const rows = listRows(wording, face, width);
    if (!rows || !spelt.every(isThere)) continue;
    const lines = spelt.flatMap((paragraph, index) =>
      wrap(wordsOf(paragraph, splitsWords ? undefined : paragraphs[index].starts), width),
    );
    const sprite =
      draw(lines.map(spaced), rows, { width, height }) ?? draw(lines, rows, { width, height });
    if (!sprite) continue;
    const shown = [...lines, ...rows].map((line) => textOf(line).trim());
    return { size: face * scale, lines: shown, sprite: enlarged(sprite, scale) };
  }
  return undefined;
}
