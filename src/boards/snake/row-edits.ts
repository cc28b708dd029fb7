import type { SnakeDefinition } from '../format/definition';
import { removeValue, setValue } from '../source/edit';
import { framedRows, hasFrame, plainRow } from './compile-snake';

/** Writes only the rows that differ, so that the comments beside them stay. */
function writeRows(text: string, before: readonly string[], after: readonly string[]): string {
  const changed = after.reduce(
    (now, row, y) => (row === before[y] ? now : setValue(now, ['rows', y], row)),
    text,
  );
  return before
    .slice(after.length)
    .reduce((now) => removeValue(now, ['rows', after.length]), changed);
}

/** Sets cells of the field, numbered as the rules number them, to #, . or @. */
export function paintCells(
  text: string,
  { document, level }: SnakeDefinition,
  cells: ReadonlyMap<number, string>,
): string {
  const before = document.rows.map(plainRow);
  const frame = hasFrame(before) ? 1 : 0;
  const rows = [...before];
  for (const [cell, char] of cells) {
    const [x, y] = [(cell % level.width) + frame, Math.floor(cell / level.width) + frame];
    rows[y] = rows[y].slice(0, x) + char + rows[y].slice(x + 1);
  }
  return writeRows(text, before, rows);
}

/** Grows or crops the field at its right and bottom. The head moves in if it would be cut off. */
export function resizeRows(
  text: string,
  { document, level }: SnakeDefinition,
  width: number,
  height: number,
): string {
  const walls = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return x < level.width && y < level.height && level.walls[y * level.width + x];
  });
  const head =
    Math.min(height - 1, Math.floor(level.head / level.width)) * width +
    Math.min(width - 1, level.head % level.width);
  return writeRows(text, document.rows, framedRows({ ...level, width, height, walls, head }));
}
