import type { Definition } from './format/definition';
import { LIMITS } from './format/limits';
import { ProblemList } from './format/problem';
import { gameOf, topValue } from './load-text';
import { parseJson } from './source/parse';
import { numberIn } from './source/scalars';
import { readTextFile } from './source/text-file';
import { isNsnakeFile } from './syntax';

/** Which list a board belongs in, and where. */
export type Outline = Pick<Definition, 'game' | 'order'>;

/** Reads a board's outline without compiling it. Nothing, if the file is not sound JSON. */
export function outlineOf(path: string): Outline | undefined {
  if (isNsnakeFile(path)) return { game: 'snake', order: undefined };
  const text = readTextFile(path, LIMITS.fileBytes);
  const tree = typeof text === 'string' ? parseJson(text, new ProblemList(text)) : undefined;
  return tree && { game: gameOf(tree), order: numberIn(topValue(tree, 'order')?.value) };
}
