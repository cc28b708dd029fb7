import { isMaze } from './snake/maze';
import { hasGrid } from './snake/nsnake';

export type Syntax = 'json' | 'nsnake' | 'maze';

export function isNsnakeFile(path: string): boolean {
  return /\.nsnake$/i.test(path);
}

/** A file named as JSON is always read as JSON, since the editor may write to it. */
export function syntaxOf(text: string, path: string): Syntax {
  if (/\.jsonc?$/i.test(path)) return 'json';
  if (hasGrid(text) && (isNsnakeFile(path) || !text.includes('{'))) return 'nsnake';
  if (isMaze(text)) return 'maze';
  return isNsnakeFile(path) ? 'nsnake' : 'json';
}
