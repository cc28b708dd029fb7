import type { RaceDefinition } from '../format/definition';
import { removeValue, setValue } from '../source/edit';
import type { Path } from '../source/findings';

/** The entries of the file that put a tile on a cell, later list entries first. */
function placementsOn({ document, board }: RaceDefinition, cell: number): Path[] {
  const isOwnStep = (step: number): boolean =>
    board.routes.some(({ cells }) => cells[step] === cell);
  return Object.entries(document.tiles ?? {}).flatMap(([key, tile]): Path[] => {
    const listed = (field: 'at' | 'atStep', matches: (place: number) => boolean): Path[] =>
      (tile[field] ?? [])
        .flatMap((place, index) => (matches(place) ? [['tiles', key, field, index]] : []))
        .reverse();
    const keyed = (['links', 'notes'] as const).filter((field) => cell in (tile[field] ?? {}));
    return [
      ...listed('at', (place) => place === cell),
      ...listed('atStep', isOwnStep),
      ...keyed.map((field) => ['tiles', key, field, String(cell)]),
    ];
  });
}

export function clearCell(text: string, definition: RaceDefinition, cell: number): string {
  return placementsOn(definition, cell).reduce(removeValue, text);
}

/** Puts a tile on a cell in place of whatever was there: in `at`, or with a link or a note. */
export function placeTile(
  text: string,
  definition: RaceDefinition,
  cell: number,
  key: string,
  special?: { readonly field: 'links' | 'notes'; readonly value: unknown },
): string {
  const cleared = clearCell(text, definition, cell);
  if (special) return setValue(cleared, ['tiles', key, special.field, String(cell)], special.value);
  const byStep = definition.document.tiles?.[key].atStep !== undefined;
  const place = byStep ? definition.board.routes[0].cells.indexOf(cell) : cell;
  return setValue(cleared, ['tiles', key, byStep ? 'atStep' : 'at', Infinity], place);
}
