import { constants, promises as fs } from 'node:fs';
import { join, parse } from 'node:path';
import { loadBoardFile } from '../boards/load';
import { setValue } from '../boards/source/edit';
import { syntaxOf } from '../boards/syntax';
import { BoardDraft } from './board-draft';

/** Gives a board another id, and returns its new path. A name that was only the id follows it. */
export async function renameBoard(path: string, id: string): Promise<string> {
  const { dir, name, ext } = parse(path);
  const renamed = join(dir, id + ext);
  // Renaming replaces whatever is there, so the place is claimed first.
  await fs.writeFile(renamed, '', { flag: 'wx' });
  try {
    await fs.rename(path, renamed);
  } catch (error) {
    await fs.unlink(renamed);
    throw error;
  }
  const { text, definition } = loadBoardFile(renamed);
  if (definition?.document.name === name && syntaxOf(text, renamed) === 'json') {
    const draft = new BoardDraft(renamed, { text, definition });
    draft.edit((old) => setValue(old, ['name'], id));
    await draft.save();
  }
  return renamed;
}

export function deleteBoard(path: string): Promise<void> {
  return fs.unlink(path);
}

/** Copies the file as it is, and never over another. */
export function exportBoard(path: string, target: string): Promise<void> {
  return fs.copyFile(path, target, constants.COPYFILE_EXCL);
}
