import { eastAsianWidth } from 'get-east-asian-width';
import { breakLines, type Setting } from './line-breaks';

const PRINTABLE_ASCII = /^[ -~]*$/;
/** Arrows, lines, shapes and common Chinese: none of it needs Unicode's tables, which are slow to load. */
const PLAIN = /^[ -~·×…\u2190-\u27bf\u3001\u3002\u4e00-\u9fff\uff01-\uff5e]*$/;
const isMark = (char: string): boolean => char >= '\u0300' && /\p{Mn}|\p{Me}/u.test(char);
const CLOSING_PUNCTUATION = '，。、；：！？）」』”’…';

/**
 * Makes text safe to print: nothing is left that a terminal would obey. Joiners, variation
 * selectors and skin tones go too, because terminals disagree on how wide they make an emoji.
 */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/[\t\n\r\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\u{1F3FB}-\u{1F3FF}]|[\uFE00-\uFE0F]/gu, '');
}

/** Measures text in terminal columns. */
export class Ruler {
  constructor(
    /** Whether □ ◎ ★ and box lines take two columns, as on many Chinese systems. */
    readonly ambiguousWide: boolean,
    /** Stand-ins for the borders, bars and arrows that must be one column wide. */
    private readonly furniture: ReadonlyMap<string, string> = new Map(),
    /** Stand-ins for characters that the font lacks, in any text. */
    private readonly substitutes: ReadonlyMap<string, string> = new Map(),
  ) {}

  /** Our own drawing characters, each one column wide. Not for words, which keep theirs. */
  narrowed(drawing: string): string {
    if (this.furniture.size === 0) return drawing;
    return [...drawing].map((char) => this.furniture.get(char) ?? char).join('');
  }

  /** The printable characters of a text, each with its combining marks. */
  split(text: string): string[] {
    if ((this.substitutes.size > 0 ? PRINTABLE_ASCII : PLAIN).test(text)) return text.split('');
    const chars: string[] = [];
    for (const char of printable(text)) {
      if (!isMark(char)) chars.push(...(this.substitutes.get(char) ?? char));
      else if (chars.length > 0 && chars[chars.length - 1].length < 8)
        chars[chars.length - 1] += char;
    }
    return chars;
  }

  charWidth(char: string): 1 | 2 {
    const code = char.codePointAt(0) ?? 0;
    return code < 0xa1 ? 1 : eastAsianWidth(code, { ambiguousAsWide: this.ambiguousWide });
  }

  width(text: string): number {
    if (PRINTABLE_ASCII.test(text)) return text.length;
    return this.split(text).reduce((width, char) => width + this.charWidth(char), 0);
  }

  widest(texts: readonly string[]): number {
    return texts.reduce((widest, text) => Math.max(widest, this.width(text)), 0);
  }

  /** As much of the text as fits. */
  take(text: string, columns: number): string {
    let taken = '';
    for (const char of this.split(text)) {
      if ((columns -= this.charWidth(char)) < 0) break;
      taken += char;
    }
    return taken;
  }

  /** The text, ending in `ellipsis` if it had to be cut. */
  truncate(text: string, columns: number, ellipsis = '…'): string {
    if (this.width(text) <= columns) return text;
    if (columns <= 0) return '';
    return this.take(this.take(text, columns - this.width(ellipsis)) + ellipsis, columns);
  }

  padEnd(text: string, columns: number): string {
    return text + ' '.repeat(Math.max(0, columns - this.width(text)));
  }

  padStart(text: string, columns: number): string {
    return ' '.repeat(Math.max(0, columns - this.width(text))) + text;
  }

  /** Breaks text into lines: at spaces, between Chinese characters, and at its own line ends. */
  wrap(text: string, columns: number): string[] {
    const setting: Setting<string> = {
      advance: (char) => this.charWidth(char),
      canBreak,
      isSpace: (char) => char === ' ',
    };
    return text.split('\n').flatMap((paragraph) => {
      const lines = breakLines(this.split(paragraph), Math.max(2, columns), setting);
      return lines.length > 0 ? lines.map((chars) => chars.join('').trimEnd()) : '';
    });
  }
}

/** Whether a line may end between two characters. */
export function canBreak(before: string, after: string): boolean {
  if (CLOSING_PUNCTUATION.includes(after) || '（“「'.includes(before)) return false;
  return before === ' ' || after === ' ' || before >= '\u2e80' || after >= '\u2e80';
}

/** For text commands and board files, where ambiguous characters count as one column. */
export const narrowRuler = new Ruler(false);

/** Printable text for a place that has a single line. */
export const oneLine = (text: string): string => printable(text.replaceAll('\n', ' '));
