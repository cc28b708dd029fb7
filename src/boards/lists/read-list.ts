import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { isMaze } from '../snake/maze';
import { hasGrid } from '../snake/nsnake';
import { decodeText } from '../source/decode';
import { blankComments, toPlainJson } from '../source/plain-json';
import { warnOfShownAnswers } from './entries';
import { linesOf } from './items';
import { LIST_KEY, readJsonList } from './json-list';
import { readLines } from './lines';
import { LIST_LIMITS, ListError, Reading, tooLong, workbookTooLarge } from './reading';
import { tableIn } from './separated';
import { readSheet } from './sheet';
import { readWorkbook } from './workbook';

const BOARD_NAME = /\.(?:jsonc?|nsnake)$/i;
const BOARD_KEY = /"(?:track|tiles|rows|rules|decks)"\s*[:：]/i;
/** A question with its options and a blank line takes several lines, but no list needs more. */
const MOST_LINES = LIST_LIMITS.entries * 10;

/**
 * Reads the list in a file, or throws a `ListError`. A board, sound or broken, gives nothing, and
 * nor does what cannot be opened: the board loader has the words for those.
 */
export function readListFile(path: string): Reading | undefined {
  const bytes = bytesOf(path);
  if (!bytes) return undefined;
  const start = bytes.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04') return filled(path, (reading) => readWorkbook(bytes, reading));
  if (bytes.length > LIST_LIMITS.textBytes) {
    if (BOARD_NAME.test(path)) return undefined;
    throw tooLong();
  }
  if (start === '\xd0\xcf\x11\xe0') throw new ListError(({ lists }) => lists.otherFormat);
  const text = decodeText(bytes);
  if (text !== undefined) return readListText(text, path);
  if (BOARD_NAME.test(path)) return undefined;
  throw new ListError(({ problems }) => problems.unknownEncoding);
}

/** The same for a text, such as a pasted one. */
export function readListText(written: string, fileName = ''): Reading | undefined {
  // eslint-disable-next-line no-control-regex -- DOS editors end a file with ^Z
  const text = written.replace(/[\ufeff\u200b\x1a]/g, '');
  if (isMaze(text) || hasGrid(text) || BOARD_KEY.test(text)) return undefined;
  const json = blankComments(toPlainJson(text)).trim();
  const isObject = /^\{\s*(?:["'“}]|\w+\s*:|$)/.test(json);
  const isArray = /^\[\s*(?:["“{\]]|$)/.test(json);
  if (isArray || (isObject && LIST_KEY.test(json)))
    return filled(fileName, (reading) => readJsonList(text, reading));
  if (isObject || BOARD_NAME.test(fileName)) return undefined;
  if (/^\s*\{\\rtf/.test(text)) throw new ListError(({ problems }) => problems.richText);
  // eslint-disable-next-line no-control-regex -- no text holds these
  if (/^%PDF|^\s*<(?:[!?]|html)|[\0-\x08]/i.test(text))
    throw new ListError(({ lists }) => lists.otherFormat);
  const lines = linesOf(text);
  if (lines.length > MOST_LINES) throw tooLong();
  const named = /\.csv$/i.test(fileName)
    ? 'csv'
    : /\.(?:tsv|tab)$/i.test(fileName)
      ? 'tsv'
      : undefined;
  const table = tableIn(text, named);
  return filled(fileName, (reading) =>
    table ? readSheet(table.rows, table.separator, reading) : readLines(lines, reading),
  );
}

function bytesOf(path: string): Buffer | undefined {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device could block for ever.
    if (!stats.isFile()) return undefined;
    if (stats.size <= LIST_LIMITS.workbookBytes) return readFileSync(path);
  } catch {
    return undefined;
  }
  if (BOARD_NAME.test(path)) return undefined;
  throw /\.xls.$/i.test(path) ? workbookTooLarge() : tooLong();
}

function filled(path: string, read: (reading: Reading) => void): Reading {
  const reading = new Reading(parse(path).name || undefined);
  read(reading);
  warnOfShownAnswers(reading);
  if (reading.size === 0) throw new ListError(({ lists }) => lists.empty);
  if (reading.cardBytes > LIST_LIMITS.cardBytes) throw tooLong();
  return reading;
}
