import { stringify } from 'csv-stringify/sync';
import type { RaceMatch } from '../match/race-match';
import { narrowRuler, oneLine } from '../text/common/ruler';
import { printableJson } from '../text/json';
import type { Messages } from '../text/messages';
import {
  cardReport,
  givenWords,
  joined,
  type CardReport,
  type SeatsAnswer,
} from '../view/race/card-report';
import { cardsResultView } from '../view/race/cards-result-view';

export type ReportFormat = keyof Messages['lesson']['report']['formats'];

/** A game's cards, as the text of a file. */
export function reportText(match: RaceMatch, format: ReportFormat, messages: Messages): string {
  const report = cardReport(match, messages);
  if (format === 'json') return `${printableJson(report)}\n`;
  if (format === 'csv') return sheet(report, messages);
  return `${table(match, report, messages).map(trimmedLine).join('\n')}\n`;
}

const trimmedLine = (text: string): string => oneLine(text).trimEnd();

/** What a spreadsheet would take for a formula, or make a date or another number of. */
function wouldChange(text: string): boolean {
  const plain = text.normalize('NFKC').trim();
  const isNumberLike = /\d/.test(plain) && /^[\d\s/:.,%e+-]+$/i.test(plain);
  return (
    /^[=+@-]/.test(plain) || (isNumberLike && !/^(0|[1-9]\d{0,10})(\.\d{0,3}[1-9])?$/.test(text))
  );
}

/** Each person's latest seat. Empty unless somebody besides each seat's one person has answered. */
function classOf({ seats, answers }: CardReport): Map<string, number | null> {
  const isShared = ({ seat, people }: SeatsAnswer): boolean =>
    people.some(({ name }) => name !== seats[seat - 1].name);
  const votes = answers.some(isShared) ? answers.flatMap(({ people }) => people) : [];
  return new Map(votes.map(({ name, seat }) => [name, seat]));
}

/** A row for each seat's answer, and under it one for each person's. The mark tells Excel of UTF-8. */
function sheet(report: CardReport, messages: Messages): string {
  const { seats, answers } = report;
  const everybody = [...classOf(report)];
  const silentOn = ({ people }: SeatsAnswer) =>
    everybody
      .filter(([name]) => people.length > 0 && !people.some((vote) => vote.name === name))
      .map(([name, seat]) => ({ name, seat, given: null, right: null, by: 'nobody' }) as const);
  const { report: words, right, wrong } = messages.lesson;
  const rows = answers.flatMap((answer, at) =>
    [{ ...answer, name: '' }, ...answer.people, ...silentOn(answer)].map((each) => [
      String(at + 1),
      answer.question,
      joined(answer.answer, messages),
      each.seat ? seats[each.seat - 1].name : '',
      each.name,
      givenWords(each.given, 'by' in each ? each.by : 'person', messages),
      each.right === null ? '' : each.right ? right : wrong,
    ]),
  );
  const { number, question, answer, team, person, given, outcome } = words;
  return stringify([[number, question, answer, team, person, given, outcome], ...rows], {
    bom: true,
    record_delimiter: 'windows',
    cast: { string: (text) => (wouldChange(trimmedLine(text)) ? "'" : '') + trimmedLine(text) },
  });
}

function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => trimmedLine(String(cell))));
  const widths = cells[0].map((_, at) => narrowRuler.widest(cells.map((row) => row[at])));
  return cells.map((row) => row.map((cell, at) => narrowRuler.padEnd(cell, widths[at])).join('  '));
}

function table(match: RaceMatch, report: CardReport, messages: Messages): string[] {
  const { lesson } = messages;
  const { verdict, teams, title, summary, questions } = cardsResultView(match, [], messages);
  const outcomes = { true: lesson.right, false: lesson.wrong, undefined: '' };
  return [
    report.board,
    match.over ? verdict : lesson.report.unfinished,
    '',
    ...columns([
      ['', lesson.report.team, lesson.right, lesson.wrong],
      ...teams.map(({ place, name, right, wrong }) => [
        match.over ? place : '',
        name,
        right,
        wrong,
      ]),
    ]),
    '',
    lesson.gave(title, summary),
    ...questions.flatMap(({ text, answer, explanation, turns, everybody }) => [
      '',
      text,
      ...[
        ...[answer, explanation].flatMap((line) => line ?? []),
        ...columns(turns.map(({ isRight, words }) => [outcomes[`${isRight}`], words])),
        ...(everybody ? [everybody] : []),
      ].map((line) => `  ${line}`),
    ]),
    ...peopleTable(report, messages),
  ];
}

function peopleTable(report: CardReport, { lesson }: Messages): string[] {
  const polls = report.answers.filter(({ people }) => people.length > 0);
  const votes = polls.flatMap(({ people }) => people);
  const everybody = classOf(report);
  const rows = [...everybody.keys()].sort().map((name) => {
    const own = votes.filter((vote) => vote.name === name);
    const [right, seat] = [own.filter((vote) => vote.right).length, everybody.get(name)];
    const team = seat ? report.seats[seat - 1].name : '';
    return [name, team, right, own.length - right, polls.length - own.length];
  });
  const { person, team, unanswered } = lesson.report;
  const header = [person, team, lesson.right, lesson.wrong, unanswered];
  return rows.length > 0 ? ['', ...columns([header, ...rows])] : [];
}
