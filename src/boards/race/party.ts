import type { RaceBoard } from '../../race/board';
import type { Effect } from '../../race/effect';
import { memoized } from '../../race/memoized';

const LEAST_MESSAGES = { cells: 3, share: 0.1 };

/** The words that only name an option of a choice are no message. */
function hasMessage(effect: Effect | undefined): boolean {
  if (effect?.kind === 'all') return anyHasMessage(effect.effects);
  if (effect?.kind === 'random') return anyHasMessage(effect.options);
  return effect?.kind === 'say' || effect?.kind === 'card' || effect?.kind === 'challenge';
}

/** Remembered, because one long list may lie on thousands of cells. */
const anyHasMessage = memoized((effects: readonly Effect[]) => effects.some(hasMessage));

/** Whether a good part of a board's cells is there to be read out. */
export function isForParties({ routes: [{ tiles }], chanceTiles, freeCells }: RaceBoard): boolean {
  const cells = chanceTiles.reduce(
    (total, { tile, chance }) => total + (hasMessage(tile.effect) ? chance * freeCells.length : 0),
    tiles.filter((tile) => hasMessage(tile?.effect)).length,
  );
  return cells >= Math.max(LEAST_MESSAGES.cells, LEAST_MESSAGES.share * tiles.length);
}
