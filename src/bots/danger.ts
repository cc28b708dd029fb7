import { areRivals, seatOf, type RaceGame } from '../race/game';
import { hasFinished } from '../race/outcome';
import { isStacked } from '../race/shifts';
import type { RaceState } from '../race/state';
import { isExposed, Threats } from './threats';

/** How many of its rivals' pieces could capture a piece with one roll. */
export function rivalsInReach(game: RaceGame, state: RaceState, piece: number): number {
  const seat = seatOf(game, piece);
  const own = state.steps[piece];
  const isWall = game.rules.landOnStack === 'blocked' && isStacked(game, state.steps, piece);
  if (isWall || !isExposed(game, seat, own)) return 0;
  const cell = game.routes[seat].cells[own];
  return state.steps.filter((step, other) => {
    const rival = seatOf(game, other);
    if (!areRivals(game, seat, rival) || step === game.finish || hasFinished(state, rival))
      return false;
    return Threats.of(game)[rival].from(step)[cell] > 0;
  }).length;
}
