import type { Size } from '../../terminal/geometry';
import { isPortrait } from '../shell/sizes';

/** A finger's button, in rows of the smallest cells that a page has. */
const BUTTON_ROWS = 4;
/** Then the buttons scroll. The page's style sheet has the same share. */
const MOST_SHARE = 0.3;
const HINT_ROWS = 2;

/**
 * A touch screen shows a menu as buttons, and upright they rise over its last rows. So a scene
 * paints no menu there, and leaves these rows of its area empty.
 */
export function trayRows(area: Size, items: number): number {
  if (!isPortrait(area)) return 0;
  const most = Math.ceil((area.height + HINT_ROWS) * MOST_SHARE);
  return Math.max(0, Math.min(most, (items - 1) * BUTTON_ROWS) - HINT_ROWS);
}
