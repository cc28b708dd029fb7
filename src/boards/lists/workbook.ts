import { format, getFormatInfo } from 'numfmt';
import { isHeader } from './columns';
import { ListError, type Reading, type Row } from './reading';
import { HEADER_ROWS, readSheet } from './sheet';
import { openParts, within, type Element } from './workbook-parts';

/** The number formats that a workbook names only by their id, and that change what a cell says. */
const BUILT_IN_FORMATS: Readonly<Record<string, string | undefined>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  31: 'yyyy"年"m"月"d"日"',
  57: 'yyyy"年"m"月"',
  58: 'm"月"d"日"',
};
const DAYS_FROM_1900_TO_1904 = 1462;
/** Beside a sheet with a header, one of so few rows without any is a cover or a note. */
const NOTE_ROWS = 3;

interface Book {
  readonly strings: readonly string[];
  /** By a cell's style. */
  readonly formats: readonly string[];
  readonly firstDay: number;
  readonly sheets: readonly { name: string; hidden: boolean; rows: readonly Element[] }[];
}

/** Reads every visible sheet of an .xlsx file, with each cell as a spreadsheet would show it. */
export function readWorkbook(bytes: Uint8Array, reading: Reading): void {
  const book = openBook(bytes);
  const sheets = book.sheets.filter(({ rows }) => rows.length > 0);
  const hasHeader = (rows: readonly Element[]): boolean =>
    rowsOf(rows.slice(0, HEADER_ROWS), book).some(({ cells }) => isHeader(cells));
  const hasTable = sheets.some(({ hidden, rows }) => !hidden && hasHeader(rows));
  for (const { name, hidden, rows } of sheets) {
    reading.sheet = sheets.length > 1 || hidden ? name : undefined;
    if (hidden) reading.remark(({ lists }) => lists.hiddenSheet);
    else if (hasTable && rows.length <= NOTE_ROWS && !hasHeader(rows))
      reading.remark(({ lists }) => lists.noteSheet);
    else {
      const before = reading.size;
      reading.called(name);
      readSheet(rowsOf(rows, book, reading), ' ', reading);
      const count = reading.size - before;
      if (sheets.length > 1) reading.remark(({ lists }) => lists.rowsTaken(count));
    }
  }
}

function openBook(bytes: Uint8Array): Book {
  try {
    const part = openParts(bytes);
    const workbook = part('xl/workbook.xml');
    if (!workbook) throw new ListError(({ lists }) => lists.otherFormat);
    const links = within(part('xl/_rels/workbook.xml.rels'), 'Relationship');
    const styles = part('xl/styles.xml');
    const custom = new Map(
      within(styles, 'numFmts', 'numFmt').map(({ attributes }) => [
        attributes.numFmtId,
        attributes.formatCode,
      ]),
    );
    const from1904 = /1|true/.test(within(workbook, 'workbookPr').at(0)?.attributes.date1904 ?? '');
    return {
      strings: within(part('xl/sharedStrings.xml'), 'si').map(richText),
      formats: within(styles, 'cellXfs', 'xf').map(
        ({ attributes: { numFmtId = '' } }) =>
          custom.get(numFmtId) ?? BUILT_IN_FORMATS[numFmtId] ?? 'General',
      ),
      firstDay: from1904 ? DAYS_FROM_1900_TO_1904 : 0,
      sheets: within(workbook, 'sheets', 'sheet').map(
        ({ attributes: { id, name = '', state } }) => {
          const target =
            links.find(({ attributes }) => attributes.Id === id)?.attributes.Target ?? '';
          const sheet = part(`xl/${target.replace(/^\/?xl\//, '')}`);
          if (!sheet && !target.includes('chartsheets')) throw new Error(`${target} is missing.`);
          return {
            name,
            hidden: /hidden/i.test(state ?? ''),
            rows: within(sheet, 'sheetData', 'row'),
          };
        },
      ),
    };
  } catch (error) {
    throw error instanceof ListError ? error : new ListError(({ lists }) => lists.brokenWorkbook);
  }
}

/** Without the phonetic guides that may stand beside its runs. */
function richText(element: Element): string {
  return [...within(element, 't'), ...within(element, 'r', 't')]
    .map(({ text }) => text)
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

function rowsOf(rows: readonly Element[], book: Book, reading?: Reading): Row[] {
  let number = 0;
  return rows.map((row) => {
    number = Number(row.attributes.r) || number + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of within(row, 'c')) {
      const letters = /^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0];
      column = letters
        ? [...letters].reduce((at, letter) => at * 26 + parseInt(letter, 36) - 9, 0) - 1
        : column + 1;
      const text = shownIn(cell, book);
      const isUnworked = text === '' && cell.attributes.t !== 'str' && within(cell, 'f').length > 0;
      if (isUnworked || cell.attributes.t === 'e') reading?.doubt(number, 'formula');
      if (text !== '') cells[column] = text;
    }
    return { number, cells };
  });
}

function shownIn(cell: Element, { strings, formats, firstDay }: Book): string {
  const { t: type = 'n', s: style = 0 } = cell.attributes;
  if (type === 'inlineStr') return within(cell, 'is').map(richText).join('');
  const value = within(cell, 'v').at(0)?.text ?? '';
  if (value === '') return '';
  if (type === 's') return strings.at(Number(value)) ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n') return value;
  const pattern = formats.at(Number(style)) ?? 'General';
  const shift = firstDay > 0 && getFormatInfo(pattern).isDate ? firstDay : 0;
  return format(pattern, Number(value) + shift, { throws: false, nbsp: false });
}
