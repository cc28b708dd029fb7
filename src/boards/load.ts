import { LIMITS } from './format/limits';
import { fileProblem, type Wording } from './format/problem';
import { loadBoardText, type Loaded } from './load-text';
import type { Thoroughness } from './race/check-play';
import { readTextFile } from './source/text-file';
import { isNsnakeFile } from './syntax';

/** Loads a board from disk. Nothing that a file can hold, or lack, makes this throw. */
export function loadBoardFile(path: string, thoroughness: Thoroughness = 'errors'): Loaded {
  const doubts: Wording[] = [];
  const read = readTextFile(path, LIMITS.fileBytes, doubts);
  if (typeof read !== 'string') {
    const game = isNsnakeFile(path) ? 'snake' : 'race';
    return { definition: undefined, problems: [fileProblem(read)], game, text: '' };
  }
  const loaded = loadBoardText(read, path, thoroughness);
  const warnings = doubts.map((doubt) => fileProblem(doubt, 'warning'));
  return { ...loaded, problems: [...warnings, ...loaded.problems] };
}
