import { range } from '../../core/lists';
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

/** What one row shows of a choice: a line of its words or, in a box, perhaps an edge. */
interface Slice extends Row {
  readonly part: 'top' | 'inside' | 'bottom' | 'bar';
}

interface ChoiceRow extends Row {
  readonly slices: readonly Slice[];
}

/** The pointer, the number and its bracket. */
const LEAD_COLUMNS = 5;
/** Those, a blank after the words, and two edges. */
const BOX_COLUMNS = LEAD_COLUMNS + 3;
/** Short words still get a box of some weight. */
const AMPLE_BOX = 16;
/** A narrower card is on an upright screen, which has rows to spare for a second line of boxes. */
const UPRIGHT_COLUMNS = 60;

const isChoice = ({ number }: Item): boolean => number !== undefined;

/** Choices stand in boxes side by side or, if they are too long for that, on bars. */
export function itemRows(items: readonly Item[], width: number, theme: Theme): Row[] {
  const choices = items.filter(isChoice);
  return items.flatMap((item): Row[] => {
    if (!isChoice(item)) return theme.ruler.wrap(item.text, width).map((text) => ({ text, item }));
    if (item !== choices[0]) return [];
    return boxRows(choices, width, theme) ?? barRows(choices, width, theme);
  });
}

export const isBlank = ({ text }: Row): boolean => text === '';

/** A choice's words behind its number, wrapped to so many columns. */
function linesOf(item: Item, columns: number, { ruler }: Theme): string[] {
  const lead = `${item.isSelected ? ruler.narrowed('▶') : ' '} ${item.number}) `;
  return ruler
    .wrap(item.text, columns)
    .map((text, index) => ruler.padEnd(index ? '' : lead, LEAD_COLUMNS) + text);
}

function rowOf(slices: readonly Slice[]): ChoiceRow {
  // The card scrolls to the item that a row stands for.
  const { item } = slices.find(({ item }) => item.isSelected || item.isNews) ?? slices[0];
  return { text: slices.map(({ text }) => text).join(' '), item, slices };
}

function barRows(choices: readonly Item[], width: number, theme: Theme): Row[] {
  const { ruler } = theme;
  const lines = choices.map((item) => linesOf(item, width - LEAD_COLUMNS - 2, theme));
  const widest = ruler.widest(lines.flat()) + 2;
  return choices.flatMap((item, index) =>
    lines[index].map((text) => rowOf([{ text: ruler.padEnd(text, widest), item, part: 'bar' }])),
  );
}

function boxRows(choices: readonly Item[], width: number, theme: Theme): Row[] | undefined {
  const { ruler } = theme;
  const needs = choices.map(({ text }) => ruler.width(text) + BOX_COLUMNS);
  const shareOf = (across: number): number => Math.floor((width + 1) / across) - 1;
  const even = (across: number, among: readonly Item[]): Row[] => {
    const each = Math.min(shareOf(across), Math.max(AMPLE_BOX, ...needs) + 1);
    return boxes(among, () => each, theme);
  };
  const fitsIn = (across: number, lines: number): boolean =>
    shareOf(across) > BOX_COLUMNS &&
    choices.every(({ text }) => {
      const wrapped = ruler.wrap(text, shareOf(across) - BOX_COLUMNS);
      return wrapped.length <= lines && wrapped.join(' ') === text;
    });
  const { length } = choices;
  if (fitsIn(length, 1)) return even(length, choices);
  if (needs.reduce((sum, need) => sum + need + 1, -1) <= width)
    return boxes(choices, (index) => needs[index], theme);
  if (width >= UPRIGHT_COLUMNS) return fitsIn(length, 2) ? even(length, choices) : undefined;
  const half = Math.ceil(length / 2);
  return fitsIn(half, 1)
    ? [...even(half, choices.slice(0, half)), ...even(half, choices.slice(half))]
    : undefined;
}

function boxes(choices: readonly Item[], widthOf: (index: number) => number, theme: Theme): Row[] {
  const { ruler } = theme;
  const lines = choices.map((item, index) => linesOf(item, widthOf(index) - BOX_COLUMNS, theme));
  const height = Math.max(...lines.map(({ length }) => length));
  const across = (part: Slice['part'], text: (inner: number, index: number) => string): Row =>
    rowOf(choices.map((item, index) => ({ item, part, text: text(widthOf(index) - 2, index) })));
  const side = ruler.narrowed('│');
  return [
    across('top', (inner) => ruler.narrowed(`╭${'─'.repeat(inner)}╮`)),
    ...range(height).map((y) =>
      across('inside', (inner, index) => side + ruler.padEnd(lines[index][y] ?? '', inner) + side),
    ),
    across('bottom', (inner) => ruler.narrowed(`╰${'─'.repeat(inner)}╯`)),
  ];
}

export function paintRow(surface: Surface, row: Row | ChoiceRow, theme: Theme): void {
  const columns = theme.ruler.width(row.text);
  let x = (surface.width - columns) >> 1;
  if (!('slices' in row)) {
    if (row.item.click) surface.clickable(rect(x, 0, columns, 1), row.item.click);
    return surface.center(0, row.text, row.item.style ?? theme.strong);
  }
  for (const slice of row.slices) {
    const width = theme.ruler.width(slice.text);
    paintSlice(surface.sub(rect(x, 0, width, 1)), slice, theme);
    x += width + 1;
  }
}

function paintSlice(surface: Surface, { text, item, part }: Slice, theme: Theme): void {
  const edge = item.isSelected ? theme.accent : (item.style ?? theme.dim);
  const paper = part === 'bar' && theme.hasTints ? { bg: theme.palette.road } : {};
  const ink = item.isSelected ? theme.selected : { ...paper, ...(item.style ?? theme.strong) };
  const inset = Number(part !== 'bar');
  if (item.click) surface.clickable(surface.bounds, item.click);
  surface.text(0, 0, text, edge);
  if (part === 'top' || part === 'bottom') return;
  const words = text.slice(inset, text.length - inset);
  surface.text(inset, 0, words, ink);
  if (!item.isSelected && !item.style)
    surface.text(inset, 0, words.slice(0, LEAD_COLUMNS), { ...paper, ...theme.accent });
}
