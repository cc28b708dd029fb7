import { statSync } from 'node:fs';
import type { Definition } from '../boards/definition';
import { loadBoardFile, type Loaded } from '../boards/load';
import type { BoardFile } from './shelf';

export interface ShelfEntry extends BoardFile {
  readonly loaded: Loaded;
  /** The board as it last loaded without errors. */
  readonly lastGood: Definition | undefined;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

function stampOf(path: string): string {
  try {
    const { mtimeMs, ctimeMs, size } = statSync(path);
    return `${mtimeMs} ${ctimeMs} ${size}`;
  } catch {
    return '';
  }
}

/** Loads the files that have changed since `known`. Built-in boards come first, in their order. */
export function loadEntries(
  files: readonly BoardFile[],
  known: readonly ShelfEntry[] = [],
): ShelfEntry[] {
  const entries = files.map((file): ShelfEntry => {
    const stamp = stampOf(file.path);
    const before = known.find(({ path }) => path === file.path);
    if (before?.stamp === stamp) return { ...before, ...file };
    const loaded = loadBoardFile(file.path);
    return { ...file, loaded, lastGood: loaded.definition ?? before?.lastGood, stamp };
  });
  const place = ({ lastGood }: ShelfEntry): number => lastGood?.order ?? Number.MAX_SAFE_INTEGER;
  return entries.sort((a, b) => Number(b.builtIn) - Number(a.builtIn) || place(a) - place(b));
}

export function gameOfEntry({ lastGood, loaded }: ShelfEntry): Definition['game'] {
  return lastGood?.game ?? loaded.game;
}
