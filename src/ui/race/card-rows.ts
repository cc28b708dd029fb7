import { rect } from '../../terminal/geometry';
import type { Style, Surface } from '../../terminal/surface';
import type { Theme } from '../look/theme';

/** A paragraph on a card. Those with a number or letter form a list, and the others are centred. */
export interface Item {
  readonly text: string;
  readonly style?: Style;
  readonly number?: string;
  readonly isSelected?: boolean;
  /** Whether it must be seen even if the card has to scroll for it. */
  readonly isNews?: boolean;
  readonly click?: () => void;
}

export interface Row {
  readonly text: string;
  readonly item: Item;
}

/** The pointer, the number and its bracket. */
const LEAD_COLUMNS = 5;

/** The rows of the list are equally wide, so that centring keeps them in line. */
export function itemRows(items: readonly Item[], width: number, { ruler }: Theme): Row[] {
  const rows = items.flatMap((item) => {
    if (item.number === undefined)
      return ruler.wrap(item.text, width).map((text) => ({ text, item }));
    const lead = `${item.isSelected ? ruler.narrowed('▶') : ' '} ${item.number}) `;
    return ruler
      .wrap(item.text, width - LEAD_COLUMNS - 2)
      .map((text, index) => ({ text: ruler.padEnd(index ? '' : lead, LEAD_COLUMNS) + text, item }));
  });
  const isListed = ({ item }: Row): boolean => item.number !== undefined;
  const widest = ruler.widest(rows.filter(isListed).map(({ text }) => text)) + 2;
  return rows.map((row) =>
    isListed(row) ? { ...row, text: ruler.padEnd(row.text, widest) } : row,
  );
}

export function paintRow(surface: Surface, { text, item }: Row, theme: Theme): void {
  const width = theme.ruler.width(text);
  surface.center(0, text, item.isSelected ? theme.selected : (item.style ?? theme.strong));
  if (item.click) surface.clickable(rect((surface.width - width) >> 1, 0, width, 1), item.click);
}
