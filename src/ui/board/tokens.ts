import type { RaceDefinition, TileInfo } from '../../boards/format/definition';
import { clamp } from '../../core/lists';
import { SEAT_LETTERS } from '../../match/seats';
import type { RaceGame } from '../../race/game';
import type { Span } from '../../terminal/surface';
import type { Looks } from '../shell/scene';

export function tileGlyph({ glyph, key }: TileInfo, { theme }: Looks): string {
  return theme.glyph(glyph, /[!-~]/.exec(key)?.[0].toUpperCase() ?? '*');
}

export function tileToken(tile: TileInfo, looks: Looks): Span {
  const text = looks.theme.ruler.padEnd(tileGlyph(tile, looks), 2);
  return { text, style: { ...looks.theme.cell(tile.color), bold: true } };
}

export function startGlyph({ seats }: RaceDefinition, start: number, { theme }: Looks): string {
  return theme.glyph(seats[start].glyph, SEAT_LETTERS[start]);
}

/** A start's piece, as it stands in lists and legends. */
export function startToken(definition: RaceDefinition, start: number, looks: Looks): Span {
  const text = looks.theme.ruler.padEnd(startGlyph(definition, start, looks), 2);
  return { text, style: looks.theme.piece(definition.seats[start].color) };
}

export function togetherGlyph({ document }: RaceDefinition, { theme }: Looks): string {
  return theme.glyph(document.look?.together ?? '<>', '<>');
}

/** A board with people at it. */
export interface Seating {
  readonly definition: RaceDefinition;
  readonly game: RaceGame;
  readonly seats: readonly { readonly name: string }[];
}

export function seatColor({ definition, game }: Seating, seat: number): string {
  return definition.seats[game.starts[seat]].color;
}

export function seatToken({ definition, game }: Seating, seat: number, looks: Looks): Span {
  return startToken(definition, game.starts[seat], looks);
}

/** The lap that a step is in, from 1. The finish is in the last. */
export function lapAt({ game, definition }: Seating, step: number): number {
  const { length } = definition.shape;
  return clamp(Math.floor(step / length) + 1, 1, Math.max(1, Math.round(game.finish / length)));
}
