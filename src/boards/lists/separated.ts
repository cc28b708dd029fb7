import { CsvError, parse } from 'csv-parse/sync';
import { isHeader } from './columns';
import { ListError, most, type Row } from './reading';
import { guessQuiz, HEADER_ROWS } from './sheet';

const SEPARATORS = ['\t', ',', ';', '|', '，', '；'];
/** The separator is told from so many rows. */
const SAMPLE_ROWS = 200;

export interface Table {
  readonly rows: readonly Row[];
  readonly separator: string;
}

function rowsOf(text: string, delimiter: string, to = -1): Row[] {
  const rows: Row[] = [];
  let number = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      to,
      on_record: (cells, { lines }) => {
        rows.push({ number, cells });
        number = lines + 1;
        return cells;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A sample is judged by the rows before the mistake.
    if (to < 0) throw new ListError(({ lists }) => lists.openQuote(number));
  }
  return rows;
}

/** How clearly a separator makes columns: 0 not at all, 1 by their even number, more by what is in them. */
function evidence(text: string, separator: string): number {
  if (!text.includes(separator)) return 0;
  const rows = rowsOf(text, separator, SAMPLE_ROWS).filter(({ cells }) => cells.join('').trim());
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const isNamed = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1 && isHeader(cells);
  if (rows.slice(0, HEADER_ROWS).some(isNamed) && most(rows, (row) => row.cells.length > 1))
    return 4;
  if (wide.length * 2 < rows.length || wide.length === 0) return 0;
  const isCounted = most(wide, ({ cells }) => /^\s*\d+\s*$/.test(cells[0]));
  if (guessQuiz(wide, isCounted ? 1 : 0)) return 3;
  if (isCounted) return 2;
  return wide.length === rows.length &&
    wide.every(({ cells }) => cells.length === wide[0].cells.length)
    ? 1
    : 0;
}

/**
 * The rows of a text that is a table. Unless it is `named` as one, that takes a header, a quiz or
 * numbers beside tabs, since a comma in a line of text is part of the task.
 */
export function tableIn(written: string, named: 'csv' | 'tsv' | undefined): Table | undefined {
  const hint = /^"?sep=(.)"?(?=[\r\n])/i.exec(written);
  const lines = written.slice(hint?.[0].length).replace(/\r\n?/g, '\n');
  const text = withoutMarkdownRule(lines);
  const scored = SEPARATORS.map((separator) => [separator, evidence(text, separator)] as const);
  const [best, score] = scored.reduce((one, other) => (other[1] > one[1] ? other : one));
  const needed =
    best === '\t' ? (named ? 1 : 2) : named === 'csv' ? (/[,;]/.test(best) ? 1 : 2) : 3;
  const hasCells =
    /^[^\s]{8}.*\t|^"[^"\n]*\n[^"]*"$/m.test(text) && !/^(?:\d+[.、)]|[-*•])/m.test(text);
  const usual =
    named === 'csv'
      ? ','
      : named ||
          hasCells ||
          (best === '\t' && score > 0 && !/^\s*(?:\d+[.、)]|[-*•])?\t/m.test(text))
        ? '\t'
        : undefined;
  const separator = hint?.[1] ?? (score >= needed ? best : usual);
  if (separator === undefined) return undefined;
  return { rows: rowsOf(text, separator), separator: separator === '\t' ? ' ' : separator };
}

function withoutMarkdownRule(text: string): string {
  return text.replace(/^\|[-:| ]+$/gm, '');
}
