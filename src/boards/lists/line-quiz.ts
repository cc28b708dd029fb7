import type { Item } from './items';
import { ANSWER_LABEL, letterOf, partedAtLetters, WHY_LABEL, withMarks, type Entry } from './marks';
import { moveIn } from './moves';
import type { Reading } from './reading';
import { ListError } from './request';

/** A line, or a question with the line that it begins on. */
export type Part = Item & Partial<Entry>;

/** Of a question with its options and labels. */
const MOST_LINES = 40;
const KEY_HEADING = /^【?(?:answers?(?: key)?|solutions|(?:参考|正确)?答案|谜底)】?(?:[:：] ?|$)/i;
/** After "Q:" on the same line. */
const OWN_ANSWER = / A[:：](?!.{1,200}B[:：]) ?| ?答[:：] ?/;
/** What a marked test says of a pupil's answer. */
const GRADE = /^(?:我的答案|分值|(?:本题)?得分|难度|知识点)[:：](?!.*正确答案)|^[\d.]+ ?分$/;
const SIGN_OF_QUIZ = /\[x\]|^A ?[:：]|(?<![a-z])[bＢ][.．、:：)）]/i;
const NEXT_ANSWER = /(?:^|[ ,，;；])(\d{1,4})(?:[、)）]|[.．](?!\d)) ?/;
const ANSWER_RUN = /(\d{1,4})[-–—~～]\d{1,4}[ .:：、]{0,2}([A-J]+)/g;

