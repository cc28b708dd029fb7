import { range, sum } from '../../core/lists';
import { isHeader, roleOf, type Role } from './columns';
import { addEntries, plainEntry } from './entries';
import { readLines } from './lines';
import { namesAnOption, splitOptions, type Asked } from './quiz';
import { ListError, most, type Reading, type Row } from './reading';

/** A header is looked for among so many rows, since a title may stand above it. */
export const HEADER_ROWS = 6;

const MOST_OPTION_COLUMNS = 10;

type Roles = (Role | undefined)[];

const cellOf = ({ cells }: Row, column: number): string => cells[column]?.trim() ?? '';
const filledIn = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
const isNumber = (cell: string): boolean => /^\d{1,5}(?:\.0|[.、)])?$/.test(cell);

/** Reads rows of cells. `separator` rejoins the cells of a row that has no columns to tell them apart. */
export function readSheet(all: readonly Row[], separator: string, reading: Reading): void {
  const rows = withoutEmptyColumns(all.filter((row) => filledIn(row).length > 0));
  if (widthOf(rows) <= 1) return readColumn(rows, reading);
  const top = rows.slice(0, HEADER_ROWS);
  const isWide = (row: Row): boolean => filledIn(row).length > 1;
  let at = top.findIndex((row) => isWide(row) && isHeader(row.cells));
  if (at < 0) at = top.findIndex((row) => isHeader(row.cells));
  const isNamed = at >= 0;
  const hasNumbers = most(rows, (row) => isNumber(cellOf(row, 0)));
  const guessed = guessQuiz(rows, hasNumbers ? 1 : 0);
  if (!isNamed) at = hasNumbers || guessed ? Math.max(0, top.findIndex(isWide)) : 0;
  for (const row of rows.slice(0, at)) reading.heading(row.number, filledIn(row).join(' '));

  const first = rows[at];
  const hasHeader =
    isNamed ||
    (hasNumbers && /\D/.test(cellOf(first, 0)) && !isNumber(cellOf(first, 0)) && isWide(first));
  if (hasHeader) reading.header(first.number, filledIn(first));
  const body = rows.slice(hasHeader ? at + 1 : at);
  const named = isNamed ? namedRoles(first, body) : undefined;
  if (named && !(guessed && !named.includes('answer'))) {
    noteUnused(first, named, body, reading);
    if (named.includes('answer') || named.some(isOption))
      readQuiz(inLetterOrder(first, named, body), named, reading);
    else readTasks(body, named, separator, reading);
  } else if (guessed) {
    if (!hasHeader) reading.remark(({ lists }) => lists.guessedQuiz);
    if (guessed.includes('aside')) reading.remark(({ lists }) => lists.lastColumnUnused);
    readQuiz(body, guessed, reading);
  } else {
    const entries = body.flatMap((row) => {
      const isCounted = hasNumbers && (isNumber(cellOf(row, 0)) || cellOf(row, 0) === '');
      return joined(row.number, row.cells.slice(isCounted ? 1 : 0), separator, reading);
    });
    addEntries(entries, reading);
  }
}

const isOption = (role: Role | undefined): boolean => role === 'option' || role === 'options';

function withoutEmptyColumns(rows: readonly Row[]): Row[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell.trim() && used.add(column));
  const columns = [...used].sort((a, b) => a - b);
  return rows.map(({ number, cells }) => ({
    number,
    cells: columns.filter((column) => column < cells.length).map((column) => cells[column] ?? ''),
  }));
}

function readColumn(rows: readonly Row[], reading: Reading): void {
  const at = rows.slice(0, HEADER_ROWS).findIndex(({ cells }) => isHeader(cells));
  const lines = rows.map((row) => ({ number: row.number, text: cellOf(row, 0) }));
  for (const { number, text } of lines.slice(0, Math.max(0, at))) reading.heading(number, text);
  for (const { number, text } of lines)
    if (text.includes('\n')) reading.doubt(number, 'severalLines', text);
  readLines(lines.slice(Math.max(0, at)), reading);
}

/** Where no column is named as the cards', they are in the one with the most text. */
function namedRoles(header: Row, body: readonly Row[]): Roles | undefined {
  const roles: Roles = header.cells.map((name, column) => {
    const counts = name.trim() === '' && most(body, (row) => isNumber(cellOf(row, column)));
    return counts ? 'number' : roleOf(name);
  });
  // In "Q, A" the A is no option.
  if (!roles.includes('answer') && roles.filter((role) => role === 'option').length === 1)
    roles[roles.indexOf('option')] = 'answer';
  if (roles.includes('task') || roles.includes('question')) return roles;
  const text = (column: number): number => sum(body.map((row) => cellOf(row, column).length));
  const unnamed = range(roles.length).filter((column) => !roles[column]);
  const longest = unnamed.sort((a, b) => text(b) - text(a)).at(0);
  return longest === undefined ? undefined : roles.with(longest, 'task');
}

/** An answer's letter means the column of that name, wherever it stands. */
function inLetterOrder(header: Row, roles: Roles, body: readonly Row[]): readonly Row[] {
  const columns = range(roles.length).filter((column) => roles[column] === 'option');
  const name = (column: number): string => cellOf(header, column).normalize('NFKC').toUpperCase();
  if (!columns.every((column) => /[A-H\d]$/.test(name(column)))) return body;
  const sorted = columns.toSorted((a, b) => Number(name(a) > name(b)) - Number(name(a) < name(b)));
  if (sorted.every((column, at) => column === columns[at])) return body;
  return body.map(({ number, cells }) => ({
    number,
    cells: range(Math.max(roles.length, cells.length)).map(
      (column) => cells[sorted[columns.indexOf(column)] ?? column] ?? '',
    ),
  }));
}

