import { needsOrder, refersToOthers } from '../format/option-order';
import { fits, hasLetters, isTask, offers, type Naming, type Way } from './answers';
import { addCards } from './cards';
import { columnName, columnsOf, flagOf, layoutOf, type Table } from './columns';
import { worksheetPart } from './lines';
import { ANSWER_LABEL, letterIndex, partedAtLetters, withMarks, type Entry } from './marks';
import { triviaText } from './markup';
import { deckNamed } from './names';
import { most, type Reading } from './reading';
import { Unclear, type Role, type Saying } from './request';
import type { Row } from './separated';

const roleFor = (way: Way): Role =>
  way === 'text' ? 'answer-text' : way === 'from0' ? 'answer0' : 'answer1';
const MARKS: readonly Way[] = ['letter', 'from1'];
const ANY: readonly Way[] = ['text', ...MARKS];
const [SMALL, WORDS] = [/^1?\d(?:,1?\d|,)+$/, ['text', 'letter'] as const];
const SEPARATORS = [/\n/, /\||\$;\$/, /[;；]/, /、/, /，|,(?!\d{3})/, / \/ /];
const TRUE_OR_FALSE = /判断|是非|true.{1,4}false/i;

const deckOfType = (cell = ''): string | undefined =>
  deckNamed(cell.replace(/^t$/i, 'truth').replace(/^d$/i, 'dare'));

