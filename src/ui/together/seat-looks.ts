import type { PlayerKind } from '../../bots/levels';
import { SNAKE_COLORS } from '../../match/seats';
import { startsFor } from '../../race/game';
import type { Person } from '../../room/person';
import { wishesOf } from '../../room/plan';
import type { Room } from '../../room/room';
import type { Span } from '../../terminal/surface';
import { startToken } from '../board/tokens';
import type { Looks } from '../shell/scene';

export interface SeatLook {
  readonly holder: Person | undefined;
  readonly player: PlayerKind;
  /** What the game calls it, once there is one. */
  readonly name: string | undefined;
  readonly color: string;
  token(looks: Looks): Span;
}

/** The seats of a room's unfinished game, or else of its next. */
export function seatLooks(room: Room): SeatLook[] {
  const { unfinished, lineup, arranged } = room;
  const definition = unfinished?.match.definition ?? arranged.board.shown;
  const holders = unfinished?.holders ?? lineup.people;
  const seats = unfinished?.match.seats ?? wishesOf(lineup, arranged.level);
  return seats.map(({ name, player = 'human' }, seat) => {
    const who = { holder: holders.at(seat), player, name };
    if (definition.game === 'snake') {
      const color = SNAKE_COLORS[seat];
      return { ...who, color, token: ({ theme }) => ({ text: '  ', style: theme.piece(color) }) };
    }
    const start = startsFor(definition.board, seats.length)[seat];
    const { color } = definition.seats[start];
    return { ...who, color, token: (looks) => startToken(definition, start, looks) };
  });
}
