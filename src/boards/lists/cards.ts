import { LIMITS } from '../format/limits';
import { needsOrder, verdictOf } from '../format/option-order';
import { spelling } from '../format/option-spelling';
import { bareOptions, hasLetters, isTask, markRight, offers, type Naming } from './answers';
import type { Entry } from './marks';
import { moveIn } from './moves';
import { LIST_LIMITS, most, tooLong, type Question, type Reading } from './reading';
import { shortened } from './remarks';
import { Unclear } from './request';

/** Up to the last question mark, with the end of a quotation that it stands in, or an equals sign. */
const ASKED = /^.*[?？](?:[”’」』》)）]|["'](?![^"']*["']$))?|^[^=]*=/s;

/** What follows that in a task, without brackets or a dash. */
function tailOf(entry: Entry): { text: string; answers: string[] } | undefined {
  const { text } = entry;
  const end = ASKED.exec(text)?.[0].length ?? 0;
  const rest = text.slice(end).replace(/^\s?(?:[—–→,，;；|:：]+|-+>? |=>?)? ?/, '');
  if (end === 0 || !isTask(entry) || !/^(?!.*\n).*[\p{L}\p{N}]/u.test(rest)) return undefined;
  const answer = /^[(（[【]([^()（）]+)[)）\]】][.。]?$/.exec(rest)?.[1] ?? rest;
  return { text: text.slice(0, end), answers: [answer] };
}

/** Makes a list's entries into its cards. */
export function addCards(typed: Entry[], reading: Reading, naming: Naming = { ways: [] }): void {
  const { as, columns } = reading.request;
  if (typed.length > LIST_LIMITS.entries) throw tooLong();
  // Words after a question mark may be its answer or a remark, which only the owner knows.
  const mayAnswer = (it: Entry) => !/^(?:truth|dare)s$/.test(it.deck ?? reading.deck) && tailOf(it);
  if (!as && !columns && typed.length > 1 && most(typed, mayAnswer)) {
    const [{ row, text }] = typed.filter(mayAnswer);
    throw new Unclear((words) => words.tails(row, shortened(text)));
  }
  const entries = typed.map((entry) => ({ ...entry, ...(as === 'quiz' && tailOf(entry)) }));
  markRight(entries, naming, reading);
  const isQuiz = as === 'quiz' || !most(entries, isTask);
  const questions = entries.filter((entry) => !isTask(entry));
  const isLettered = most(questions, offers);
  for (const entry of entries) {
    const { row, text, explanation, deck } = entry;
    const card = isTask(entry) ? text : questionOf(entry, isLettered, reading);
    if (card === text && (isQuiz ? !moveIn(text) : !as && mayAnswer(entry)))
      reading.note(row, 'shownWhole', text);
    if (typeof card === 'object' && card.answer && explanation) card.explanation = explanation;
    if (card) reading.add(row, card, deck);
  }
}

/** In a quiz with options, a bare letter is no answer to a question that has lost its own. */
function questionOf(entry: Entry, isLettered: boolean, reading: Reading): Question | undefined {
  const { row, text: question, right } = entry;
  const bare = bareOptions(entry);
  const answer = entry.answers?.join(' / ') ?? '';
  const kept = new Map(bare.filter(Boolean).map((option) => [spelling(option), option]));
  const options = [...kept.values()];
  if (options.length === 0 && !(isLettered && /^[A-H]$/.test(answer))) {
    const verdict = verdictOf(answer);
    if (verdict === undefined) return { question, answer };
    const both = /\p{Script=Han}/u.test(question + answer) ? ['对', '错'] : ['True', 'False'];
    return { question, options: both, answer: both[Number(!verdict)] };
  }
  if (!right && answer) return void reading.note(row, 'strayAnswer', `${question} → ${answer}`);
  const rights = [...new Set(right?.map((at) => kept.get(spelling(bare[at])) ?? ''))];
  if (right && options.length >= 2 && options.length <= LIMITS.options) {
    if (options.length < bare.filter(Boolean).length) reading.note(row, 'twinOptions', question);
    const card = { question, options, answer: rights.length > 1 ? rights : rights[0] };
    const isInOrder = needsOrder(options, entry.explanation) || hasLetters({ options });
    return isInOrder ? { ...card, keepOrder: true } : card;
  }
  // People can still judge what the game cannot. A lone option is the answer, and is not shown.
  reading.note(row, right ? 'optionCount' : 'noAnswer', question);
  if (options.length === 1) return { question, answer: options[0] };
  const listed = options.map((option, at) => `${String.fromCharCode(65 + at)}. ${option}`);
  const whole = [question, ...listed].join('\n');
  return { question: whole, ...(right && { answer: rights.join(', ') }) };
}
