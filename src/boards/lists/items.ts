import { most } from './reading';

export interface Line {
  readonly number: number;
  readonly text: string;
}

/** A line that says something. */
export interface Item extends Line {
  /** Whether it had a number, a bullet or a label such as "Q:", which `text` is without. */
  readonly marked: boolean;
  /** Whether it had that label. */
  readonly asks: boolean;
  /** The number that the list gave it. */
  readonly count: number | undefined;
  readonly indented: boolean;
}

const BULLET =
  /^(?:[-*+–—]\s+(?:\[[ xX]\]\s*)?|[-*](?=\p{L})(?!.*\*$)|[•·●○◦▪■□☐◆◇★☆‣・\uf0b7]\s*)/u;
const NUMBER =
  /^(?:[(（[【][\d０-９]{1,4}[)）\]】][.、]?|[\d０-９]{1,4}\s?(?:[、)）]|[.．:：](?![\d０-９]))|[①-⒛]|[一二三四五六七八九十]{1,3}、|第\d{1,4}[格题条][:：、.\s])\s*/;
/** "3 Sing" and "3.10 push-ups" begin with a number of the list only if the lines count up. */
const LOOSE_NUMBER = /^(\d{1,4})(?:\s+-\s+|[.．:：,，]\s*|\s+)(?=\S)/;
const LEADING_DIGITS = /^\d{1,4}/;
const RULE = /^[-=_*~—─═]{3,}$/;
const QUESTION_LABEL =
  /^(?:(?:Q|Question|问题?|题目?|谜面|谜语)\s?(?:\d{1,4}\s?(?:[:：、)）]|[.．](?!\d)|$)|[:：](?=\s*\S))|(?:Q|Question )\d{1,4}\s+(?:[-–—]\s)?|Q[.)](?=\s)|第[\d一二三四五六七八九十]{1,4}题[:：、.\s])\s*/i;

export function linesOf(text: string): Line[] {
  return text.split(/\r\n|[\r\n\u2028]/).map((line, index) => ({ number: index + 1, text: line }));
}

/** A line without its number or bullet, unless that is all of it. */
export function unmarked(line: string): string {
  return line.replace(NUMBER.test(line) ? NUMBER : BULLET, '') || line;
}

export function itemsOf(lines: readonly Line[]): Item[] {
  const filled = lines
    .map(({ number, text }) => ({ number, text: text.trim(), indented: /^\s/.test(text) }))
    .filter(({ text }) => text !== '' && !RULE.test(text) && !/^```\w*$/.test(text));
  const numbers = filled.map(({ text }) => Number(LEADING_DIGITS.exec(text)?.[0]));
  const isInCount = (at: number): boolean =>
    numbers[at - 1] === numbers[at] - 1 || numbers[at + 1] === numbers[at] + 1;
  const countsUp = most([...numbers.keys()], isInCount);
  const items = filled.map((line, at): Item => {
    const loose = countsUp && isInCount(at) ? LOOSE_NUMBER.exec(line.text) : null;
    const mark = (NUMBER.exec(line.text) ?? loose ?? BULLET.exec(line.text))?.[0] ?? '';
    const label = QUESTION_LABEL.exec(line.text.slice(mark.length))?.[0] ?? '';
    const lead = mark + label;
    const digits = /\d+/.exec(lead.normalize('NFKC'))?.[0];
    return {
      ...line,
      text: line.text.slice(lead.length),
      marked: lead !== '',
      asks: label !== '' || /题/.test(mark),
      count: digits === undefined ? undefined : Number(digits),
    };
  });
  // "Question 1" may have a line to itself.
  const leadsOn = (at: number): boolean =>
    at >= 0 && items[at].asks && items[at].text === '' && items.at(at + 1)?.marked === false;
  return items.flatMap((item, at) => {
    if (leadsOn(at)) return [];
    return leadsOn(at - 1) ? { ...items[at - 1], number: item.number, text: item.text } : item;
  });
}
