import { apply } from './apply';
import type { RaceGame } from './game';
import { legalActions } from './options';
import type { RaceState } from './state';
import { stateKeys, type StateKey } from './state-key';

/**
 * A state that can follow from another and from which the game can never end, as when two players
 * block each other. None is found if more than so many actions would have to be tried.
 */
export function findStalemate(
  game: RaceGame,
  from: RaceState,
  mostActions: number,
): RaceState | undefined {
  const keyOf = stateKeys(game);
  const nodes = new Map<StateKey, { state: RaceState; sources: StateKey[] }>();
  nodes.set(keyOf(from), { state: from, sources: [] });
  const canEnd = new Set<StateKey>();
  let left = mostActions;
  for (const [key, { state }] of nodes) {
    for (const action of legalActions(game, state)) {
      if (left-- === 0) return undefined;
      const next = apply(game, state, action);
      if (next.waiting === 'over') canEnd.add(key);
      else {
        const nextKey = keyOf(next);
        const known = nodes.get(nextKey);
        if (known) known.sources.push(key);
        else nodes.set(nextKey, { state: next, sources: [key] });
      }
    }
  }
  for (const key of canEnd) for (const source of nodes.get(key)?.sources ?? []) canEnd.add(source);
  for (const [key, { state }] of nodes) if (!canEnd.has(key)) return state;
  return undefined;
}

/** Blocked players have few positions between them. */
const FEW_ACTIONS = 600;

export function isStalemate(game: RaceGame, state: RaceState): boolean {
  return findStalemate(game, state, FEW_ACTIONS) === state;
}
