import type { RaceDefinition, TileInfo } from '../../boards/format/definition';
import { rivalsInReach } from '../../bots/danger';
import { clamp, range } from '../../core/lists';
import { SEAT_LETTERS, seatName, type Seat } from '../../match/seats';
import type { RaceGame } from '../../race/game';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import type { Cast } from '../../text/narrate';
import type { Looks } from '../shell/scene';
import { pieceShapeOf } from './piece-sprites';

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
  readonly seats: readonly Omit<Seat, 'player'>[];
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

export function nameOf({ seats }: Seating, seat: number, { messages }: Looks): string {
  return seatName(seats[seat], messages);
}

/** What players and pieces are called. A player's only piece goes by the player's name. */
export function castOf(seating: Seating, looks: Looks): Cast {
  const { game, definition } = seating;
  const names = game.starts.map((_, seat) => nameOf(seating, seat, looks));
  const pieceName = (start: number, number: number): string => {
    const { colorWord } = definition.seats[start];
    return colorWord
      ? looks.messages.sides.piece(colorWord, number)
      : startGlyph(definition, start, looks) + number;
  };
  const { pieces } = game.rules;
  const numbered = () =>
    game.starts.flatMap((start) => range(pieces).map((own) => pieceName(start, own + 1)));
  return {
    game,
    names,
    pieceNames: pieces === 1 ? names : numbered(),
    planes: pieceShapeOf(definition) === 'plane',
    rivalsInReach: (state, piece) => rivalsInReach(game, state, piece),
    cardOf: ({ deck, card = 0 }) => definition.decks.get(deck)?.[card],
    labelOf(key) {
      const tile = definition.tiles.find((each) => each.key === key);
      if (tile?.ownColor && game.board.routes.length > 1) return undefined;
      return inLanguage(tile?.label ?? key, looks.messages.language);
    },
  };
}
