import type { Item } from './items';
import { ANSWER_LABEL, letterOf, partedAtLetters, WHY_LABEL, withMarks, type Entry } from './marks';
import { moveIn } from './moves';
import type { Reading } from './reading';
import { ListError } from './request';

/** Of a question with its options and labels. */
const MOST_LINES = 40;
const KEY_HEADING = /^【?(?:answers?(?: key)?|solutions|(?:参考|正确)?答案|谜底)】?(?:[:：] ?|$)/i;
/** After "Q:" on the same line. */
const OWN_ANSWER = / A[:：](?!.{1,200}B[:：]) ?| ?答[:：] ?/;
const NEXT_ANSWER = /(?:^|[ ,，;；])(\d{1,4})(?:[、)）]|[.．](?!\d)) ?/;
const ANSWER_RUN = /(\d{1,4})[-–—~～]\d{1,4}[ .:：、]{0,2}([A-J]+)/g;

const endsAsQuestion = ({ text }: Item): boolean => /[?？]["”]?$/.test(text);
const isBoxed = ({ mark }: Item): boolean => /\[[ x]\]/i.test(mark);
const mayAsk = (head: Item): boolean =>
  !isBoxed(head) &&
  (head.asks ||
    !!head.count ||
    (head.mark[0] === '#' ? /[?!.？！。]$/.test(head.text) : endsAsQuestion(head)));
const isLabelled = ({ text }: Item): boolean => ANSWER_LABEL.test(text) || WHY_LABEL.test(text);
const isGrading = ({ text, mark }: Item): boolean =>
  !mark && /^(?:我的答案|分值|得分|难度|知识点)[:：](?!.*正确答案)|^[\d.]+ ?分$/.test(text);
const isRunOn = (item: Item | undefined, above: Item): boolean =>
  item?.number === above.number + 1 && !item.mark && !isLabelled(item) && !endsAsQuestion(item);

/** Takes a closing "Answers" part off the items, and returns its answers by their numbers. */
export function takeKey(items: Item[], reading: Reading): Map<number | undefined, string> {
  const at = items.findLastIndex(({ text, count }) => !count && KEY_HEADING.test(text));
  const key = at < 1 ? [] : items.slice(at);
  const lines = key.map(({ count, text }) =>
    count ? `${count}. ${text}` : text.replace(KEY_HEADING, ''),
  );
  const spread = (_: string, first: string, letters: string): string =>
    [...letters].map((letter, at) => `${+first + at}. ${letter}`).join(' ');
  const [before, ...parts] = lines.join(' ').replace(ANSWER_RUN, spread).split(NEXT_ANSWER);
  if (before.trim() || parts[0] !== '1') return new Map();
  items.length = at;
  const pairs = parts.flatMap((part, i) => (i % 2 ? [] : [[+part, parts[i + 1].trim()] as const]));
  const counts = items.flatMap(({ count }) => count ?? []);
  if (String(counts) !== String(pairs.map(([count]) => count)))
    throw new ListError((words) => words.strayKey(key[0].number));
  for (const { number } of key) reading.note(number, 'answerKey');
  return new Map(pairs);
}

/** Leaves out what a marked test says of a pupil's answer. */
export function withoutGrades(items: Item[], reading: Reading): Item[] {
  for (const { number, text } of items.filter(isGrading)) reading.note(number, 'grading', text);
  return items.filter((item) => !isGrading(item));
}

/**
 * Leaves out the header of a printed page. It stands among options, is no wrapped part of one, since
 * it is the longer line, and comes again. Such a line that comes once can be anything.
 */
export function withoutPageHeaders(items: Item[], reading: Reading): Item[] {
  const key = ({ text }: Item): string => text.replace(/[\d ]/g, '');
  const strays = items.filter((item, at) => {
    const [above, below] = [items[at - 1], items.at(at + 1)];
    if (!above || !below || item.mark || item.indent || isLabelled(item)) return false;
    const goesOn = isLabelled(below) || letterOf(below.text) === letterOf(above.text) + 1;
    const isPlain = letterOf(item.text) < 0 && !endsAsQuestion(item);
    return letterOf(above.text) >= 0 && goesOn && isPlain && item.text.length > above.text.length;
  });
  const keys = new Set(strays.map(key));
  const headers = new Set(items.filter((item) => !item.mark && keys.has(key(item))));
  const all = [...headers].map(key);
  const lone = strays.find((item) => all.indexOf(key(item)) === all.lastIndexOf(key(item)));
  if (lone) throw new ListError((words) => words.amongOptions(lone.number));
  for (const { number, text } of headers) reading.note(number, 'pageHeader', text);
  return items.filter((item) => !headers.has(item));
}

/** The lines that lead on from a question's first to its options or a label. */
function restOfStem(head: Item, below: readonly Item[]): Item[] {
  const isPart = (item: Item): boolean => isLabelled(item) || isBoxed(item) || !letterOf(item.text);
  const begins = (item: Item): boolean =>
    !!item.mark || letterOf(item.text) === 1 || (!head.mark && endsAsQuestion(item));
  const end = mayAsk(head) ? below.findIndex((item) => isPart(item) || begins(item)) : 0;
  const goesOn =
    end > 0 && isPart(below[end]) && (head.mark || below[0].number === head.number + 1);
  return goesOn ? below.slice(0, end) : [];
}

/** The options that begin these lines: lettered ones, or else a list of which one is named or ticked. */
function optionsAt(head: Item, below: readonly Item[]): { text: string; lines: Item[] }[] {
  const lettered: ReturnType<typeof optionsAt> = [];
  // Under "#Q", a letter needs no point.
  const textOf = ({ text }: Item): string =>
    head.mark === '#Q ' ? text.replace(/^([A-J]) /, '$1. ') : text;
  const isNext = (line: Item): boolean => letterOf(textOf(line)) === lettered.length && !line.asks;
  const ends = (line: Item): boolean =>
    !!line.mark || isLabelled(line) || endsAsQuestion(line) || letterOf(line.text) >= 0;
  for (const [at, line] of below.entries()) {
    const last = lettered.at(-1);
    // An option may be wrapped, if another or the answer follows directly.
    const after = last && !ends(line) && below.slice(at + 1, at + 4).find(ends);
    if (isNext(line)) {
      // Where options have a line each, the D of "Franklin D. Roosevelt" begins none.
      const isWhole = letterOf(below[1]?.text) === 1 && /[a-z]{2}/.test(line.text);
      const parts = isWhole ? [textOf(line)] : partedAtLetters(textOf(line), lettered.length + 1);
      lettered.push(...parts.map((text) => ({ text, lines: [line] })));
    } else if (after && (isNext(after) || isLabelled(after)) && isRunOn(line, below[at - 1])) {
      last.text += ` ${line.text}`;
      last.lines.push(line);
    } else break;
  }
  if (lettered.length > 1 || !mayAsk(head)) return lettered.length > 1 ? lettered : [];
  const isListed = (item: Item, at: number): boolean =>
    /^[^#]/.test(item.mark) &&
    !(item.asks || isLabelled(item) || endsAsQuestion(item)) &&
    (item.count
      ? isBoxed(item) || item.count === at + 1
      : item.mark !== head.mark || item.indent > head.indent);
  const end = below.findIndex((item, at) => !isListed(item, at));
  const listed = end < 0 ? below : below.slice(0, end);
  const isTicked = listed.some(({ text, mark }) => /\[x\]|✓|✔|✅/i.test(mark + text));
  const isAnswered = isTicked || ANSWER_LABEL.test(below[listed.length]?.text ?? '');
  return listed.length > 1 && isAnswered
    ? listed.map((line) => ({ text: line.text, lines: [line] }))
    : [];
}

/** The question that begins at a line and how many it has, if the next are labelled as its parts. */
export function questionAt(items: Item[], at: number, reading: Reading, keyed?: string): Found {
  const head = items[at];
  const below = items.slice(at + 1, at + MOST_LINES);
  const { length } = below;
  const isOption = !head.count && letterOf(head.text) > 0 && letterOf(below[0]?.text) !== 0;
  if (head.text === '' || isLabelled(head) || isOption) return undefined;
  const take = (label: RegExp): string | undefined => {
    if (!label.test(below[0]?.text ?? '')) return undefined;
    const text = below.shift()?.text.replace(label, '');
    return text || take(label) || (below[0]?.mark === '' ? below.shift()?.text : undefined);
  };
  const stem = [head, ...below.splice(0, restOfStem(head, below).length)];
  let answer = keyed ?? take(ANSWER_LABEL);
  const options = optionsAt(head, below);
  below.splice(0, new Set(options.flatMap(({ lines }) => lines)).size);
  // With no "B" after it, "A:" is no option.
  if (letterOf(below[1]?.text) !== 1) answer ??= take(head.asks ? /^A ?[:：.)] ?/ : /^A ?[:：] ?/);
  answer ??= take(ANSWER_LABEL);
  let explanation = take(WHY_LABEL);
  // Below a numbered question, it lasts until a blank line or a mark.
  while (explanation && head.count && isRunOn(below[0], items[at + length - below.length]))
    explanation += `\n${below.shift()?.text}`;
  answer ??= take(ANSWER_LABEL);
  const ticks = [...options.keys()].filter((i) => /^\* ?$|\[x\]/i.test(options[i].lines[0].mark));
  const text = stem.map((line) => line.text).join('\n');
  const entry = withMarks({
    row: head.number,
    text: head.asks && !answer ? text.replace(OWN_ANSWER, '\nAnswer: ') : text,
    options: options.map(({ text }) => text),
    answers: answer ? [answer] : [],
    right: !answer && ticks.length > 0 && ticks.length < options.length ? ticks : undefined,
    explanation,
  });
  const isAsking = head.asks || stem.some(endsAsQuestion);
  if (entry.answers?.[0] || entry.right || (options.length > 0 && (isAsking || head.count))) {
    for (const line of [stem, ...options.map(({ lines }) => lines)].flatMap((own) => own.slice(1)))
      reading.note(line.number, 'continued', line.text);
    return { entry, lines: 1 + length - below.length };
  }
  // In what its owner calls a quiz, what follows the question mark may have the next line.
  const next = reading.request.as === 'quiz' && isAsking && items.at(at + 1);
  if (!next || next.asks || next.count || /[?？#]/.test(next.mark + next.text)) return undefined;
  const answered = { row: head.number, text: head.text, answers: [next.text] };
  return moveIn(next.text) ? undefined : { entry: answered, lines: 2 };
}

type Found = { readonly entry: Entry; readonly lines: number } | undefined;
