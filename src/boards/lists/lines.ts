import { ANSWER_LABEL } from './answer-marks';
import { isHeader } from './columns';
import { addEntries, plainEntry, withMarkedAnswer } from './entries';
import { moveIn } from './moves';
import { letterOf, splitOptions, type Asked } from './quiz';
import { most, type Reading } from './reading';

export interface Line {
  readonly number: number;
  readonly text: string;
}

interface Item extends Line {
  /** Whether it had a number or a bullet, which `text` is without. */
  readonly marked: boolean;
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
const HEADING =
  /^(?:#{1,6}\s+(.+)|#{1,6}(\p{L}.*)|【([^】]+)】|\[([^\]]+)\]|\*\*([^*]+)\*\*|={2,}([^=]+)={2,})$/u;
const NEXT_ITEM = /\s\d{1,3}(?:、|[.．]\s?)\p{L}/u;

export function linesOf(text: string): Line[] {
  return text.split(/\r\n|[\r\n\u2028]/).map((line, index) => ({ number: index + 1, text: line }));
}

/** A line without its number or bullet, unless that is all of it. */
export function unmarked(line: string): string {
  return line.replace(NUMBER.test(line) ? NUMBER : BULLET, '') || line;
}

/** Reads a task from each line, apart from headings and the parts of a question. */
export function readLines(lines: readonly Line[], reading: Reading): void {
  const items = itemsOf(lines);
  const quiz: Asked[] = [];
  const rest: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const found = questionAt(items, at);
    if (found) quiz.push(found.asked);
    else rest.push(items[at]);
    at = found?.last ?? at;
  }
  const isMarked =
    most(rest.slice(1), ({ marked }) => marked) ||
    (rest.filter(({ marked }) => marked).length > 1 &&
      most(rest, (item) => item.marked || item.indented || HEADING.test(item.text)));
  const isSpaced = most(
    rest.slice(2).map((item, at) => item.number - rest[at + 1].number),
    (gap) => gap > 1,
  );
  const plain: Asked[] = [];
  for (let at = 0; at < rest.length; at++) {
    const item = rest[at];
    const next = rest.at(at + 1);
    const isFirst = item === items[0] && items.length > 1;
    const standsApart =
      isFirst && rest.length > 2 && !isSpaced && items[1].number > item.number + 1;
    const leadsMarks = isFirst ? isMarked || (quiz.length > 0 && items[1].marked) : false;
    const opensPart =
      isMarked && at > 0 && next?.marked && !isSpaced && item.number > rest[at - 1].number + 1;
    const heading = headingOf(item, next, standsApart || leadsMarks || opensPart === true);
    if (isFirst && !item.marked && isHeader([item.text])) {
      reading.remark(({ lists }) => lists.header(item.number, [item.text]));
    } else if (heading !== undefined) reading.heading(item.number, heading);
    else {
      let { text } = item;
      while (item.marked && continues(rest[at], rest.at(at + 1))) {
        text += ` ${rest[++at].text}`;
        reading.doubt(rest[at].number, 'continued', rest[at].text);
      }
      if (isMarked && !item.marked) reading.doubt(item.number, 'unmarked', text);
      if (item.marked && NEXT_ITEM.test(text)) reading.doubt(item.number, 'severalInOne', text);
      if (text === '') reading.doubt(item.number, 'onlyNumber');
      else plain.push(plainEntry(item.number, text));
    }
  }
  addEntries([...plain, ...quiz], reading);
}

function continues(item: Item, next: Item | undefined): boolean {
  return next !== undefined && next.indented && !next.marked && next.number === item.number + 1;
}

function headingOf(item: Item, next: Item | undefined, byPlace: boolean): string | undefined {
  if (item.marked || moveIn(item.text)) return undefined;
  const named = HEADING.exec(item.text)?.slice(1).join('').trim();
  if (named) return named;
  const introduces = next !== undefined && /[:：]$/.test(item.text);
  return byPlace || introduces ? item.text.replace(/[:：]$/, '') : undefined;
}

function itemsOf(lines: readonly Line[]): Item[] {
  const filled = lines
    .map(({ number, text }) => ({ number, text: text.trim(), indented: /^\s/.test(text) }))
    .filter(({ text }) => text !== '' && !RULE.test(text) && !/^```\w*$/.test(text));
  const numbers = filled.map(({ text }) => Number(LEADING_DIGITS.exec(text)?.[0]));
  const isInCount = (at: number): boolean =>
    numbers[at - 1] === numbers[at] - 1 || numbers[at + 1] === numbers[at] + 1;
  const countsUp = most([...numbers.keys()], isInCount);
  return filled.map((line, at) => {
    const loose = countsUp && isInCount(at) ? LOOSE_NUMBER.exec(line.text) : null;
    const mark = (NUMBER.exec(line.text) ?? loose ?? BULLET.exec(line.text))?.[0] ?? '';
    return { ...line, text: line.text.slice(mark.length), marked: mark !== '' };
  });
}

/** A question as a test paper has it: lettered options, if any, and then "Answer: B". */
function questionAt(
  items: readonly Item[],
  at: number,
): { asked: Asked; last: number } | undefined {
  const options: string[] = [];
  let last = at + 1;
  for (; last < items.length && letterOf(items[last].text) === options.length; last++) {
    const parts = splitOptions(items[last].text);
    const areOptions = parts.every((part, index) => letterOf(part) === options.length + index);
    options.push(...(areOptions ? parts : [items[last].text]));
  }
  const closing = items.at(last)?.text ?? '';
  const { number: row, text: question } = items[at];
  if (question === '') return undefined;
  const asked = { row, question, options, answer: '' };
  if (ANSWER_LABEL.test(closing)) return { asked: { ...asked, answer: closing }, last };
  return options.length > 1 && withMarkedAnswer(asked) ? { asked, last: last - 1 } : undefined;
}
