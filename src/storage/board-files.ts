import { constants, promises as fs } from 'node:fs';
import { join, parse } from 'node:path';
import { loadBoardFile } from '../boards/load';
import { setValue } from '../boards/source/edit';
import { syntaxOf } from '../boards/syntax';
import { BoardDraft } from './board-draft';
import { idOf, nameBehind } from './new-board';

/** Gives a board the id of a new name, and returns its new path. */
export async function renameBoard(path: string, name: string): Promise<string> {
  const { dir, name: oldId, ext } = parse(path);
  const renamed = join(dir, idOf(name) + ext);
  if (renamed !== path) await move(path, renamed);
  const { text, definition } = loadBoardFile(renamed);
  const follows = definition?.document.name === nameBehind(oldId, definition);
  if (definition && follows && syntaxOf(text, renamed) === 'json') {
    const draft = new BoardDraft(renamed, { text, definition });
    draft.edit((old) => setValue(old, ['name'], name));
    await draft.save();
  }
  return renamed;
}

async function move(from: string, to: string): Promise<void> {
  // Renaming replaces whatever is there, so the place is claimed first.
  await fs.writeFile(to, '', { flag: 'wx' });
  try {
    await fs.rename(from, to);
  } catch (error) {
    await fs.unlink(to);
    throw error;
  }
}

export function deleteBoard(path: string): Promise<void> {
  return fs.unlink(path);
}

/** Copies the file as it is, and never over another. */
export function exportBoard(path: string, target: string): Promise<void> {
  return fs.copyFile(path, target, constants.COPYFILE_EXCL);
}
