import type { RaceEvent } from '../race/events';
import { seatOf } from '../race/game';
import type { Messages } from './messages';
import type { Cast } from './narrate';

/** What moving a piece would do, for the list that a player picks a piece from. */
export function describeMove(
  events: readonly RaceEvent[],
  piece: number,
  cast: Cast,
  messages: Messages,
): string {
  const { moves, effects } = messages;
  const { game } = cast;
  const parts = events.flatMap((event): string[] => {
    if (event.type === 'sentBack' && event.cause !== 'retired')
      return [event.piece === piece ? moves.crashes : moves.captures(cast.pieceNames[event.piece])];
    if (event.type === 'mustSkip' && event.seat === seatOf(game, piece))
      return [effects.skip(event.turns, false)];
    if (event.type !== 'moved' || event.piece !== piece) return [];
    const to = event.to === game.finish ? moves.home : String(event.to);
    if (event.cause === 'launch') return [moves.launch];
    if (event.cause === 'roll')
      return [event.via === undefined ? moves.walk(event.from, to) : moves.bounce(event.from, to)];
    return [event.cause === 'fly' ? moves.fly(to) : moves.jump(to)];
  });
  return parts.join(effects.comma);
}
