import type { Look, RaceDefinition } from '../../boards/format/definition';
import type { Span } from '../../terminal/surface';
import type { StartView } from '../../view/board/board-view';
import { startView } from '../../view/board/view-of-board';
import type { Looks } from '../shell/scene';

export function tileGlyph({ glyph, key }: Look & { key: string }, { theme }: Looks): string {
  return theme.glyph(glyph, /[!-~]/.exec(key)?.[0].toUpperCase() ?? '*');
}

export function tileToken(tile: Look & { key: string }, looks: Looks): Span {
  const text = looks.theme.ruler.padEnd(tileGlyph(tile, looks), 2);
  return { text, style: { ...looks.theme.cell(tile.color), bold: true } };
}

export function startGlyph({ glyph, letter }: StartView, { theme }: Looks): string {
  return theme.glyph(glyph, letter);
}

/** A seat's piece, as it stands in lists and legends. */
export function seatToken(seat: StartView, looks: Looks): Span {
  const text = looks.theme.ruler.padEnd(startGlyph(seat, looks), 2);
  return { text, style: looks.theme.piece(seat.color) };
}

/** The same before anybody has the seat. */
export function startToken(definition: RaceDefinition, start: number, looks: Looks): Span {
  return seatToken(startView(definition, start), looks);
}

export function togetherGlyph(glyph: string, { theme }: Looks): string {
  return theme.glyph(glyph, '<>');
}