/** A cell such as `["this", "that"]`, as JSON or Python writes it. */
function listIn(cell: string): string[] | undefined {
  if (!/^\[.*\]$/s.test(cell)) return undefined;
  try {
    return (JSON.parse(cell) as string[]).map((each) => String(each).trim());
  } catch {
    return cell.match(/(?<=[[ ,]')[^']*(?='[,\]])|(?<=[[ ,]")[^"]*(?="[,\]])/g) ?? undefined;
  }
}

/** Options have a column each, or all share one. */
function optionsAt(cells: Row['cells'], columns: readonly number[]): string[] {
  if (columns.length !== 1) return columns.map((at) => cells[at] ?? '');
  const cell = cells[columns[0]] ?? '';
  const [before, ...lettered] = partedAtLetters(cell);
  const separator = SEPARATORS.find((each) => each.test(cell));
  const parts = !before && lettered.length > 1 ? lettered : cell.split(separator ?? /$/);
  return listIn(cell) ?? parts.map((part) => part.trim());
}

/** Makes cards of a table's rows. */
export function readRows(table: Table, reading: Reading): void {
  const { names = [], rows, roles } = table;
  const { as, columns } = reading.request;
  const layout = layoutOf(table);
  reading.tried.layout ??= layout;
  const unclear = (cause: Saying): Unclear => {
    const said: Saying = (words, all) => words.inSheet(reading.sheet, cause(words, all));
    return new Unclear((it, all) => [said(it, all), it.nameColumns(flagOf(table))], { layout });
  };
  const called = (at: number): string => names[at]?.split('\n')[0] || columnName(at);
  const unknown = as === 'tasks' || columns ? [] : columnsOf(table, /\?/);
  const isQuiz = (): boolean => columnsOf(table, /option|wrong|answer/).length > 0;
  if (rows.length === 0) return;
  if (columnsOf(table, /question|task/).length === 0) throw unclear((words) => words.noQuestion);
  if (as === 'quiz' && !isQuiz() && unknown.length > 0) roles[unknown.shift() ?? 0] = 'answer';
  const asking = columnsOf(table, /question/);
  if (asking[1] && isQuiz() && !columns && as !== 'tasks')
    throw unclear((words) => words.twoQuestions(asking.map(called)));
  const stray = rows.find(({ cells }) => unknown.some((at) => cells[at] && !names[at]));
  if (stray) throw unclear((words) => words.extraCells(stray.number));
  const entryOf = isQuiz() ? questionMaker(table, reading.sheet) : undefined;
  // An answer or options may hide in columns whose names are not known.
  const points = ({ cells }: Row, entry: Entry): boolean =>
    !offers(entry) &&
    fits({ ...entry, options: optionsAt(cells, unknown) }, unknown[1] ? ANY : ['letter']);
  const mayHide = (): boolean =>
    entryOf ? most(rows, (row) => points(row, entryOf(row))) : roles.includes('question');
  if (unknown.length > 0 && mayHide())
    throw unclear((words) => words.unknownColumns(unknown.map(called)));
  const idle = !entryOf ? /^[-?]|expl/ : roles.includes('question') ? /^[-?]|task/ : /^[-?]/;
  const matters = (at: number) => (table.names || !at ? /\D/ : /./).test(layout.columns[at].sample);
  const unused = columnsOf(table, idle).filter(matters);
  if (unused.length > 0) reading.say((words) => words.unusedColumns(unused.map(called)));

  const entries = (entryOf ? rows.map(entryOf) : tasksIn(table, as === 'tasks')).filter((entry) => {
    // A template numbers the rows that are still to be filled in.
    const aside = isTask(entry) ? entryOf && worksheetPart(entry.text) : !entry.text && 'noText';
    if (aside) reading.note(entry.row, aside, entry.text);
    return entry.text && !aside;
  });
  const offering = entries.filter(offers);
  if (roles.includes('option') && most(offering, (entry) => !hasLetters(entry)))
    for (const entry of offering.filter(hasLetters)) entry.isUnlettered = !fits(entry, ['text']);
  const [first, ...others] = offering;
  const isWordy = first === entries[0] && String(first?.answers).length > 12 && !first?.right;
  if (first && isWordy && !fits(first, ANY) && most(others, (entry) => fits(entry, MARKS)))
    reading.note(first.row, 'instructions', entries.shift()?.text);
  const textOf = ({ text, options = [] }: Entry) => [text, ...options].filter(Boolean).join('\n');
  const whole = (entry: Entry): Entry => ({ row: entry.row, text: textOf(entry) });
  if (entryOf && as === 'tasks') return addCards(entries.map(whole), reading);
  const naming = namingOf(table);
  // Beside columns of small numbers, a number may be the answer itself as well as a place.
  const isOpen = naming.stated === 'letter' && roles.includes('answer') && roles.includes('option');
  const ways = (it: Entry) => (isOpen && SMALL.test(String(it.options)) ? WORDS : naming.ways);
  const isStray = (it: Entry) => !it.options?.[1] || !(it.right ?? fits(it, ways(it)));
  const unfit = offering.some(({ options }) => options?.[1]) ? 'unanswered' : 'loneOptions';
  const lacks = columnsOf(table, /answer/).length === 0 ? 'noAnswerColumn' : unfit;
  const told = offering.filter(({ right, answers }) => right ?? answers?.[0]);
  if (first && (!told[0] || most(told, isStray))) throw unclear((it) => it[lacks](first.row));
  const flagFor = (way: Way): string => flagOf(table, roleFor(way));
  addCards(entries, reading, { ...naming, table: { layout, flagFor } });
}

function namingOf(table: Table): Naming {
  const { isJson, names = [], rows, roles } = table;
  const [at] = columnsOf(table, /answer/);
  const [name = '', role] = [names[at], roles[at] as Role];
  const isIndex = isJson || /index|idx/i.test(name) || rows.some(({ cells }) => cells[at] === '0');
  const all: Way[] = isIndex || role === 'answer0' ? [...ANY, 'from0'] : [...ANY];
  const ways = all.filter((way) => role === 'answer' || roleFor(way) === role || way === 'letter');
  // Quizizz, which has that column, counts from 1 without saying so.
  const counts = /number|\(s\)|序号|编号/i.test(name) || names.includes('Time in seconds');
  if (!isIndex && counts) return { ways, stated: 'from1' };
  if (role === 'answer-text') return { ways, stated: 'text' };
  return { ways, stated: isJson && role === 'answer' ? undefined : 'letter' };
}

/** Several columns of tasks are a deck each. */
function tasksIn(table: Table, isWhole: boolean): Entry[] {
  const [texts, [type]] = [columnsOf(table, /question|task/), columnsOf(table, /type/)];
  return texts.flatMap((at) => {
    const name = table.names?.[at] ?? '';
    const deck = deckNamed(name) ?? (texts.length > 1 ? name || columnName(at) : undefined);
    return table.rows.map(({ number: row, cells }) => {
      const entry = { row, text: cells[at] ?? '', deck: deck ?? deckOfType(cells[type]) };
      return isWhole ? entry : withMarks(entry);
    });
  });
}

function questionMaker(table: Table, sheet = ''): (row: Row) => Entry {
  const { names = [], roles } = table;
  const of = (role: RegExp): number[] => columnsOf(table, role);
  const texts = of(roles.includes('question') ? /question/ : /task/);
  const [offered, wrongs, rights] = [of(/option/), of(/wrong/), of(/answer/)];
  const [whys, [type]] = [of(/explanation/), of(/type/)];
  // An answer's letter means the column of that name, wherever it stands.
  const mark = (at: number): number =>
    letterIndex(/[A-J\d](?= ?(?:$|[\n(（-]))/i.exec(names[at] ?? '')?.[0]);
  if (offered.every((at) => mark(at) !== -1)) offered.sort((a, b) => mark(a) - mark(b));
  const isTrivia = names.includes('incorrect_answers');
  return ({ number: row, cells }) => {
    const kind = cells[type] ?? sheet;
    const shown = (text: string) => (isTrivia ? triviaText(text, kind, cells[texts[0]]) : text);
    const filled = (places: number[]): string[] => places.map((at) => cells[at]).filter(Boolean);
    const each = (places: number[]): string[] =>
      filled(places).flatMap((cell) => (listIn(cell) ?? [cell]).map(shown));
    const options = optionsAt(cells, offered);
    const answers = each(rights).map((answer) => answer.replace(ANSWER_LABEL, '') || answer);
    const [text, explanation] = [texts, whys].map((places) => filled(places).join('\n'));
    const entry = { row, text: shown(text), answers, explanation, deck: deckOfType(kind) };
    // A gap's options are the answers that it accepts.
    if (/fill|typing|填空/i.test(kind) && !answers[0])
      return { ...entry, answers: options.filter(Boolean) };
    if (TRUE_OR_FALSE.test(kind) && !options[0] && /^[AYT1是BNF0否]$/.test(answers[0]))
      return { ...entry, answers: [String('AYT1是'.includes(answers[0]))] };
    const all = [...answers, ...each(wrongs)];
    if (!answers[0] || all.length === answers.length || options.some(Boolean))
      return withMarks({ ...entry, options: [...options, ...each(wrongs)] });
    // Where these keep their order, the right one must not always come first.
    const rank = (text: string): string => `${Number(refersToOthers(text))}${text}`;
    if (needsOrder(all, explanation)) all.sort((a, b) => rank(a).localeCompare(rank(b)));
    const right = answers.map((answer) => all.indexOf(answer));
    return { ...entry, options: all, right, isUnlettered: true };
  };
}
