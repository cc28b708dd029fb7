import { narrowRuler } from '../../text/common/ruler';
import { printableJson } from '../../text/json';
import type { RaceDocument } from '../format/schema';
import { withFormat } from '../format/version';

const COLUMNS = 100;

/** A new board as a file to go on editing: what is short on one line, and a card to a line. */
export function tidyText(document: RaceDocument): string {
  const head = { $schema: document.$schema, format: 1 };
  return `${block(withFormat({ ...head, ...document }), [])}\n`;
}

type Path = readonly string[];

function entriesOf(value: object): [lead: string, key: string, value: unknown][] {
  return Object.entries(value)
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => [Array.isArray(value) ? '' : `${printableJson(key)}: `, key, inner]);
}

function line(value: unknown): string {
  if (typeof value !== 'object' || value === null) return printableJson(value);
  const parts = entriesOf(value).map(([lead, , inner]) => lead + line(inner));
  return Array.isArray(value) ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

function block(value: object, path: Path): string {
  const indent = '  '.repeat(path.length);
  const rows = entriesOf(value).map(([lead, key, inner]) => {
    const start = `${indent}  ${lead}`;
    return start + written(inner, [...path, key], COLUMNS - narrowRuler.width(start) - 1);
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${rows.join(',\n')}\n${indent}${close}`;
}

function written(value: unknown, path: Path, room: number): string {
  if (typeof value !== 'object' || value === null) return line(value);
  const isList = path[0] === 'decks' ? path.length <= 2 : path.join() === 'tiles';
  if (isList) return block(value, path);
  const whole = line(value);
  const isNumbers = Array.isArray(value) && value.every((each) => typeof each === 'number');
  return isNumbers || narrowRuler.width(whole) <= room ? whole : block(value, path);
}
