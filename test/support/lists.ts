import { join } from 'node:path';
import { readListFile } from '../../src/boards/lists/read-list';
import type { Reading } from '../../src/boards/lists/reading';
import { ListError, Unclear, type ListRequest } from '../../src/boards/lists/request';
import { columnsIn } from '../../src/cli/list-options';
import { english } from '../../src/text/en';
import { newHome, putFile } from './homes';

export const listFile = (name: string, bytes: string | Buffer) =>
  putFile(join(newHome(), name), bytes);

export const readList = (name: string, bytes: string | Buffer, request?: ListRequest) =>
  readListFile(listFile(name, bytes), request)!;

export const tasksOf = ({ decks }: Reading) => [...decks.values()].flat();

export const columns = (roles: string): ListRequest => ({ columns: columnsIn(roles, english) });

export const reportOn = (name: string, bytes: string | Buffer) =>
  readList(name, bytes).report(english).join('\n');

/** Why a list is not read, and then what would settle it. */
export function refusalOf(name: string, bytes: string | Buffer, request?: ListRequest) {
  try {
    return readList(name, bytes, request);
  } catch (error) {
    if (!(error instanceof ListError)) throw error;
    return `${error.saying(english)}\n${error instanceof Unclear ? error.remedy(english) : ''}`;
  }
}

export const csv = (rows: readonly (readonly (string | number)[])[], separator = ',') =>
  rows
    .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(separator))
    .join('\r\n');
