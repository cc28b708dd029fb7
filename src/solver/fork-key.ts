import { allEffects } from '../race/board';
import type { RaceGame } from '../race/game';
import { moveKey } from '../race/move-key';
import { RaceState } from '../race/state';

/** Like `moveKey`, but blind to the roll that led to a fork where nothing can depend on it. */
export function forkKeyFor({ board, rules }: RaceGame): (state: RaceState) => string {
  const rollMatters =
    (rules.thirdSix !== 'none' && rules.rollAgainOn.length > 0) ||
    allEffects(board).some((effect) => effect.kind === 'move' && effect.steps === 'roll');
  if (rollMatters) return moveKey;
  return (state) => {
    const { waiting, turn, steps, skips, places, sixes, movedBySixes, move } = state;
    if (!move?.fork) return moveKey(state);
    const blind = { ...move, roll: 0, bounced: false };
    return moveKey(new RaceState(waiting, turn, steps, skips, places, sixes, movedBySixes, blind));
  };
}
