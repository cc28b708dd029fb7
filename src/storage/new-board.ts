import { promises as fs } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Definition } from '../boards/format/definition';
import { formatOf, withFormat } from '../boards/format/version';
import { packageRoot } from '../boards/package-root';
import { removeValue, setValue } from '../boards/source/edit';
import { starterBoard } from '../boards/starter';
import { syntaxOf } from '../boards/syntax';
import type { Messages } from '../text/messages';
import { createFile } from './atomic-write';
import { writeAtomically } from './disk';
import type { Shelf } from './shelf';
import { folded } from './spelling';

const SCHEMA_FILE = 'board.schema.json';

export function isWellFormed(id: string): boolean {
  const reservedOnWindows = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(id);
  return /^[\p{L}\p{N}][\p{L}\p{N}_ -]{0,39}(?<! )$/u.test(id.normalize()) && !reservedOnWindows;
}

/** Why a new board cannot have this id, if it cannot. */
export function idProblem(
  id: string,
  shelf: Shelf,
  { shelf: words }: Messages,
): string | undefined {
  if (id === '') return words.noId;
  if (!isWellFormed(id)) return words.badId;
  const holder = shelf.list().find((board) => folded(board.id) === folded(id));
  if (!holder) return undefined;
  return holder.builtIn ? words.builtInId(id) : words.takenId(id, holder.path);
}

/** The id of a board with this name: without what a file's name cannot hold. */
export function idOf(name: string): string {
  const words =
    name
      .normalize()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{N}_-]*/gu) ?? [];
  return words.join(' ');
}

/** The first of map-1, map-2… that no board has. */
export function freeId(shelf: Shelf): string {
  const taken = new Set(shelf.list().map(({ id }) => id.toLowerCase()));
  let number = 1;
  while (taken.has(`map-${number}`)) number++;
  return `map-${number}`;
}

export interface Original {
  readonly path: string;
  readonly text: string;
  readonly definition: Definition;
}

/** A board to copy, the text of one that was just made, or the game of a starter board. */
export type Source = Original | { readonly text: string } | Definition['game'];

/** Copies a board, comments and all, into the user's folder; without one, a starter board. */
export async function createBoard(
  id: string,
  original: Source,
  shelf: Shelf,
  messages: Messages,
  name: Definition['name'] = id,
): Promise<string> {
  let text = typeof original === 'string' ? starterBoard(original, messages) : original.text;
  if (
    typeof original !== 'string' &&
    'path' in original &&
    syntaxOf(text, original.path) !== 'json'
  ) {
    text = `${JSON.stringify({ $schema: '', format: 1, ...original.definition.document }, null, 2)}\n`;
  }
  const document =
    typeof original === 'object' && 'path' in original && original.definition.document;
  if (document && withFormat(document) !== document)
    text = setValue(text, ['format'], formatOf(document));
  text = removeValue(text, ['order']);
  // A name that stays also keeps its layout and its comments.
  if (!document || document.name !== name) text = setValue(text, ['name'], name);
  // Beside the boards, because the package's own copy moves with every update.
  text = setValue(text, ['$schema'], `../${SCHEMA_FILE}`);
  await fs.mkdir(shelf.userFolder, { recursive: true });
  const schema = await fs.readFile(join(packageRoot(), 'docs', SCHEMA_FILE));
  await writeAtomically(join(dirname(shelf.userFolder), SCHEMA_FILE), schema);
  const path = join(shelf.userFolder, `${id.normalize()}.json`);
  await createFile(path, text);
  return path;
}
