import type { RaceDefinition } from '../../boards/format/definition';
import { rivalsInReach } from '../../bots/danger';
import { range } from '../../core/lists';
import { SEAT_LETTERS, seatName, type Seat } from '../../match/seats';
import type { RaceGame } from '../../race/game';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import type { Cast } from '../../text/narrate';
import type { Seating } from '../board/seating';
import { boardView, pieceShapeOf, startView } from '../board/view-of-board';
import type { Audience } from '../audience';

/** As much of a match as it takes to name its players. */
export interface SeatedGame {
  readonly definition: RaceDefinition;
  readonly game: RaceGame;
  readonly seats: readonly Omit<Seat, 'player'>[];
}

export function seatingOf({ definition, game, seats }: SeatedGame, messages: Messages): Seating {
  return {
    board: boardView(definition, messages),
    seats: game.starts.map((start, seat) => ({
      ...startView(definition, start),
      start,
      name: seatName(seats[seat], messages),
    })),
  };
}

/** What players and pieces are called. A player's only piece goes by the player's name. */
export function castOf({ game, definition, seats }: SeatedGame, audience: Audience): Cast {
  const { messages } = audience;
  const names = seats.map((seat) => seatName(seat, messages));
  const pieceName = (start: number, number: number): string => {
    const { colorWord, glyph } = definition.seats[start];
    return colorWord
      ? messages.sides.piece(colorWord, number)
      : audience.glyph(glyph, SEAT_LETTERS[start]) + number;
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
      return inLanguage(tile?.label ?? key, messages.language);
    },
  };
}
