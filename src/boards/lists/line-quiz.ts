import { withoutKey } from './answer-key';
import { ANSWER_LABEL, optionsIn } from './answer-marks';
import { endsAsQuestion, withBareAnswers } from './bare-answers';
import { plainEntry, withMarkedAnswer } from './entries';
import type { Item } from './items';
import { letterOf, splitOptions, type Asked } from './quiz';
import type { Reading } from './reading';

const LONE_A = /^[AＡ]\s*([:：.．)、])\s*(?=\S)/i;
const EMPTY_LABEL = /^(?:answer|ans|A|答案?|谜底)\s*[:：]$/i;

interface Found {
  readonly asked: Asked;
  /** The place of its last line. */
  readonly last: number;
}

/** Parts the questions that take several lines from the other lines. */
export function questionsIn(
  all: readonly Item[],
  reading: Reading,
): { quiz: Asked[]; rest: Item[] } {
  const { items, key } = withoutKey(all, reading);
  const quiz: Asked[] = [];
  const rest: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const found = questionAt(items, at, key.get(items[at]), reading);
    if (found) quiz.push(found.asked);
    else rest.push(items[at]);
    at = found?.last ?? at;
  }
  return withBareAnswers(quiz, rest, reading);
}

/** A question as a test paper has it: lettered options, if any, and then "Answer: B". */
function questionAt(
  items: readonly Item[],
  at: number,
  keyed: string | undefined,
  reading: Reading,
): Found | undefined {
  const head = items[at];
  if (head.text === '') return undefined;
  const more = goesOn(items, at) ? items[at + 1] : undefined;
  const question = more ? `${head.text} ${more.text}` : head.text;
  const isAsking = head.asks || endsAsQuestion(question);
  const { options, next } = optionsFrom(items, at + (more ? 2 : 1));
  const asked = { ...plainEntry(head.number, question), options };
  const found = (changes: Partial<Asked>, last: number): Found => {
    if (more) reading.doubt(more.number, 'questionGoesOn', more.text);
    return { asked: { ...asked, ...changes }, last };
  };
  if (keyed !== undefined) return found({ answer: keyed }, next - 1);
  const closing = items.at(next)?.text ?? '';
  const below = items.at(next + 1);
  if (ANSWER_LABEL.test(closing)) return found({ answer: closing }, next);
  if (EMPTY_LABEL.test(closing) && below?.marked === false)
    return found({ answer: below.text }, next + 1);
  if (options.length === 1) {
    const mark = LONE_A.exec(options[0]);
    const hasColon = /[:：]/.test(mark?.[1] ?? '');
    if (!mark || !(isAsking || hasColon) || optionsIn(`? ${options[0]}`)) return undefined;
    if (!head.asks && !(isAsking && hasColon))
      reading.doubt(items[next - 1].number, 'loneOption', options[0]);
    return found({ options: [], answer: options[0].slice(mark[0].length) }, next - 1);
  }
  if (options.length === 0) return undefined;
  if (/^A[:：]\s*\S/.test(closing) && letterOf(below?.text ?? '') !== 1)
    return found({ answer: closing.replace(LONE_A, '') }, next);
  return isAsking || withMarkedAnswer(asked) ? found({}, next - 1) : undefined;
}

/** Whether a line stands between "Q:" and its options or its answer. */
function goesOn(items: readonly Item[], at: number): boolean {
  const [head, second, third] = [items[at], items.at(at + 1), items.at(at + 2)];
  const isPart = (text: string): boolean =>
    letterOf(text) === 0 || ANSWER_LABEL.test(text) || EMPTY_LABEL.test(text);
  if (!head.asks || !second || !third || endsAsQuestion(head.text)) return false;
  return (
    !second.marked &&
    second.number === head.number + 1 &&
    !isPart(second.text) &&
    isPart(third.text)
  );
}

function optionsFrom(items: readonly Item[], from: number): { options: string[]; next: number } {
  const options: string[] = [];
  let next = from;
  for (; next < items.length && letterOf(items[next].text) === options.length; next++) {
    const parts = splitOptions(items[next].text);
    const areOptions = parts.every((part, index) => letterOf(part) === options.length + index);
    options.push(...(areOptions ? parts : [items[next].text]));
  }
  return { options, next };
}
