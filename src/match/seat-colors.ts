import { colorWord } from '../boards/format/colors';
import type { RaceDefinition } from '../boards/format/definition';
import { SEAT_LOOKS } from '../boards/race/default-looks';
import { range } from '../core/lists';
import { startsFor } from '../race/game';
import type { SeatWish } from './seats';

const startCount = ({ board, players }: RaceDefinition): number =>
  board.routes.length > 1 ? board.routes.length : players.max;

/** The board's own colours. Where all go the same way, any other will do too. */
export function offeredColors(definition: RaceDefinition): string[] {
  const own = definition.seats.slice(0, startCount(definition)).map(({ color }) => color);
  const others = definition.board.routes.length > 1 ? [] : SEAT_LOOKS.map(({ color }) => color);
  return [...own, ...others.filter((color) => !own.map(colorWord).includes(colorWord(color)))];
}

/**
 * The board's seats with the colours that players have asked for, or nothing if they have them.
 * A colour comes to the player's start, so that turn order and dice stay what they were.
 */
export function recoloredSeats(
  definition: RaceDefinition,
  wishes: readonly SeatWish[],
): RaceDefinition['document']['seats'] {
  const written = definition.document.seats ?? [];
  const offered = offeredColors(definition);
  const looks = range(startCount(definition)).map((start) => ({
    ...written[start],
    color: definition.seats[start].color,
  }));
  startsFor(definition.board, wishes.length).forEach((start, seat) => {
    const { color } = wishes[seat];
    if (color === undefined || !offered.includes(color) || looks[start].color === color) return;
    const holder = looks.findIndex((look) => look.color === color);
    if (holder < 0) looks[start] = { ...looks[start], color };
    else [looks[start], looks[holder]] = [looks[holder], looks[start]];
  });
  if (looks.every(({ color }, start) => color === definition.seats[start].color)) return undefined;
  return looks.map((look, start) => ({ ...look, player: written[start]?.player }));
}
