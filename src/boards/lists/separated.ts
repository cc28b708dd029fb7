import { CsvError, parse } from 'csv-parse/sync';
import { isHeader } from './columns';
import { ListError, most, type Row } from './reading';
import { guessQuiz, HEADER_ROWS } from './sheet';

const SEPARATORS = ['\t', ',', ';', '|', '，', '；'];
/** The separator is told from so many rows. */
const SAMPLE_ROWS = 200;

/** How clearly a separator makes columns. */
const EVIDENCE = { none: 0, even: 1, numbers: 2, quiz: 3, header: 4 } as const;

/** What the file's name says that it is. */
type Named = 'csv' | 'tsv' | undefined;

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

function evidence(text: string, separator: string): number {
  if (!text.includes(separator)) return EVIDENCE.none;
  const rows = rowsOf(text, separator, SAMPLE_ROWS).filter(({ cells }) => cells.join('').trim());
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const isNamed = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1 && isHeader(cells);
  if (rows.slice(0, HEADER_ROWS).some(isNamed) && most(rows, (row) => row.cells.length > 1))
    return EVIDENCE.header;
  if (wide.length * 2 < rows.length || wide.length === 0) return EVIDENCE.none;
  const isCounted = most(wide, ({ cells }) => /^\s*\d+\s*$/.test(cells[0]));
  if (guessQuiz(wide, isCounted ? 1 : 0)) return EVIDENCE.quiz;
  if (isCounted) return EVIDENCE.numbers;
  return wide.length === rows.length &&
    wide.every(({ cells }) => cells.length === wide[0].cells.length)
    ? EVIDENCE.even
    : EVIDENCE.none;
}

/**
 * The rows of a text that is a table. Unless it is `named` as one, that takes a header, a quiz or
 * numbers beside tabs, since a comma in a line of text is part of the task.
 */
export function tableIn(written: string, named: Named): Table | undefined {
  const hint = /^"?sep=(.)"?(?=[\r\n])/i.exec(written);
  const lines = written.slice(hint?.[0].length).replace(/\r\n?/g, '\n');
  const text = withoutMarkdown(lines);
  const separator = hint?.[1] ?? separatorOf(text, named);
  if (separator === undefined) return undefined;
  return { rows: rowsOf(text, separator), separator: separator === '\t' ? ' ' : separator };
}

function separatorOf(text: string, named: Named): string | undefined {
  const [best, score] = SEPARATORS.map((each) => [each, evidence(text, each)] as const).reduce(
    (one, other) => (other[1] > one[1] ? other : one),
  );
  const isUsual = best === '\t' || (named === 'csv' && /[,;]/.test(best));
  if (score >= EVIDENCE.quiz || (score === EVIDENCE.numbers && (isUsual || named))) return best;
  if (named) return score === EVIDENCE.even && isUsual ? best : named === 'csv' ? ',' : '\t';
  // A word processor puts a tab after a bullet; a spreadsheet between cells, and quotes a cell of several lines.
  const isMarked = /^ *(?:\d+[.、)]|[-*•\uf0b7])\s/m.test(text);
  return !isMarked && /\S\t+\S|^"[^"\n]*\n[^"]*"$/m.test(text) ? '\t' : undefined;
}

/** Blanks a code fence and the rule under a table's header, so that rows keep their numbers. */
function withoutMarkdown(text: string): string {
  return text.replace(/^(?:\|[-:| ]+|```\w*)$/gm, '');
}