function noteUnused(header: Row, roles: Roles, body: readonly Row[], reading: Reading): void {
  const unused = range(roles.length)
    .filter((column) => !roles[column] || roles[column] === 'aside')
    .filter((column) => cellOf(header, column) && body.some((row) => cellOf(row, column)))
    .map((column) => cellOf(header, column));
  if (unused.length > 0) reading.remark(({ lists }) => lists.unusedColumns(unused));
  for (const [column, role] of roles.entries())
    if (!role && cellOf(header, column)) roles[column] = 'aside';
}

/** Without a header: a question and its options, with the answer last, second or before a remark. */
export function guessQuiz(rows: readonly Row[], first: number): Roles | undefined {
  const width = widthOf(rows);
  const lead: Roles = [...range(first).map(() => 'number' as const), 'question'];
  const count = width - first - 2;
  if (count < 0 || count > MOST_OPTION_COLUMNS) return undefined;
  const options = range(count).map((): Role => (count === 1 ? 'options' : 'option'));
  if (count === 0) {
    const isAsked = (row: Row): unknown =>
      /[?？=]$/.test(cellOf(row, first)) && cellOf(row, first + 1);
    return most(rows, isAsked) ? [...lead, 'answer'] : undefined;
  }
  const layouts: Roles[] = [
    [...lead, ...options, 'answer'],
    [...lead, 'answer', ...options],
    [...lead, ...options.slice(1), 'answer', 'aside'],
  ];
  const wide = rows.filter((row) => filledIn(row).length > 1);
  return layouts.find((roles) =>
    most(wide, (row) => {
      const { options, answer } = askedIn(row, roles);
      return options.length > 1 && namesAnOption(options, answer);
    }),
  );
}

function askedIn(row: Row, roles: Roles): Asked {
  const cells = (wanted: Role): string[] =>
    roles.flatMap((role, column) => (role === wanted ? cellOf(row, column) : []));
  const shared = cells('options');
  const options = [...cells('option'), ...(shared.length === 1 ? splitOptions(shared[0]) : shared)];
  const question = [...cells('question'), ...cells('task')].filter(Boolean).join('\n');
  const answers = cells('answer').filter(Boolean);
  // A row with fewer options may end early, with its answer in an option's column.
  if (roles.at(-1) === 'answer' && row.cells.length < roles.length) {
    const given = options.filter(Boolean);
    const [earlier, last] = [given.slice(0, -1), given.at(-1) ?? ''];
    if (earlier.length > 1 && namesAnOption(earlier, last))
      return { row: row.number, question, options: earlier, answer: last };
  }
  return { row: row.number, question, options, answer: answers.join(' / ') };
}

function readQuiz(body: readonly Row[], roles: Roles, reading: Reading): void {
  const quiz = body.flatMap((row) => {
    if (row.cells.some((cell, column) => cell.trim() && !roles[column]))
      throw new ListError(({ lists }) => lists.extraCells(row.number));
    const asked = askedIn(row, roles);
    if (asked.question !== '') return asked;
    reading.doubt(row.number, 'noText');
    return [];
  });
  // Columns of wrong answers beside one of right ones: the answer is an option too.
  const apart =
    quiz.length > 1 &&
    quiz.every(
      ({ options, answer }) => !namesAnOption(options, answer) && !/^[A-H]+$/.test(answer),
    );
  const completed = (asked: Asked): Asked =>
    apart && asked.answer && asked.options.some(Boolean)
      ? { ...asked, options: [...asked.options, asked.answer] }
      : asked;
  if (apart && roles.some(isOption) && roles.includes('answer'))
    reading.remark(({ lists }) => lists.answersAdded);
  addEntries(quiz.map(completed), reading);
}

function readTasks(body: readonly Row[], roles: Roles, separator: string, reading: Reading): void {
  const columns = range(roles.length).filter(
    (at) => roles[at] === 'task' || roles[at] === 'question',
  );
  const entries: Asked[] = [];
  for (const row of body) {
    // Cells under no header are most likely the rest of a task with a comma in it.
    const strays = row.cells.filter((cell, column) => cell.trim() && !roles[column]);
    const filled = columns.filter((column) => cellOf(row, column));
    if (filled.length === 0) {
      const isBlank = strays.length === 0 && filledIn(row).every(isNumber);
      if (strays.length > 0) entries.push(...joined(row.number, strays, separator, reading));
      else reading.doubt(row.number, isBlank ? 'onlyNumber' : 'noText');
    }
    for (const column of filled) {
      const rest = column === filled.at(-1) && strays.length > 0;
      const cells = rest ? row.cells.slice(column) : [row.cells[column]];
      const before = rest ? row.cells.slice(0, column).filter((_, at) => !roles[at]) : [];
      const all = [...before.filter((cell) => !isNumber(cell.trim())), ...cells];
      entries.push(...joined(row.number, all, separator, reading));
    }
  }
  addEntries(entries, reading);
}

/** The one entry that some cells make, if they hold anything. */
function joined(
  row: number,
  cells: readonly string[],
  separator: string,
  reading: Reading,
): Asked[] {
  const filled = cells.filter((cell) => cell.trim() !== '');
  const text = filled.join(separator);
  if (filled.length === 0) reading.doubt(row, 'onlyNumber');
  if (filled.length > 1) reading.doubt(row, 'joined', text);
  if (text.trim().includes('\n')) reading.doubt(row, 'severalLines', text);
  return filled.length > 0 ? [plainEntry(row, text)] : [];
}
