import { range } from '../../core/lists';
import { deckNamed, isBareName, nameOf } from './names';
import type { Reading } from './reading';
import { ListError } from './request';
import type { Row } from './separated';
import { headerAt, readTable } from './table';
import { cellReader, type CellText } from './workbook-cells';
import { isOn, linksOf, openParts, within, type Element } from './workbook-parts';

/** Empty columns among the first so many keep their places, which `--columns` counts. */
const NEAR_COLUMNS = 26;

/** Reads every visible sheet of an .xlsx file, with each cell as a spreadsheet would show it. */
export function readWorkbook(bytes: Uint8Array, reading: Reading): void {
  const sheets = sheetsOf(bytes, reading).filter(({ rows }) => rows.length > 0);
  const isNamed = ({ name, rows }: (typeof sheets)[number]): boolean =>
    headerAt(rows, {}) >= 0 ||
    [name, ...rows.slice(0, 3).map(({ cells }) => cells.join(''))].some(isBareName);
  const named = sheets.some(isNamed) ? sheets.filter(isNamed) : sheets;
  for (const sheet of sheets) {
    reading.sheet = sheets.length > 1 ? sheet.name : undefined;
    reading.deck = deckNamed(sheet.name) ?? 'tasks';
    if (named.includes(sheet)) readTable(sheet.rows, reading);
    else reading.say((words) => words.noteSheet);
  }
}

function sheetsOf(bytes: Uint8Array, reading: Reading): { name: string; rows: Row[] }[] {
  try {
    const part = openParts(bytes);
    const path = linksOf(part, '/').get('officeDocument') ?? '/xl/workbook.xml';
    const [workbook, links] = [part(path), linksOf(part, path)];
    if (workbook?.name !== 'workbook') throw new ListError((words) => words.otherFormat);
    const linked = (kind: string) => part(links.get(kind) ?? `/xl/${kind}.xml`);
    const textOf = cellReader(workbook, linked('sharedStrings'), linked('styles'));
    return within(workbook, 'sheets', 'sheet').map(
      ({ attribs: { name, state, ...ids } }, _, all) => {
        const sheet = linked(ids[Object.keys(ids).find((key) => key.endsWith(':id')) ?? 'id']);
        if (!sheet) throw new Error(`Sheet ${name} is missing.`);
        reading.sheet = all.length > 1 ? name : undefined;
        if (!/hidden/i.test(state)) return { name, rows: rowsOf(sheet, textOf, reading) };
        reading.say((words) => words.hiddenSheet);
        return { name, rows: [] };
      },
    );
  } catch (error) {
    throw error instanceof ListError ? error : new ListError((words) => words.brokenWorkbook);
  }
}

/** Of "AB12", with columns from 0. */
function placeOf(name = ''): [row: number, column: number] {
  const [, letters = '', row] = /^([A-Z]{1,3})(\d+)/.exec(name) ?? [];
  return [+row, [...letters].reduce((at, letter) => at * 26 + parseInt(letter, 36) - 9, 0) - 1];
}

function rowsOf(sheet: Element, textOf: CellText, reading: Reading): Row[] {
  const grid = new Map<number, Map<number, string>>();
  let number = 0;
  for (const row of within(sheet, 'sheetData', 'row')) {
    number = Number(row.attribs.r) || number + 1;
    const cells = new Map<number, string>();
    let column = -1;
    for (const cell of within(row, 'c')) {
      column = cell.attribs.r ? placeOf(cell.attribs.r)[1] : column + 1;
      const text = textOf(cell)?.trim();
      const isUnworked = text === '' && cell.attribs.t !== 'str' && within(cell, 'f').length > 0;
      if (isUnworked || cell.attribs.t === 'e') reading.note(number, 'formula');
      if (text === undefined) reading.note(number, 'struck');
      if (text) cells.set(column, text);
    }
    if (cells.size > 0 && isOn(row.attribs.hidden)) reading.note(number, 'hiddenRow');
    else if (cells.size > 0) grid.set(number, cells);
  }
  // A merged cell covers what lies beneath it, and belongs to each row that has more beside it.
  for (const { attribs } of within(sheet, 'mergeCells', 'mergeCell')) {
    const [from, to = from] = (attribs.ref ?? '').split(':');
    const [[top, left], [bottom, right]] = [placeOf(from), placeOf(to)];
    const text = grid.get(top)?.get(left) ?? '';
    const spans = nameOf(text) === 'options' ? Math.min(right - left, NEAR_COLUMNS) : 0;
    for (const down of range(Math.min(bottom - top, 100) + 1)) {
      const cells = grid.get(top + down) ?? new Map<number, string>();
      for (const at of cells.keys()) if (at >= left && at <= right) cells.delete(at);
      if (down === 0 || cells.size > 0)
        for (const by of range(spans + 1)) cells.set(left + by, text);
    }
  }
  const hidden = within(sheet, 'cols', 'col').filter(({ attribs }) => isOn(attribs.hidden));
  const isShown = (at: number): boolean =>
    hidden.every(({ attribs }) => at + 1 < Number(attribs.min) || at >= Number(attribs.max));
  const used = [...new Set([...grid.values()].flatMap((cells) => [...cells.keys()]))];
  if (!used.every(isShown)) reading.say((words) => words.hiddenColumns);
  const near = range(Math.max(-1, ...used.filter((at) => at < NEAR_COLUMNS)) + 1);
  const far = used.filter((at) => at >= NEAR_COLUMNS).sort((a, b) => a - b);
  const columns = [...near, ...far.slice(0, NEAR_COLUMNS)].filter(isShown);
  const shown = (cells: Map<number, string>) => columns.map((at) => cells.get(at) ?? '');
  return [...grid].map(([row, cells]) => ({ number: row, cells: shown(cells) }));
}
