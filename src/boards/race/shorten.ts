import type { BoardText } from '../../race/effect';
import type { RaceDefinition } from '../format/definition';
import { removeValue } from '../source/edit';
import type { Path } from '../source/findings';

/** Something on a cell for which a shorter track has no room. */
export interface Overhang {
  readonly cell: number;
  readonly label: BoardText;
  readonly note?: BoardText;
  readonly to?: number;
  readonly path: Path;
}

/** What would fall off a line of so many cells, from the far end of each list. */
export function overhangs({ document }: RaceDefinition, length: number): Overhang[] {
  const finish = length - 1;
  return Object.entries(document.tiles ?? {}).flatMap(([key, tile]) => {
    const on = (cell: number | string, ...path: Path): Overhang => ({
      cell: Number(cell),
      label: tile.label ?? key,
      path: ['tiles', key, ...path],
    });
    const listed = (['at', 'atStep'] as const).flatMap((field) =>
      (tile[field] ?? []).map((cell, index) => on(cell, field, index)).reverse(),
    );
    const notes = Object.entries(tile.notes ?? {}).map(([cell, note]) => ({
      ...on(cell, 'notes', cell),
      note,
    }));
    const links = Object.entries(tile.links ?? {}).map(([cell, to]) => ({
      ...on(cell, 'links', cell),
      to,
    }));
    const all: Overhang[] = [...listed, ...notes, ...links];
    return all.filter(({ cell, to = 0 }) => cell >= finish || to > finish);
  });
}

export function dropOverhangs(text: string, fallen: readonly Overhang[]): string {
  return fallen.map(({ path }) => path).reduce(removeValue, text);
}
