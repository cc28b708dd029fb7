import { CsvError, parse } from 'csv-parse/sync';
import { headerStrength, isBareName } from './names';
import { most, tidy } from './reading';
import { ListError } from './request';

/** A row of a sheet, by the number that its own editor shows. */
export type Row = { readonly number: number; readonly cells: readonly string[] };

/** A header is looked for among so many rows, since instructions may stand above it. */
export const HEADER_ROWS = 30;
const LENIENT = { record_delimiter: '\n', relax_quotes: true, relax_column_count: true };

/** Without the empty ones. A sample, which is of so many rows, may end anywhere. */
export function rowsOf(text: string, delimiter: string, to = -1): Row[] {
  const rows: Row[] = [];
  let number = 1;
  const keep = (cells: string[]): null => {
    if (cells.some((cell) => cell.trim())) rows.push({ number, cells });
    number++;
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, to, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (to < 0) throw new ListError((words) => words.openQuote(number));
  }
  return rows;
}

/**
 * What parts a text's columns, if it has any. A header tells, or tabs do. Otherwise a comma is
 * part of a task, unless the file's name or its owner says that there are columns.
 */
export function separatorOf(text: string, isTable: boolean): string | undefined {
  const sample = text.slice(0, 20_000);
  const tried = [...'\t,;|，；']
    .filter((each) => sample.includes(each))
    .map((separator) => {
      const rows = rowsOf(sample, separator, HEADER_ROWS * 2).map(({ cells }) => cells.map(tidy));
      const wide = rows.filter((cells) => cells.length > 1);
      const isWide = wide.length > 0 && wide.length * 2 >= rows.length;
      const isEven = isWide && most(wide, ({ length }) => length === wide.at(-1)?.length);
      const header = Math.max(
        Number(isEven && wide[0].some(isBareName)),
        ...rows.map(headerStrength),
      );
      return { separator, header: isWide || header > 2 ? header : 0, isWide, isEven };
    });
  const [best] = tried.toSorted((a, b) => b.header - a.header);
  if (best?.header) return best.separator;
  // A word processor puts a tab after a bullet, and a spreadsheet quotes a cell of several lines.
  const isMarked = /^ {0,8}(?:\d{1,4}[.、)]|[A-Da-d][.)]|[-*•\uf0b7])\s/m.test(sample);
  const hasCells = best?.separator === '\t' && best.isWide && /\S\t+\S/.test(sample);
  if (!isMarked && (hasCells || /^"[^"\n]*\n[^"]*"$/m.test(sample))) return '\t';
  const even = tried.find(({ separator, isEven }) => isEven && separator < '，');
  return isTable ? (even?.separator ?? ',') : undefined;
}
