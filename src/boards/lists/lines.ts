import { isHeader } from './columns';
import { addEntries, plainEntry, withMarkedAnswer } from './entries';
import { itemsOf, type Item, type Line } from './items';
import { questionsIn } from './line-quiz';
import { moveIn } from './moves';
import type { Asked } from './quiz';
import { most, Reading } from './reading';
import { worksheetParts } from './worksheet';

const HEADING =
  /^(?:#{1,6}\s+(.+)|#{1,6}(\p{L}.*)|【([^】]+)】|\[([^\]]+)\]|\*\*([^*]+)\*\*|={2,}([^=]+)={2,})$/u;
const NEXT_ITEM = /\s\d{1,3}(?:、|[.．]\s?)\p{L}/u;

/** Reads a task from each line, apart from headings and the parts of a question. */
export function readLines(lines: readonly Line[], reading: Reading): void {
  const parts = worksheetParts(lines);
  const others = lines.filter((line) => !parts.has(line));
  if (parts.size === 0 || !(reading.isQuiz || makesQuiz(others, [...parts.keys()])))
    return readItems(itemsOf(lines), reading);
  reading.isCalledQuiz = true;
  readItems(itemsOf(others), reading);
  for (const [{ number, text }, part] of parts)
    reading.remark(({ lists }) => lists.leftOut(number, lists.parts[part], text.trim()));
}

/** Among tasks, "Round 1: sing" is one of them, so only a trial can tell what such a line is. */
function makesQuiz(lines: readonly Line[], parts: readonly Line[]): boolean {
  const trial = new Reading();
  for (const { text } of parts) trial.called(text);
  readItems(itemsOf(lines), trial);
  return trial.isQuiz;
}

function readItems(items: readonly Item[], reading: Reading): void {
  const { quiz, rest } = questionsIn(items, reading);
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
    const leadsQuiz =
      isFirst && quiz.length > 1 && rest.length === 1 && items[1].number > item.number + 1;
    const leadsMarks = isFirst && (isMarked || leadsQuiz || (quiz.length > 0 && items[1].marked));
    const opensPart =
      isMarked && at > 0 && next?.marked && !isSpaced && item.number > rest[at - 1].number + 1;
    const heading = headingOf(item, next, standsApart || leadsMarks || opensPart === true);
    if (isFirst && !item.marked && isHeader([item.text])) {
      reading.header(item.number, [item.text]);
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
      else plain.push({ ...plainEntry(item.number, text), labelled: item.asks });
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
  if (withMarkedAnswer(plainEntry(item.number, item.text))) return undefined;
  const introduces = next !== undefined && /[:：]$/.test(item.text);
  return byPlace || introduces ? item.text.replace(/[:：]$/, '') : undefined;
}
