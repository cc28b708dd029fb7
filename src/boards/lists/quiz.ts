import { LIMITS } from '../format/limits';
import type { Reading } from './reading';

/** A question as it was typed. An empty option keeps its place, since letters count it. */
export interface Asked {
  readonly row: number;
  readonly question: string;
  readonly options: readonly string[];
  readonly answer: string;
  /** Whether its owner called it a question, as with "Q:". */
  readonly labelled?: boolean;
}

const LETTERS = 'ABCDEFGH';
const LETTERED = /^[(（]?([A-HＡ-Ｈ])\s*[.．、:：)）]\s*(?=\S)/i;

const plain = (text: string): string => text.normalize('NFKC').trim();
const letterIndex = (letter: string): number => LETTERS.indexOf(plain(letter).toUpperCase());

/** The place that a text's own letter gives it, as in "B. Paris"; -1 without one. */
export function letterOf(text: string): number {
  const letter = LETTERED.exec(text)?.[1];
  return letter ? letterIndex(letter) : -1;
}

/** Options are shown shuffled, so their letters must go. */
function withoutLetters(options: readonly string[]): readonly string[] {
  const isLettered = options.every((option, at) => option === '' || letterOf(option) === at);
  return isLettered ? options.map((option) => option.replace(LETTERED, '')) : options;
}

/** Several options that share a cell or a line. */
export function splitOptions(text: string): string[] {
  const next = /^[(（]?[a-h][.)）]/.test(text) ? 'b-h' : 'B-H';
  const lettered = text.split(new RegExp(`[\\s;；,，|](?=[(（]?[${next}][.．、:：)）])`));
  const separator = [/\n/, /\|/, /[;；]/, /、/, /[,，]/, /\//].find((each) => each.test(text));
  const parts = lettered.length > 1 || !separator ? lettered : text.split(separator);
  return parts.map((part) => part.trim().replace(/[;；,，|]$/, ''));
}

type Way = 'text' | 'letter' | 'number' | 'fromZero';

/** The options that an answer could mean, by each way of reading it. */
function meanings({ options: typed, answer }: Omit<Asked, 'row' | 'question'>): [Way, number][] {
  const options = withoutLetters(typed).map(plain);
  const wanted = plain(answer);
  const spelled = (text: string): number =>
    options.includes(text)
      ? options.indexOf(text)
      : options.findIndex((option) => option.toLowerCase() === text.toLowerCase());
  const mark = /^(?:option ?|选项?)?\(?([a-h]|\d)(?:\.0|[.)、])?$/i.exec(wanted)?.[1] ?? '?';
  const byText = spelled(wanted);
  const ways: [Way, number][] = [
    ['text', byText < 0 && letterOf(wanted) >= 0 ? spelled(wanted.replace(LETTERED, '')) : byText],
    ['letter', letterIndex(mark)],
    ['number', Number(mark) - 1],
    ['fromZero', Number(mark)],
  ];
  return ways.filter(([, at]) => options[at]);
}

export function namesAnOption(options: readonly string[], answer: string): boolean {
  return meanings({ options, answer }).length > 0;
}

/** An answer such as "2" is read in the way that suits most of the quiz. */
export function addQuiz(quiz: readonly Asked[], reading: Reading): void {
  const all = quiz.map(meanings);
  const suited = { text: 0, letter: 0, number: 0, fromZero: 0 };
  for (const [way] of all.flat()) suited[way]++;
  const hasZero = quiz.some(({ answer }) => plain(answer) === '0');
  const isFromZero = hasZero && suited.fromZero > Math.max(suited.text, suited.number);
  if (isFromZero) reading.remark(({ lists }) => lists.fromZero);
  quiz.forEach((asked, index) => {
    const ways = all[index]
      .filter(([way]) => way !== (isFromZero ? 'number' : 'fromZero'))
      .sort(([a], [b]) => suited[b] - suited[a]);
    if (ways.some(([, at]) => at !== ways[0][1]))
      reading.doubt(
        asked.row,
        ways[0][0] === 'text' ? 'answerAsText' : 'answerAsPlace',
        asked.question,
      );
    addQuestion(asked, ways.at(0)?.[1], reading);
  });
}

function addQuestion(asked: Asked, right: number | undefined, reading: Reading): void {
  const { row, question, answer } = asked;
  const bare = withoutLetters(asked.options);
  const filled = bare.filter((option) => option !== '');
  if (filled.length === 0) {
    if (answer === '') return reading.addLine(row, question);
    return reading.addQuestion(row, { question, answer });
  }
  const options = [...new Map(filled.map((option) => [plain(option), option])).values()];
  if (right !== undefined && options.length >= 2 && options.length <= LIMITS.options) {
    if (options.length < filled.length) reading.doubt(row, 'twinOptions', question);
    return reading.addQuestion(row, { question, options, answer: bare[right] });
  }
  // People can still judge what the game cannot, so the card keeps every word.
  reading.doubt(
    row,
    answer === '' ? 'noAnswer' : right === undefined ? 'strayAnswer' : 'optionCount',
    question,
  );
  const listed = bare.flatMap((option, at) =>
    option ? `${LETTERS[at] ?? at + 1}. ${option}` : [],
  );
  reading.addQuestion(row, {
    question: [question, ...listed].join('\n'),
    ...(answer !== '' && { answer }),
  });
}
