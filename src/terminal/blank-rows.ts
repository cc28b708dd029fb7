import type { Row } from 'blessed/lib/widgets/screen';
import type { Size } from './geometry';

/** No cell is painted with it, so each one counts as changed. */
const NO_STYLE = -1;

/**
 * Blanks the rows and brings them to a size, keeping their cells. New ones for every Ctrl-L or
 * resize outlive the young heap, and the collections that follow hold up every screen.
 */
export function blankRows(rows: Row[], { width, height }: Size): Row[] {
  rows.splice(height);
  while (rows.length < height) rows.push(Object.assign([], { dirty: false }));
  for (const row of rows) {
    row.dirty = false;
    row.splice(width);
    for (const cell of row) {
      cell[0] = NO_STYLE;
      cell[1] = ' ';
    }
    while (row.length < width) row.push([NO_STYLE, ' ']);
  }
  return rows;
}
