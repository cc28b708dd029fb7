import type { SnakeDocument } from '../format/schema';
import type { Findings } from '../source/findings';
import { plainRow } from './compile-snake';
import { suitedRules } from './speeds';

/** The share of a text's marks that must be those of a drawing; the rest are its mistakes. */
const DRAWN_SHARE = 0.75;

/** Whether a text is nothing but the picture of a level, well drawn or not. */
export function isMaze(text: string): boolean {
  if (/[{"]/.test(text)) return false;
  const marks = plainRow(text).replace(/\s/g, '');
  const drawn = marks.replace(/[^#@.+|\u2500-\u259f■-]/g, '');
  return /[#@]/.test(drawn) && drawn.length >= marks.length * DRAWN_SHARE;
}

/** Reads a picture as a level's rows, without the blank margin around it. */
export function readMaze(text: string, findings: Findings): SnakeDocument {
  const all = [...text.matchAll(/.+/g)];
  const isDrawn = ([line]: RegExpExecArray): boolean => line.trim() !== '';
  const lines = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
  const drawn = lines.filter(isDrawn).map(([line]) => line);
  const left = drawn.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const right = drawn.reduce((most, line) => Math.max(most, line.trimEnd().length), 0);
  findings.locate([], lines[0].index + left);
  findings.locateItems(
    ['rows'],
    lines.map(({ index }) => ({ offset: index + left })),
  );
  const rows = lines.map(([line]) => line.slice(left, right));
  return { game: 'snake', rules: suitedRules(rows), rows };
}
