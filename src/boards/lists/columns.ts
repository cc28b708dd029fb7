import { range } from '../../core/lists';
import { deckNamed, nameOf, type Name } from './names';
import { most, type Reading } from './reading';
import { ListError, type Layout, type Role } from './request';
import type { Row } from './separated';

export interface Table {
  readonly names: readonly string[] | undefined;
  readonly rows: readonly Row[];
  /** Nothing for a column that holds something and is not known. */
  readonly roles: (Role | undefined)[];
  /** Programs, which write JSON, count from 0 as often as from 1. */
  readonly isJson?: boolean;
}

/** Gives columns their roles, as their owner says or by their names. Without either, a question at `from`. */
export function rolesOf({ names, rows }: Omit<Table, 'roles'>, reading: Reading, from = 0): Table {
  const { columns: wishes = [] } = reading.request;
  const widths = rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const places = range(Math.max(names?.length ?? 0, ...widths));
  const placed = (at: number): Role => (['question', 'answer'] as const)[at - from] ?? '-';
  const headers = names && places.map((at) => names[at] ?? '');
  const found = headers ? namedRoles(headers, rows) : places.map(placed);
  const isInOrder = wishes.some(({ name }) => name === undefined);
  const roles = isInOrder ? places.map((at) => wishes.at(at)?.role ?? '-') : found;
  for (const { name, role } of wishes) {
    const at = names?.findIndex((each) => each.toLowerCase() === name?.toLowerCase()) ?? -1;
    if (at >= 0) roles[at] = role;
    else if (name !== undefined) throw new ListError((words) => words.noSuchColumn(name));
  }
  return { names, rows, roles };
}

function namedRoles(names: readonly string[], rows: readonly Row[]): Table['roles'] {
  const all = names.map(nameOf);
  const count = (...some: Name[]): number =>
    all.filter((name) => name && some.includes(name)).length;
  return all.map((name, at) => {
    const cells = rows.map((row) => row.cells[at]).filter(Boolean);
    // Rows may be numbered in the margin, or under a name that is not known.
    const counts = cells.every((cell, row) => Number(cell) === row + 1) && !(at > 0 && names[at]);
    const isMargin = !names.slice(0, at + 1).some(Boolean) && most(cells, (it) => +it >= 0);
    if (!name && (cells.length === 0 || counts || isMargin)) return '-';
    // Blooket has no header above its "typing".
    const isKind = (cell: string) => (cells[1] && deckNamed(cell)) || /^typing$/i.test(cell);
    if ((name ?? '-') === '-' && cells[0] && cells.every(isKind)) return 'type';
    if (name === 'answers')
      return count('answer') || most(cells, (cell) => cell[0] === '[') ? 'options' : 'answer';
    if (name === 'text')
      return count('question', 'task') ? '-' : count('text') > 1 ? undefined : 'task';
    // In "Q, A" the A is no option.
    return /^a$/i.test(names[at]) && count('option', 'answer') === 1 ? 'answer' : name;
  });
}

/** As a spreadsheet calls it. */
export const columnName = (at: number): string =>
  at < 26 ? String.fromCharCode(65 + at) : `${at + 1}`;

export function layoutOf({ names, rows, roles, isJson }: Table): Layout {
  const columns = roles.map((role = '-', at) => {
    const sample = rows.find(({ cells }) => cells[at])?.cells[at] ?? '';
    return { name: names?.[at] ?? '', sample, role };
  });
  return { hasHeader: isJson ? undefined : names !== undefined, rows, columns };
}

/** The roles as `--columns` takes them, perhaps with another for the answers. */
export const flagOf = ({ roles }: Table, answer?: Role): string =>
  roles.map((role = '-') => (answer && role.startsWith('answer') ? answer : role)).join();

export const columnsOf = ({ roles }: Table, role: RegExp): number[] =>
  range(roles.length).filter((at) => role.test(roles[at] ?? '?'));
