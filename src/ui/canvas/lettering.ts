import { sum } from '../../core/lists';
import type { Size } from '../../terminal/geometry';
import { canBreak, printable } from '../../text/common/ruler';
import { glyphOf, type FontSize, type Glyph } from './pixel-font';
import type { Sprite } from './sprite';

/** A text in large letters. */
export interface Lettering {
  /** The font's size in pixels, as it is shown. */
  readonly size: number;
  readonly lines: readonly string[];
  readonly sprite: Sprite;
}

/** Largest first. A coarse face is enlarged only where it beats the fine one by far. */
const SIZES: readonly (readonly [face: FontSize, scale: number])[] = [
  [12, 4],
  [12, 3],
  [12, 2],
  [10, 2],
  [12, 1],
  [10, 1],
  [8, 1],
];

/** No screen holds more, so a longer text is not even measured. */
const MOST_CHARACTERS = 400;
const CLAUSE_END = /[,.:;!?，。、：；！？] *$/;

type Word = readonly { readonly char: string; readonly glyph: Glyph }[];

const isChinese = (char: string): boolean => char >= '\u2e80';

const textOf = (word: Word): string => word.map(({ char }) => char).join('');

/** The stretches of a paragraph that no line may end within, each with the space after it. */
function wordsOf(paragraph: string, face: FontSize): Word[] | undefined {
  const words: Word[number][][] = [];
  let before = '';
  for (const char of paragraph) {
    const glyph = glyphOf(char, face);
    if (!glyph) return undefined;
    if (!before || (char !== ' ' && (before === '-' || canBreak(before, char)))) words.push([]);
    words[words.length - 1].push({ char, glyph });
    before = char;
  }
  return words;
}

/** Up to the end of the ink: the blank side of a full stop or a space takes no room. */
function widthOf(line: Word): number {
  const last = line.findLastIndex(({ glyph }) => glyph.width > 0);
  if (last < 0) return 0;
  const { left, width } = line[last].glyph;
  return sum(line.slice(0, last).map(({ glyph }) => glyph.advance)) + left + width;
}

function fill(words: readonly Word[], width: number): Word[] {
  const lines: Word[] = [];
  for (const word of words) {
    const joined = [...(lines.at(-1) ?? []), ...word];
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function clausesOf(words: readonly Word[]): Word[] {
  const clauses: Word[] = [[]];
  for (const word of words) {
    clauses.push([...(clauses.pop() ?? []), ...word]);
    if (CLAUSE_END.test(textOf(word))) clauses.push([]);
  }
  return clauses.filter((clause) => clause.length > 0);
}

/** The fewest lines: ending with their clauses if that takes no more, and else of even length. */
function wrap(words: readonly Word[], width: number): Word[] {
  const { length } = fill(words, width);
  const holds = (lines: readonly Word[], room: number): boolean =>
    lines.length <= length && lines.every((line) => widthOf(line) <= room);
  const clauses = fill(clausesOf(words), width);
  if (holds(clauses, width)) return clauses;
  let room = width;
  while (holds(fill(words, room - 1), room - 1)) room--;
  return fill(words, room);
}

/** Chinese characters fill their squares, so one more pixel after each keeps them apart. */
function spaced(line: Word): Word {
  return line.map(({ char, glyph }) => ({
    char,
    glyph: isChinese(char) ? { ...glyph, advance: glyph.advance + 1 } : glyph,
  }));
}

/** Each line is centred, and all are as high as the ink of the whole text. */
function draw(lines: readonly Word[], room: Size): Sprite | undefined {
  const inked = lines.flat().flatMap(({ glyph }) => (glyph.width > 0 ? glyph : []));
  const top = Math.min(...inked.map((glyph) => glyph.top));
  const lineHeight = Math.max(...inked.map((glyph) => glyph.top + glyph.height)) - top;
  const width = Math.max(...lines.map(widthOf));
  const heightWith = (gap: number): number => lines.length * (lineHeight + gap) - gap;
  // The room for descenders keeps Latin lines apart by itself. Chinese characters fill it.
  const isAiry = top + lineHeight > 0 && lines.flat().every(({ char }) => !isChinese(char));
  const gap = (isAiry ? [2, 1, 0] : [2, 1]).find((each) => heightWith(each) <= room.height);
  if (gap === undefined || width > room.width || inked.length === 0) return undefined;

  const rows = Array.from({ length: heightWith(gap) }, () => new Array<string>(width).fill('.'));
  lines.forEach((line, index) => {
    let pen = (width - widthOf(line)) >> 1;
    for (const { glyph } of line) {
      const firstRow = index * (lineHeight + gap) + glyph.top - top;
      for (let y = 0; y < glyph.height; y++) {
        for (let x = 0; x < glyph.width; x++) {
          const column = pen + glyph.left + x;
          if (column >= 0 && column < width && glyph.isInked(x, y))
            rows[firstRow + y][column] = '#';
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

/**
 * A text as large as it fits into so many pixels, with no word broken. Undefined if it does not
 * fit, or if the font lacks one of its characters.
 */
export function letter(text: string, room: Size): Lettering | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  const paragraphs = text
    .split('\n')
    .map((paragraph) => printable(paragraph).normalize().trim())
    .filter(Boolean);
  for (const [face, scale] of SIZES) {
    const words = paragraphs.map((paragraph) => wordsOf(paragraph, face));
    if (!words.every((each) => each !== undefined)) continue;
    const [width, height] = [Math.floor(room.width / scale), Math.floor(room.height / scale)];
    if (width < face || height < face / 2) continue;
    const lines = words.flatMap((each) => wrap(each, width));
    const sprite = draw(lines.map(spaced), { width, height }) ?? draw(lines, { width, height });
    if (!sprite) continue;
    const shown = lines.map((line) => textOf(line).trim());
    return { size: face * scale, lines: shown, sprite: enlarged(sprite, scale) };
  }
  return undefined;
}
