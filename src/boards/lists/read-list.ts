import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Messages } from '../../text/messages';
import { tidyText } from '../making/tidy-text';
import { isMaze } from '../snake/maze';
import { hasGrid } from '../snake/nsnake';
import { decoded } from '../source/decode';
import { blankComments, toPlainJson } from '../source/plain-json';
import { isAnki, readAnki } from './anki';
import { linesOf } from './items';
import { readJsonList } from './json-list';
import { readLines } from './lines';
import { hasMarkdown, withoutMarkdown } from './markup';
import { LIST_LIMITS, Reading, textOf, tooLong, workbookTooLarge } from './reading';
import { shortened } from './remarks';
import { ListError, Unclear, type ListRequest } from './request';
import { rowsOf, separatorOf } from './separated';
import { readTable } from './table';
import { readWorkbook } from './workbook';

const BOARD_NAME = /\.(?:jsonc?|nsnake)$/i;
const BOARD_KEY = /\b(?:track|tiles|rows|rules|decks)["'”]? ?[:：]/i;
/** Moodle's GIFT has its answers in braces: {~this =that}, {T}. */
const GIFT = /\{\s{0,9}(?:[=~#]|(?:T|F|TRUE|FALSE) ?[}#])/;
const TABLE_RULE = /^[ |:]{0,4}--[-: ]*\|[-:| ]*$/m;

const otherFormat = (): ListError => new ListError((words) => words.otherFormat);

/**
 * Reads the list in a file, or throws a `ListError`. A board, sound or broken, gives nothing, and
 * nor does what cannot be opened: the board loader has the words for those.
 */
export function readListFile(path: string, request: ListRequest = {}): Reading | undefined {
  const bytes = bytesOf(path);
  const start = bytes?.toString('latin1', 0, 4);
  if (!bytes || (bytes.length > LIST_LIMITS.textBytes && BOARD_NAME.test(path))) return undefined;
  if (start === 'PK\x03\x04') return filled(path, request, (into) => readWorkbook(bytes, into));
  if (start === '\xd0\xcf\x11\xe0' || start === '%PDF') throw otherFormat();
  if (bytes.length > LIST_LIMITS.textBytes) throw tooLong();
  const named = request.encoding;
  const { text, encoding = named ?? 'utf-8', rival } = decoded(bytes, named) ?? {};
  if (text === undefined) throw new Unclear((words) => words.notIn(named), { encoding });
  if (/^utf/i.test(encoding)) return readListText(text, path, request);
  try {
    const reading = readListText(text, path, request);
    if (reading && rival) throw new Unclear((words) => words.eitherEncoding(encoding, rival));
    if (reading) tellEncoding(reading, encoding, text);
    return reading;
  } catch (error) {
    // Whatever else is unclear, the menu offers another encoding too.
    if (error instanceof Unclear) Object.assign(error.tried, { encoding, rival });
    throw error;
  }
}

function tellEncoding(reading: Reading, encoding: string, text: string): void {
  reading.tried.encoding = encoding;
  const first = shortened(textOf(reading.cards[0]));
  // Only what is not ASCII can show that it is garbled.
  const more = /[^\0-~]/.test(first) ? undefined : /.{0,20}[^\0-~].{0,20}/.exec(text)?.[0];
  reading.say((words) => words.readAs(encoding, first, more));
}

/** The same for a text, such as a pasted one. */
export function readListText(
  typed: string,
  name = '',
  asked: ListRequest = {},
): Reading | undefined {
  // eslint-disable-next-line no-control-regex -- DOS editors end a file with ^Z
  const text = typed.replace(/[\ufeff\u200b\x1a]/g, '').replace(/\r\n?/g, '\n');
  if (isMaze(text) || hasGrid(text)) return undefined;
  const json = /^\s*[[{［｛/`]/.test(text) ? blankComments(toPlainJson(text)).trim() : '';
  const isObject = /^\{\s*(?:["'“}]|\w+\s*:|$)/.test(json);
  const isArray = /^\[\s*(?:["“{[\]]|$)/.test(json);
  if (isArray || (isObject && !BOARD_KEY.test(json) && /\[|"question"/.test(json)))
    return filled(name, asked, (reading) => readJsonList(text, reading));
  if (isObject || BOARD_NAME.test(name)) return undefined;
  if (/^\s*\{\\rtf/.test(text)) throw new ListError((_, { problems }) => problems.richText);
  // eslint-disable-next-line no-control-regex -- no text holds these
  if (/^\s*(?:<!doctype|<\?|<html)|[\0-\x08]/i.test(text)) throw otherFormat();
  if (GIFT.test(text) && asked.as !== 'tasks') throw new ListError((words) => words.gift);
  // A question with its options and a blank line takes several lines, but no list needs more.
  if (text.split('\n').length > LIST_LIMITS.entries * 10) throw tooLong();
  return filled(name, asked, (into) =>
    isAnki(text) ? readAnki(text, into) : readText(text, name, into),
  );
}

function readText(typed: string, name: string, reading: Reading): void {
  const [hint = '', stated] = /^"?sep=(.)"?(?=\n)/i.exec(typed) ?? [];
  const text = typed.slice(hint.length).replace(/^```\w*(\n[^]*\n)```\s*$/, '$1');
  const hasProse = /\.(?:md|markdown)$/i.test(name);
  if (TABLE_RULE.test(text)) {
    const lines = linesOf(withoutMarkdown(text.replace(new RegExp(TABLE_RULE, 'gm'), '')));
    const rows = lines.flatMap(({ number, text: line }) => {
      if (line.includes('|')) return { number, cells: line.replace(/^ *\|/, '').split('|') };
      if (line.trim()) reading.note(number, 'prose', line);
      return [];
    });
    return readTable(rows, reading);
  }
  const isTable = /\.csv$/i.test(name) || reading.request.columns !== undefined;
  const named = stated ?? (/\.(?:tsv|tab)$/i.test(name) ? '\t' : undefined);
  const separator = named ?? (hasProse ? undefined : separatorOf(text, isTable));
  if (separator) return readTable(rowsOf(text, separator), reading, separator === ',');
  const plain = hasProse || hasMarkdown(text) ? withoutMarkdown(text) : text;
  readLines(linesOf(plain), reading, hasProse);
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

function filled(path: string, request: ListRequest, read: (reading: Reading) => void): Reading {
  const reading = new Reading(request, parse(path).name || undefined);
  read(reading);
  const { cards, questions } = reading;
  const doubt = (all: Messages) => reading.worded(all).find(({ doubtful }) => doubtful)?.text;
  if (cards.length === 0) throw new ListError((words, all) => doubt(all) ?? words.empty);
  if (request.as === 'quiz' && !questions[0]) throw new ListError((words) => words.noAnswers);
  if (Buffer.byteLength(tidyText({ decks: { cards } })) > LIST_LIMITS.cardBytes) throw tooLong();
  return reading;
}
