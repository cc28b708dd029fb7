import {
  ANSWER_LABEL,
  answerAfter,
  labelledAnswer,
  letterAnswer,
  mentionsAnswer,
  optionsIn,
  sumAnswer,
  tickedAnswer,
  trailingWords,
  verdictAnswer,
} from './answer-marks';
import { mentionsMove, moveIn } from './moves';
import { addQuiz, namesAnOption, type Asked } from './quiz';
import { LIST_LIMITS, most, tooLong, type Reading } from './reading';

/** An entry of which nothing is known but its text: a task, a move or a whole question. */
export function plainEntry(row: number, text: string): Asked {
  return { row, question: text.trim(), options: [], answer: '' };
}

/** Adds a list's entries, after taking out of each the options and the answer that share its line. */
export function addEntries(entries: readonly Asked[], reading: Reading): void {
  if (entries.length > LIST_LIMITS.entries) throw tooLong();
  if (entries.some(({ labelled }) => labelled)) reading.isCalledQuiz = true;
  const marked = entries
    .toSorted((a, b) => a.row - b.row)
    .map((entry) => {
      const found = entry.answer === '' ? withMarkedAnswer(entry) : undefined;
      if (found) reading.remarkOn(entry.row, 'answerHidden');
      return withOwnOptions(found ?? { ...entry, answer: entry.answer.replace(ANSWER_LABEL, '') });
    });
  addQuiz(withTrailingAnswers(marked, reading), reading);
}

/** The same entry with the answer that its question or its last option holds beyond doubt. */
export function withMarkedAnswer(entry: Asked): Asked | undefined {
  const { question, options } = entry;
  const hasOptions = options.some(Boolean);
  const labelled =
    labelledAnswer(question) ??
    (hasOptions ? undefined : sumAnswer(question)) ??
    (entry.labelled ? answerAfter(question) : undefined);
  if (labelled) return { ...entry, ...labelled };
  const closing = labelledAnswer(entry.options.at(-1) ?? '');
  if (closing)
    return { ...entry, options: entry.options.with(-1, closing.question), answer: closing.answer };
  const offered = hasOptions ? entry : optionsIn(question);
  const ticked = offered && tickedAnswer(offered.options);
  if (ticked) return { ...entry, ...offered, ...ticked };
  const lettered = letterAnswer(question);
  const found = lettered && withOwnOptions({ ...entry, ...lettered });
  if (found && namesAnOption(found.options, found.answer)) return found;
  const judged = offered ? undefined : verdictAnswer(question);
  return judged && { ...entry, ...judged };
}

function withOwnOptions(entry: Asked): Asked {
  if (entry.answer === '' || entry.options.some(Boolean)) return entry;
  const found = optionsIn(entry.question);
  return found && namesAnOption(found.options, entry.answer) ? { ...entry, ...found } : entry;
}

/** Words after a question mark are an answer in a quiz, and a remark among tasks. */
function withTrailingAnswers(entries: readonly Asked[], reading: Reading): Asked[] {
  const isAsked = ({ answer, options }: Asked): boolean => answer !== '' || options.some(Boolean);
  const cards = entries.filter((entry) => isAsked(entry) || !moveIn(entry.question));
  const open = new Map(
    cards.flatMap((card) => {
      const words = isAsked(card) ? undefined : possibleAnswer(card.question);
      return words ? [[card, words] as const] : [];
    }),
  );
  const known = cards.filter((card) => !open.has(card));
  const hasQuestions = known.some(isAsked);
  const isQuiz =
    reading.isCalledQuiz ||
    (cards.length > 1 && most(cards, (card) => open.has(card) || isAsked(card)));
  const isAmongQuestions = ({ row }: Asked): boolean =>
    hasQuestions &&
    [known.findLast((card) => card.row < row), known.find((card) => card.row > row)].every(
      (card) => !card || isAsked(card),
    );
  return entries.map((entry) => {
    const words = open.get(entry);
    if (!words || !(isQuiz || isAmongQuestions(entry))) return entry;
    reading.doubt(entry.row, 'endAsAnswer', entry.question);
    return withOwnOptions({ ...entry, question: words.question, answer: words.answer });
  });
}

function possibleAnswer(text: string): ReturnType<typeof trailingWords> {
  const words = trailingWords(text);
  return words && !mentionsMove(words.answer) ? words : undefined;
}

const DARES_TO_A_QUESTION = 3;

/** Answers come in more forms than can be known, so in a quiz every task may be showing one. */
export function warnOfShownAnswers(reading: Reading): void {
  const { isQuiz, isCalledQuiz, questions, taskRows, remarks } = reading;
  // Among many dares, a question or two cast doubt only on what asks something as well.
  const isMostlyDares = !isCalledQuiz && taskRows.length > DARES_TO_A_QUESTION * questions.length;
  const mayAsk = (text: string): boolean => isQuiz && (!isMostlyDares || /[?？_＿(（]/.test(text));
  for (const { sheet, row, text } of taskRows)
    if (mayAsk(text) || mentionsAnswer(text) || possibleAnswer(text)?.bare === false)
      remarks.addDoubt('shownWhole', sheet, row, text);
}
