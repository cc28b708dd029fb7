import { clamp, range } from '../../core/lists';
import { rect } from '../../terminal/geometry';
import type { Style, Surface } from '../../terminal/surface';
import { layOut, type Line } from '../canvas/paragraphs';
import type { Theme } from '../look/theme';
import type { CardPart } from './list-preview';
import { blankPaper, roleStyle } from './list-sheet';

const CARD_COLUMNS = 32;
const GAP = 2;
const ROOMY_ROWS = 15;

/** A card has the colours that its columns have in the sheet. */
function styleOf(kind: CardPart['kind'], theme: Theme): Style {
  const { ink, quiet } = theme.paper;
  const bg = blankPaper(theme);
  if (kind === 'option') return { bg, fg: ink };
  if (kind === 'missing' || kind === 'explanation') return { bg, fg: quiet };
  return roleStyle(kind === 'right' ? 'answer' : kind, theme);
}

const isOneLine = (card: readonly CardPart[]): boolean => card.length === 1;

/** A card of one line would be a mere strip without its margins. */
function padded([part]: readonly CardPart[]): CardPart[] {
  const margin = { ...part, text: '' };
  return [margin, part, margin];
}

function linesOf(card: readonly CardPart[], width: number, theme: Theme): Line[] {
  const paragraphs = card.map(({ kind, text }) => {
    const style = styleOf(kind, theme);
    const mark = kind === 'right' ? theme.ruler.narrowed('→ ') : kind === 'option' ? '  ' : '';
    return { lead: [{ text: mark, style }], text, style };
  });
  return layOut(paragraphs, width - 2, theme.ruler);
}

/** One that is too long for its place ends in dots, and a short one is filled up in `rest`. */
function paintCard(surface: Surface, lines: readonly Line[], rest: Style): void {
  const { width, height } = surface;
  for (const y of range(height)) {
    const line = lines.at(y) ?? [];
    const style = line.at(-1)?.style ?? rest;
    const isCut = y === height - 1 && lines.length > height;
    surface.fill(rect(0, y, width, 1), style);
    surface.text(1, y, isCut ? '...' : line.map(({ text }) => text).join(''), style);
  }
}

/** As many whole rows of cards as fit. */
export function paintCards(
  surface: Surface,
  cards: readonly (readonly CardPart[])[],
  theme: Theme,
  across = clamp(Math.floor((surface.width + GAP) / (CARD_COLUMNS + GAP)), 1, 4),
): void {
  const width = shareOf(surface.width, across);
  const isRoomy = surface.height >= Math.min(ROOMY_ROWS, Math.ceil(cards.length / across) * 4 - 1);
  for (let [first, y] = [0, 0]; first < cards.length; first += across) {
    const some = cards.slice(first, first + across);
    const row = (isRoomy && some.every(isOneLine) ? some.map(padded) : some).map((card) =>
      linesOf(card, width, theme),
    );
    const height = Math.max(...row.map(({ length }) => length));
    if (first > 0 && y + height > surface.height) return;
    row.forEach((lines, at) => {
      const place = rect(at * (width + GAP), y, width, Math.min(height, surface.height));
      const kind = some[at].at(0)?.kind;
      if (kind)
        paintCard(surface.sub(place), lines, styleOf(kind === 'task' ? kind : 'option', theme));
    });
    y += height + 1;
  }
}

const shareOf = (columns: number, across: number): number =>
  Math.floor((columns + GAP) / across) - GAP;

export interface Pile {
  readonly caption: string;
  /** The key that picks it, if one does. */
  readonly hint: string;
  readonly cards: readonly (readonly CardPart[])[];
  pick(): void;
}

/** The same cards in each of several readings, side by side. */
export function paintPiles(surface: Surface, piles: readonly Pile[], theme: Theme): void {
  const width = shareOf(surface.width, piles.length);
  piles.forEach((pile, at) => {
    const column = surface.sub(rect(at * (width + GAP), 0, width, surface.height));
    column.clickable(column.bounds, () => pile.pick());
    column.center(0, pile.caption, theme.accent);
    column.center(1, pile.hint);
  });
  const rows = range(Math.max(...piles.map(({ cards }) => cards.length)));
  const cards = rows.flatMap((row) => piles.map((pile) => pile.cards.at(row) ?? []));
  paintCards(
    surface.sub(rect(0, 2, surface.width, surface.height - 2)),
    cards,
    theme,
    piles.length,
  );
}
