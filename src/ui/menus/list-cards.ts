import { clamp, range } from '../../core/lists';
import { rect } from '../../terminal/geometry';
import type { Span, Style, Surface } from '../../terminal/surface';
import { layOut, paintLines, type Line } from '../canvas/paragraphs';
import type { Theme } from '../look/theme';
import type { CardPart } from './list-preview';
import { blankPaper, roleStyle } from './list-sheet';

type Card = readonly CardPart[];

const CARD_COLUMNS = 32;
const GAP = 2;
const ROOMY_ROWS = 15;

const shareOf = (columns: number, across: number): number =>
  Math.floor((columns + GAP) / across) - GAP;

/** How many cards stand side by side. */
const cardsAcross = (columns: number): number =>
  clamp(Math.floor((columns + GAP) / (CARD_COLUMNS + GAP)), 1, 4);

/** A card has the colours that its columns have in the sheet. */
function styleOf(kind: CardPart['kind'], theme: Theme): Style {
  const { ink, quiet } = theme.paper;
  const bg = blankPaper(theme);
  if (kind === 'option') return { bg, fg: ink };
  if (kind === 'missing' || kind === 'explanation') return { bg, fg: quiet };
  return roleStyle(kind === 'right' ? 'answer' : kind, theme);
}

/** A card of one line would be a mere strip without its margins. */
function padded([part]: Card): Card {
  const margin = { ...part, text: '' };
  return [margin, part, margin];
}

/** A span for each of a card's lines. What is right has a mark as well as a colour. */
function spansOf(card: Card, width: number, theme: Theme): Span[] {
  const { ruler } = theme;
  return card.flatMap(({ kind, text }) => {
    const mark = kind === 'right' ? ruler.narrowed('→ ') : kind === 'option' ? '  ' : '';
    return layOut([{ lead: [{ text: mark }], text }], width - 2, ruler).map((line) => ({
      text: ruler.padEnd(` ${line.map((span) => span.text).join('')}`, width),
      style: styleOf(kind, theme),
    }));
  });
}

/** The lines of each row of cards. `rows` is the room that decides whether they get margins. */
export function cardRows(
  cards: readonly Card[],
  { width: columns, height: rows }: { width: number; height: number },
  theme: Theme,
  across = cardsAcross(columns),
): Line[][] {
  const width = shareOf(columns, across);
  const count = Math.ceil(cards.length / across);
  const isRoomy = rows >= count * 4 - 1;
  return range(count).map((row) => {
    const some = cards.slice(row * across, (row + 1) * across);
    const bare = some.map((card) => spansOf(card, width, theme));
    const hasMargins = isRoomy && bare.every(({ length }) => length === 1);
    const all = hasMargins ? some.map((card) => spansOf(padded(card), width, theme)) : bare;
    const blanks = some.map((card) => ({
      text: ' '.repeat(width),
      style: card.length > 0 ? styleOf(card[0].kind === 'task' ? 'task' : 'option', theme) : {},
    }));
    return range(Math.max(...all.map(({ length }) => length))).map((y) =>
      all.flatMap((spans, at) => [{ text: ' '.repeat(at && GAP) }, spans.at(y) ?? blanks[at]]),
    );
  });
}

/** As many whole rows of cards as fit. A first one that does not ends in dots. */
export function paintCards(
  surface: Surface,
  cards: readonly Card[],
  theme: Theme,
  across?: number,
): void {
  const { width, height } = surface;
  const room = { width, height: height >= ROOMY_ROWS ? Infinity : height };
  let y = 0;
  for (const lines of cardRows(cards, room, theme, across)) {
    const fits = y + lines.length <= height;
    if (!fits && y > 0) return;
    paintLines(surface, fits ? lines : [...lines.slice(0, height - 1), [{ text: ' ...' }]], 0, y);
    y += lines.length + 1;
  }
}

export interface Pile {
  readonly caption: string;
  /** The key that picks it. */
  readonly hint: string;
  readonly cards: readonly Card[];
  pick(): void;
}

/** The same cards in each of several readings, side by side. */
export function paintPiles(surface: Surface, piles: readonly Pile[], theme: Theme): void {
  const width = shareOf(surface.width, piles.length);
  const captions = piles.map(({ caption }) => theme.ruler.wrap(caption, width));
  const head = Math.max(...captions.map(({ length }) => length)) + 1;
  piles.forEach((pile, at) => {
    const column = surface.sub(rect(at * (width + GAP), 0, width, surface.height));
    column.clickable(column.bounds, () => pile.pick());
    captions[at].forEach((line, y) => column.center(y, line, theme.accent));
    column.center(head - 1, pile.hint);
  });
  const rows = range(Math.max(...piles.map(({ cards }) => cards.length)));
  const cards = rows.flatMap((row) => piles.map((pile) => pile.cards.at(row) ?? []));
  const below = surface.sub(rect(0, head, surface.width, surface.height - head));
  paintCards(below, cards, theme, piles.length);
}
