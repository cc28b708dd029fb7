import type { Effect } from './effect';
import type { Pending, RaceState } from './state';

const effectIds = new WeakMap<Effect, number>();
let nextEffectId = 0;

function effectId(effect: Effect): number {
  let id = effectIds.get(effect);
  if (id === undefined) effectIds.set(effect, (id = nextEffectId++));
  return id;
}

/** Equal for states in the middle of a move that have the same future. */
export function moveKey(state: RaceState): string {
  const { move } = state;
  let key = `${state.turn} ${state.steps.join()} ${state.skips.join()}`;
  key += ` ${state.sixes} ${state.movedBySixes}`;
  if (!move) return key;
  key += ` ${move.roll} ${move.mover} ${move.met} ${+move.bounced} ${+move.extraTurn}`;
  key += ` ${move.firedCells.toSorted().join()}`;
  for (let pending: Pending | undefined = move.fork; pending; pending = pending.next) {
    key += ` ${effectId(pending.effect)},${pending.piece},${pending.opponent}`;
  }
  return key;
}
