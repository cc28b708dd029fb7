import { range, sum } from '../../core/lists';
import { breakLines } from '../../text/common/line-breaks';
import { canBreak } from '../../text/common/ruler';
import { glyphOf, type FontSize, type Glyph } from './pixel-font';

const CLAUSE_END = /[,.:;!?，。、：；！？] *$/;

/** Some characters of one size. */
export type Word = readonly {
  readonly char: string;
  readonly glyph: Glyph;
  readonly isStressed?: boolean;
}[];

let segmenter: Intl.Segmenter | undefined;

export const isChinese = (char: string): boolean => char >= '\u2e80';

export const textOf = (word: Word): string => word.map(({ char }) => char).join('');

/** Undefined if the font lacks one of the characters. */
export function spell(text: string, face: FontSize, isStressed = false): Word | undefined {
  const word: Word[number][] = [];
  for (const char of text) {
    // The font's zero has a slash, which from across a room makes it an 8.
    const glyph = glyphOf(char === '0' ? 'O' : char, face);
    if (!glyph) return undefined;
    word.push({ char, glyph, isStressed });
  }
  return word;
}

/** Where the words of a text begin, which in Chinese no space shows. */
export function wordStarts(text: string): Set<number> | undefined {
  if (![...text].some(isChinese)) return undefined;
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  return new Set([...segmenter.segment(text)].map(({ index }) => index));
}

/** The stretches of a paragraph that no line may end within, each with the space after it. */
export function wordsOf(paragraph: Word, starts?: ReadonlySet<number>): Word[] {
  const words: Word[number][][] = [];
  paragraph.forEach((letter, index) => {
    const [before, { char }] = [paragraph[index - 1]?.char, letter];
    const isBreak = (): boolean =>
      char !== ' ' && (before === '-' || canBreak(before, char)) && (starts?.has(index) ?? true);
    if (index === 0 || isBreak()) words.push([]);
    words[words.length - 1].push(letter);
  });
  return words;
}

/** Up to the end of the ink: the blank side of a full stop or a space takes no room. */
export function widthOf(line: Word): number {
  const last = line.findLastIndex(({ glyph }) => glyph.width > 0);
  if (last < 0) return 0;
  const { left, width } = line[last].glyph;
  return sum(line.slice(0, last).map(({ glyph }) => glyph.advance)) + left + width;
}

function fill(words: readonly Word[], width: number): Word[] {
  return breakLines(words, width, { advance: advanceOf, ink: widthOf }).map((line) => line.flat());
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
export function wrap(words: readonly Word[], width: number): Word[] {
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
export function spaced(line: Word): Word {
  return line.map((letter) => {
    const { char, glyph } = letter;
    return isChinese(char)
      ? { ...letter, glyph: { ...glyph, advance: glyph.advance + 1 } }
      : letter;
  });
}

/** Entries in so many columns, each of which begins at one place in every row. */
export function tabulate(entries: readonly Word[], columns: number, gutter: number): Word[] {
  const widths = range(columns).map((column) =>
    Math.max(...entries.filter((_, index) => index % columns === column).map(widthOf)),
  );
  return range(Math.ceil(entries.length / columns)).map((row) =>
    entries
      .slice(row * columns, (row + 1) * columns)
      .flatMap((entry, column) => padded(entry, widths[column] + gutter)),
  );
}

export const advanceOf = (word: Word): number => sum(word.map(({ glyph }) => glyph.advance));

/** With a blank after it that takes the pen to so many pixels from its start. */
export function padded(word: Word, width: number): Word {
  const advance = width - advanceOf(word);
  const blank = { advance, left: 0, top: 0, width: 0, height: 0, isInked: () => false };
  return [...word, { char: ' ', glyph: blank }];
}
