import { tidy } from './reading';

export type Line = { readonly number: number; readonly text: string };

/** A line that says something. */
export interface Item extends Line {
  /** Its number, bullet, `#` or label such as "Q:", which `text` is without. */
  readonly mark: string;
  /** Whether it had that label. */
  readonly asks: boolean;
  /** The number that the list gave it. */
  readonly count: number | undefined;
  readonly indent: number;
}

const HEADING = /^#{1,6}(?: |(?=\p{L})(?!Q ))/u;
const BULLET = /^(?:[-*+–—](?: |$)|[-*](?=[\p{L}(])(?!.*\*$)|[•·●○◦▪■□☐◆◇★☆‣・\uf0b7] ?)/u;
const NUMBER =
  /^(?:[(（[【][\d０-９]{1,4}[)）\]】][.、]?|[\d０-９]{1,4} ?(?:[、)）]|[.．:：](?![\d０-９]))|[①-⒛]|[一二三四五六七八九十]{1,3}、|第\d{1,4}[格条][:：、. ]) ?/;
const QUESTION_LABEL =
  /^(?:(?:Q|Question|问题?|题目?|谜面|谜语) ?(?:\d{1,4} ?(?:[:：、)）]|[.．](?!\d)|$)|[:：])|(?:Q|Question )\d{1,4} (?:[-–—] )?|Q[.)] |#Q |第[\d一二三四五六七八九十]{1,4}题[:：、. ]) ?/i;

export function linesOf(text: string): Line[] {
  return text.split(/\r\n|[\r\n\u2028]/).map((line, index) => ({ number: index + 1, text: line }));
}

export function itemsOf(lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  let [counted, countedBy] = [0, ''];
  for (const { number, text: typed } of lines) {
    let [text, mark] = [tidy(typed), ''];
    if (/^(?:[-=_*~—─═]{3,}|```\w*|)$/.test(text)) continue;
    const take = (pattern: RegExp): boolean => {
      const [found = ''] = pattern.exec(text) ?? [];
      [text, mark] = [text.slice(found.length), mark + found];
      return found !== '';
    };
    take(HEADING);
    // "3.10 push-ups" has a number of the list only after an item 2 that is written alike.
    const follows = countedBy === `${counted}.` && text.startsWith(`${counted + 1}.`);
    if (!take(follows ? /^\d+\. ?/ : NUMBER)) take(BULLET);
    if (mark) take(/^\[[ xX]\] ?/);
    const asks = take(QUESTION_LABEL);
    const count = Number(/\d+/.exec(mark.normalize('NFKC'))) || undefined;
    if (count) [counted, countedBy] = [count, mark];
    // "Question 1" may have a line to itself.
    const label = mark === '' && items.at(-1)?.asks && !items.at(-1)?.text && items.pop();
    const indent = typed.length - typed.trimStart().length;
    items.push({ mark, asks, count, indent, ...label, number, text });
  }
  return items;
}
