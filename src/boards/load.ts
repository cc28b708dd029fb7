import { LIMITS } from './format/limits';
import { fileProblem } from './format/problem';
import { loadBoardText, type Loaded } from './load-text';
import type { Thoroughness } from './race/check-play';
import { readTextFile } from './source/text-file';
import { isNsnakeFile } from './syntax';

/** Loads a board from disk. Nothing that a file can hold, or lack, makes this throw. */
export function loadBoardFile(path: string, thoroughness: Thoroughness = 'errors'): Loaded {
  const read = readTextFile(path, LIMITS.fileBytes);
  if (typeof read === 'string') return loadBoardText(read, path, thoroughness);
  const game = isNsnakeFile(path) ? 'snake' : 'race';
  return { definition: undefined, problems: [fileProblem(read)], game, text: '' };
}
