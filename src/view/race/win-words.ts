import type { RaceMatch } from '../../match/race-match';
import { seatName } from '../../match/seats';
import type { Messages } from '../../text/messages';

/** Says that some players have won. With `withYou`, the reader has too, and is not among the names. */
export function winWords(
  names: readonly string[],
  withYou: boolean,
  { result, race, sides }: Messages,
): string {
  const all = withYou ? [race.you, ...names] : names;
  if (all.length > 1) return result.winTogether(sides.team(all));
  return withYou ? result.youWin : result.wins(names[0]);
}

/** Of a game that is over, and has no winner. */
export function drawWords({ stopped, tied, seats }: RaceMatch, messages: Messages): string {
  const { limit, cards, sides } = messages;
  if (!stopped) return cards.drawn;
  const names = tied.map((seat) => seatName(seats[seat], messages));
  return names.length > 0 ? limit.tie(sides.team(names)) : limit.over;
}
