import { stringify } from 'csv-stringify/sync';
import type { RaceMatch } from '../match/race-match';
import { narrowRuler, printable } from '../text/common/ruler';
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
  return `${table(match, report, messages).map(oneLine).join('\n')}\n`;
}

const oneLine = (text: string): string => printable(text.replaceAll('\n', ' ')).trimEnd();

/** What a spreadsheet would take for a formula, or make a date or another number of. */
function wouldChange(text: string): boolean {
  const plain = text.normalize('NFKC').trim();
  const isNumberLike = /\d/.test(plain) && /^[\d\s/:.,%e+-]+$/i.test(plain);
  return (
    /^[=+@-]/.test(plain) || (isNumberLike && !/^(0|[1-9]\d{0,10})(\.\d{0,3}[1-9])?$/.test(text))
  );
}

/** A row for each seat's answer, and under it one for each person's. The mark tells Excel of UTF-8. */
function sheet({ seats, answers }: CardReport, messages: Messages): string {
  const { report: words, right, wrong } = messages.lesson;
  const rows = answers.flatMap((answer, at) =>
    [{ ...answer, name: '' }, ...answer.people].map((each) => [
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
    cast: { string: (text) => (wouldChange(oneLine(text)) ? "'" : '') + oneLine(text) },
  });
}

function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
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
    ...questions.flatMap(({ text, answer, turns, everybody }) => [
      '',
      text,
      ...[
        ...(answer ? [answer] : []),
        ...columns(turns.map(({ isRight, words }) => [outcomes[`${isRight}`], words])),
        ...(everybody ? [everybody] : []),
      ].map((line) => `  ${line}`),
    ]),
    ...peopleTable(report, messages),
  ];
}

/** Only where somebody besides each seat's one person has answered. */
function peopleTable({ seats, answers }: CardReport, { lesson }: Messages): string[] {
  const votes = answers.flatMap(({ people }) => people);
  const isShared = ({ seat, people }: SeatsAnswer): boolean =>
    people.some(({ name }) => name !== seats[seat - 1].name);
  if (!answers.some(isShared)) return [];
  const rows = [...new Set(votes.map(({ name }) => name))].sort().map((name) => {
    const own = votes.filter((vote) => vote.name === name);
    const [right, seat] = [own.filter((vote) => vote.right).length, own.at(-1)?.seat];
    return [name, seat ? seats[seat - 1].name : '', right, own.length - right];
  });
  return [
    '',
    ...columns([[lesson.report.person, lesson.report.team, lesson.right, lesson.wrong], ...rows]),
  ];
}
