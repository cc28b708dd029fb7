import {
  ANSWER_LABEL,
  answerAfter,
  labelledAnswer,
  letterAnswer,
  mentionsAnswer,
  optionsIn,
  sumAnswer,
  trailingWords,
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
  const labelled =
    labelledAnswer(question) ??
    (options.some(Boolean) ? undefined : sumAnswer(question)) ??
    (entry.labelled ? answerAfter(question) : undefined);
  if (labelled) return { ...entry, ...labelled };
  const closing = labelledAnswer(entry.options.at(-1) ?? '');
  if (closing)
    return { ...entry, options: entry.options.with(-1, closing.question), answer: closing.answer };
  const lettered = letterAnswer(entry.question);
  const found = lettered && withOwnOptions({ ...entry, ...lettered });
  return found && namesAnOption(found.options, found.answer) ? found : undefined;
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
      const words = isAsked(card) ? undefined : trailingWords(card.question);
      return words && !mentionsMove(words.answer) ? [[card, words] as const] : [];
    }),
  );
  const known = cards.filter((card) => !open.has(card));
  const hasQuestions = known.some(isAsked);
  const isQuiz = cards.length > 1 && most(cards, (card) => open.has(card) || isAsked(card));
  const isAmongQuestions = ({ row }: Asked): boolean =>
    hasQuestions &&
    [known.findLast((card) => card.row < row), known.find((card) => card.row > row)].every(
      (card) => !card || isAsked(card),
    );
  return entries.map((entry) => {
    const { row, question } = entry;
    const words = open.get(entry);
    if (words && (isQuiz || entry.labelled || isAmongQuestions(entry))) {
      reading.doubt(row, 'endAsAnswer', question);
      return withOwnOptions({ ...entry, question: words.question, answer: words.answer });
    }
    const isSuspect = words && (hasQuestions || !words.bare);
    if (isSuspect || (!isAsked(entry) && mentionsAnswer(question)))
      reading.doubt(row, 'endAsTask', question);
    else if (!isAsked(entry) && (entry.labelled || (isQuiz && /[?？]$/.test(question))))
      reading.doubt(row, 'unanswered', question);
    return entry;
  });
}