const endsAsQuestion = ({ text }: Item): boolean => /[?？]["”]?$/m.test(text);
const isBoxed = ({ mark }: Item): boolean => /\[[ x]\]/i.test(mark);
const mayAsk = (head: Item): boolean =>
  !isBoxed(head) &&
  (head.asks ||
    !!head.count ||
    (head.mark[0] === '#' ? /[?!.？！。]$/m.test(head.text) : endsAsQuestion(head)));
const isLabelled = ({ text }: Item): boolean => ANSWER_LABEL.test(text) || WHY_LABEL.test(text);
const isOption = (item: Item): boolean => !item.count && !item.asks && letterOf(item.text) >= 0;
const isRunOn = (it?: Item) => it?.follows && !it.mark && !isLabelled(it) && !endsAsQuestion(it);

/** Takes a closing "Answers" part off the items, and returns its answers by their numbers. */
function takeKey(items: Item[], reading: Reading): Map<number | undefined, string> {
  const at = items.findLastIndex(({ text, count }) => !count && KEY_HEADING.test(text));
  const key = at < 1 ? [] : items.slice(at);
  const counted = ({ count, text }: Item): string => (count ? `${count}. ${text}` : text);
  const all = key.map((item) => counted(item).replace(KEY_HEADING, '')).join(' ');
  const spread = (_: string, first: string, letters: string): string =>
    [...letters].map((letter, at) => `${+first + at}. ${letter}`).join(' ');
  const [before, ...parts] = all.replace(ANSWER_RUN, spread).split(NEXT_ANSWER);
  if (before.trim() || parts[0] !== '1') return new Map();
  items.length = at;
  const pairs = parts.flatMap((part, i) => (i % 2 ? [] : [[+part, parts[i + 1].trim()] as const]));
  const counts = items.flatMap(({ count }) => count ?? []);
  if (String(counts) !== String(pairs.map(([count]) => count)))
    throw new ListError((words) => words.strayKey(key[0].number));
  for (const { number } of key) reading.note(number, 'answerKey');
  return new Map(pairs);
}

/** Whether plain lines lead on from a question's first to its options or a label. */
function isStem(head: Item, below: readonly Item[]): boolean {
  if (!mayAsk(head) || isLabelled(head) || isOption(head)) return false;
  const isPart = (item: Item): boolean => isLabelled(item) || isBoxed(item) || !letterOf(item.text);
  const begins = (item: Item) =>
    item.mark || letterOf(item.text) === 1 || (!head.mark && endsAsQuestion(item));
  const end = head.mark || below[0].follows ? below.findIndex((it) => isPart(it) || begins(it)) : 0;
  const isProof = (item: Item) => isLabelled(item) || SIGN_OF_QUIZ.test(item.mark + item.text);
  return end > 0 && isPart(below[end]) && (head.asks || below.some(isProof));
}

/** Whether a few plain lines lead on from an option to another, or from a later one to a label. */
function isAmongOptions(above: Item, below: readonly Item[]): boolean {
  const ends = (it: Item) => it.mark || isLabelled(it) || endsAsQuestion(it) || isOption(it);
  const next = isOption(above) && !ends(below[0]) && below.slice(0, 4).find(ends);
  const letter = letterOf(above.text);
  return !!next && (isLabelled(next) ? letter > 0 : letterOf(next.text) > letter);
}

/** Joins the wrapped lines of a question or an option to it. */
function unwrapped(items: readonly Item[], reading: Reading): Item[] {
  const whole = items.slice(0, 1);
  for (const [at, item] of items.slice(1).entries()) {
    const [above, below] = [whole[whole.length - 1], items.slice(at + 1, at + MOST_LINES)];
    const isGrade = !item.mark && GRADE.test(item.text);
    const isAmong = !isGrade && isAmongOptions(above, below);
    // An option's wrapped line is indented, or shorter than the one that it goes on from.
    if (isAmong && !item.indent && item.text.length > above.text.length)
      throw new ListError((words) => words.amongOptions(item.number));
    if (isGrade) reading.note(item.number, 'grading', item.text);
    else if (isAmong ? item.follows : isStem(above, below)) {
      above.text += (isAmong ? ' ' : '\n') + item.text;
      reading.note(item.number, 'continued', item.text);
    } else whole.push(item);
  }
  return whole;
}

/** The lettered options that begin these lines, each with the line that it stands on. */
function letteredAt(head: Item, below: readonly Item[]): Item[] {
  const options: Item[] = [];
  for (const line of below) {
    // Under "#Q", a letter needs no point.
    const text = head.mark === '#Q ' ? line.text.replace(/^([A-J]) /, '$1. ') : line.text;
    if (letterOf(text) !== options.length || line.asks) break;
    // Where options have a line each, the D of "Franklin D. Roosevelt" begins none.
    const isWhole = letterOf(below[1]?.text) === 1 && /[a-z]{2}/.test(text);
    const parts = isWhole ? [text] : partedAtLetters(text, options.length + 1);
    options.push(...parts.map((part) => ({ ...line, text: part })));
  }
  return options;
}

/** The list of its own that stands below a line. */
function listAt(head: Item, below: readonly Item[]): Item[] {
  const isListed = (item: Item, at: number): boolean =>
    /^[^#]/.test(item.mark) &&
    !(item.asks || isLabelled(item) || endsAsQuestion(item)) &&
    (item.count
      ? isBoxed(item) || item.count === at + 1
      : item.mark !== head.mark || item.indent > head.indent);
  const end = below.findIndex((item, at) => !isListed(item, at));
  return below.slice(0, end < 0 ? undefined : end);
}

/** The question that begins at a line and where it ends, if the next are labelled as its parts. */
function questionAt(items: Item[], at: number, reading: Reading, keyed?: string) {
  const head = items[at];
  let end = at + 1;
  const textAt = (place: number): string => items.at(place)?.text ?? '';
  const isStray = (letterOf(head.text) > 0 || /^A\)/.test(head.text)) && letterOf(textAt(end));
  if (head.text === '' || isLabelled(head) || (isStray && !head.count)) return undefined;
  const take = (label: RegExp): string | undefined =>
    label.test(textAt(end)) ? textAt(end++).replace(label, '') : undefined;
  let answer = keyed ?? take(ANSWER_LABEL);
  const below = items.slice(end, end + MOST_LINES);
  const [lettered, listed] = [letteredAt(head, below), mayAsk(head) ? listAt(head, below) : []];
  const isTicked = listed.some(({ text, mark }) => /\[x\]|✓|✔|✅/i.test(mark + text));
  const isAnswered = listed[1] && (isTicked || ANSWER_LABEL.test(textAt(end + listed.length)));
  const options = lettered[1] ? lettered : isAnswered ? listed : [];
  end += new Set(options.map(({ number }) => number)).size;
  // With no "B" after it, "A:" is no option.
  if (letterOf(textAt(end + 1)) !== 1) answer ||= take(head.asks ? /^A ?[:：.)] ?/ : /^A ?[:：] ?/);
  answer ||= take(ANSWER_LABEL);
  let explanation = take(WHY_LABEL);
  // Below a numbered question, it lasts until a blank line or a mark.
  while (explanation && head.count && isRunOn(items.at(end))) explanation += `\n${textAt(end++)}`;
  answer ||= take(ANSWER_LABEL);
  const ticks = [...options.keys()].filter((i) => /^\* ?$|\[x\]/i.test(options[i].mark));
  const entry = withMarks({
    row: head.number,
    text: head.asks && !answer ? head.text.replace(OWN_ANSWER, '\nAnswer: ') : head.text,
    options: options.map(({ text }) => text),
    answers: answer ? [answer] : [],
    right: !answer && ticks.length > 0 && ticks.length < options.length ? ticks : undefined,
    explanation,
  });
  const last = options.at(-1)?.text ?? '';
  const isAsking = head.asks || endsAsQuestion(head);
  if (entry.answers?.[0] || entry.right || (last && (isAsking || head.count))) {
    if (partedAtLetters(last, options.length)[1]) reading.note(head.number, 'joinedOptions', last);
    return { part: { ...head, ...entry }, end };
  }
  // In what its owner calls a quiz, what follows the question mark may have the next line.
  const next = reading.request.as === 'quiz' && isAsking && items.at(at + 1);
  if (!next || next.asks || next.count || /[?？#]/.test(next.mark + next.text)) return undefined;
  if (moveIn(next.text) || listed[1]) return undefined;
  return { part: { ...head, row: head.number, answers: [next.text] }, end: at + 2 };
}

/** The same lines, with each question's made one. */
export function withQuestions(typed: Item[], reading: Reading): Part[] {
  const key = takeKey(typed, reading);
  const [items, parts] = [unwrapped(typed, reading), [] as Part[]];
  for (let at = 0; at < items.length;) {
    const found = questionAt(items, at, reading, key.get(items[at].count));
    parts.push(found?.part ?? items[at]);
    at = found?.end ?? at + 1;
  }
  return parts;
}
