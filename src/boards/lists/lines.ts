import { addCards } from './cards';
import { itemsOf, type Item, type Line } from './items';
import { questionAt, takeKey, withoutGrades, withoutPageHeaders } from './line-quiz';
import { ANSWER_LABEL, WHY_LABEL, type Entry } from './marks';
import { moveIn } from './moves';
import { deckNamed, isBareName } from './names';
import { most, type Reading } from './reading';
import type { Note } from './remarks';
import { Unclear } from './request';

const BRACKETED = /^(?:【([^】]+)】|\[([^\]]+)\]|={2,}([^=]+)={2,})$/u;
const FIELD =
  /(?:(?:team |your )?name|date|class|score|姓名|班级|学号|日期|得分)[ :：_＿.…/,，]+/gi;
const SECTION =
  /^(?:(?:round|part|section) \w{1,5}|第.{1,3}(?:部分|[轮关节]))(?:$| ?[-–—:：.、(（]| \p{Script=Han})|^(?:[一二三四五六七八九十]{1,3}[、.．] ?)?\p{Script=Han}{2,6}题[。：:]? ?(?:[(（].*)?$/iu;

type Part = Item | Entry;
const isListed = (part: Part | undefined): boolean => !!part && ('row' in part || !!part.mark);

/** What a text is, if it is one of those that a worksheet has around its questions. */
export function worksheetPart(text: string): Note | undefined {
  if (WHY_LABEL.test(text) || ANSWER_LABEL.test(text)) return 'strayLabel';
  if (text === '' || text.length > 160 || /[?？]/.test(text)) return undefined;
  return text.replace(FIELD, '') === '' ? 'fields' : SECTION.test(text) ? 'section' : undefined;
}

/**
 * Reads a task from each line, apart from headings and the labelled parts of a question.
 * With `hasProse`, as in Markdown, the lines beside a list are no cards.
 */
export function readLines(lines: readonly Line[], reading: Reading, hasProse = false): void {
  const { as } = reading.request;
  const all = itemsOf(lines);
  const items = as === 'tasks' ? all : withoutPageHeaders(withoutGrades(all, reading), reading);
  const key = as === 'tasks' ? undefined : takeKey(items, reading);
  const parts: Part[] = [];
  for (let at = 0; at < items.length;) {
    const found = key && questionAt(items, at, reading, key.get(items[at].count));
    parts.push(found?.entry ?? items[at]);
    at += found?.lines ?? 1;
  }
  const hasQuestions = parts.some((part) => 'row' in part);
  const hasList = parts.some((part) => 'row' in part || /^[^#]/.test(part.mark));
  const titles = titleLines(parts);
  const filled = new Set(items.map(({ number }) => number));
  const isApart = (from: number, count: number): boolean =>
    items.length > count && !filled.has(from - 1) && !filled.has(from + count);
  const entries: Entry[] = [];
  let [deck, lead] = [reading.deck, ''];
  let open: { entry: Entry; line: number; isHeading: boolean } | undefined;
  const read = (item: Item, at: number): Note | undefined => {
    const { number, text, mark } = item;
    const aside = hasQuestions && !item.count && worksheetPart(text);
    const heading = at < titles ? text : headingIn(item, parts.at(at + 1));
    if (aside) return aside;
    if (heading !== undefined) {
      [deck, open] = [deckNamed(heading) ?? deck, undefined];
      // "Never have I ever…" begins each of the lines below it.
      lead = /(?:…|\.{3})$/.test(heading) ? heading.replace(/ ?[….]+$/, ' ') : '';
      if (lead) return 'lead';
      if (!isBareName(heading)) reading.title ??= heading;
      return isBareName(heading) ? 'header' : 'heading';
    }
    const goesOn = item.indent > 0 || hasProse || /[?？]$/.test(open?.entry.text ?? '');
    // A numbered heading that asks has the rest of its task in the bullets below it.
    const isRest = open?.isHeading && /^[-*+]/.test(mark);
    if (open && (isRest || (!mark && goesOn && open.line === number - 1)) && !moveIn(text)) {
      [open.entry.text, open.line] = [`${open.entry.text} ${text}`, number];
      return 'continued';
    }
    if (text === '' || (!mark && hasProse && hasList)) return text ? 'prose' : 'onlyNumber';
    const [, label = '', rest] = /^([^:：]{2,6})[:：] ?(.+)/s.exec(text) ?? [];
    const own = deckNamed(label);
    const whole = lead && mark[0] !== '#' ? lead + text.replace(/^[….]+ ?/, '') : text;
    entries.push({ row: number, text: own ? rest : whole, deck: own ?? deck });
    // Blank lines round a question and the next line hold them together, as a bullet would.
    const isPair = isApart(number, 2) && !/[?？]$/.test(parts[at + 1]?.text ?? '?');
    const [entry, isHeading] = [entries[entries.length - 1], /^#.*\d/.test(mark)];
    open = mark || isPair ? { entry, line: number, isHeading } : undefined;
    return mark && / \d{1,3}(?:、|[.．] ?)\p{L}/u.test(text) ? 'severalInOne' : undefined;
  };
  for (const [at, part] of parts.entries()) {
    const note = 'row' in part ? void entries.push(part) : read(part, at);
    if (note && 'number' in part) reading.note(part.number, note, part.text);
  }
  const offering = entries.filter(({ options }) => options?.length);
  if (!as && offering[0] && !entries.some(({ answers, right }) => answers?.[0] ?? right))
    throw new Unclear((words) => words.unmarked(offering[0].row));
  addCards(entries, reading, { ways: ['letter', 'text', 'from1'], stated: 'letter' });
}

/** The lines down to a header near the top, or a lone one that is no sentence above a marked list. */
function titleLines([first, ...rest]: readonly Part[]): number {
  if (!first || isListed(first)) return 0;
  const top = [first, ...rest.slice(0, 3)];
  const header = top.findIndex((part) => isListed(part) || isBareName(part.text));
  if (header >= 0 && !isListed(top[header]) && !deckNamed(top[header].text)) return header + 1;
  const others = rest.filter((part) => 'row' in part || !(part.indent || worksheetPart(part.text)));
  const leads = others.length > 1 && isListed(others[0]) && most(others, isListed);
  return Number(leads && !/[?？!！.。]$/.test(first.text) && !moveIn(first.text));
}

function headingIn({ text, mark, asks }: Item, next: Part | undefined): string | undefined {
  const bare = text.replace(/[:：]$/, '');
  // "一、真心话" above "1、…". Among its like, it is one task of the list.
  if (/^\p{L}+、/u.test(mark) && next && 'count' in next && next.count && deckNamed(bare))
    return bare;
  if (mark || moveIn(text))
    return mark[0] === '#' && !asks && !/[?？]$/.test(text) ? bare : undefined;
  const isLabel = (bare !== text && isListed(next)) || (isBareName(bare) && deckNamed(bare));
  return isLabel ? bare : BRACKETED.exec(text)?.slice(1).join('').trim();
}
