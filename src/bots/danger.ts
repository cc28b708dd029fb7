import { seatOf, type RaceGame } from '../race/game';
import { isStacked } from '../race/shifts';
import type { RaceState } from '../race/state';
import { isExposed, Threats } from './threats';

/** How many of the others' pieces could capture a piece with one roll. */
export function rivalsInReach(game: RaceGame, state: RaceState, piece: number): number {
  const seat = seatOf(game, piece);
  const own = state.steps[piece];
  const isWall = game.rules.landOnStack === 'blocked' && isStacked(game, state.steps, piece);
  if (isWall || !isExposed(game, seat, own)) return 0;
  const cell = game.routes[seat].cells[own];
  return state.steps.filter((step, other) => {
    const rival = seatOf(game, other);
    if (rival === seat || step === game.finish || state.places.includes(rival)) return false;
    return Threats.of(game)[rival].from(step)[cell] > 0;
  }).length;
}
