import { promises as fs } from 'node:fs';
import { join, parse } from 'node:path';
import { loadBoardFile } from '../boards/load';
import { setValue } from '../boards/source/edit';
import { syntaxOf } from '../boards/syntax';
import { createFile, moveToFreeName } from './atomic-write';
import { BoardDraft } from './board-draft';
import { idOf, nameBehind } from './new-board';

/** Gives a board the id of a new name, and returns its new path. */
export async function renameBoard(path: string, name: string): Promise<string> {
  const { dir, name: oldId, ext } = parse(path);
  const renamed = idOf(name) === oldId.normalize() ? path : join(dir, idOf(name) + ext);
  if (renamed !== path) await moveToFreeName(path, renamed);
  const { text, definition } = loadBoardFile(renamed);
  const oldName = definition?.document.name;
  const follows =
    typeof oldName === 'string' &&
    oldName.normalize() === nameBehind(oldId, definition).normalize();
  if (definition && follows && syntaxOf(text, renamed) === 'json') {
    const draft = new BoardDraft(renamed, { text, definition });
    draft.edit((old) => setValue(old, ['name'], name));
    await draft.save();
  }
  return renamed;
}

export function deleteBoard(path: string): Promise<void> {
  return fs.unlink(path);
}

/** Copies the file as it is, and never over another. */
export async function exportBoard(path: string, target: string): Promise<void> {
  await createFile(target, await fs.readFile(path), (await fs.stat(path)).mode);
}
