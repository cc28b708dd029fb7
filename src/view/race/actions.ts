import type { RaceMatch } from '../../match/race-match';
import type { RaceTable } from '../../match/race-table';
import type { Viewer } from '../../match/table';
import type { Decision } from '../../race/action';
import { memoized } from '../../race/memoized';

/** A roll or a decision, from the state that it was offered in. */
export interface MoveAction {
  readonly from: number;
  readonly move: 'roll' | Decision;
}

/** To see a question's answer, to judge a card, or to hand in some of its options. */
export type CardAction = { readonly card: number } & (
  | { readonly type: 'reveal' }
  | { readonly type: 'judge'; readonly passed: boolean }
  | { readonly type: 'pick'; readonly options: readonly number[] }
);

/** What an action was meant for has gone, or it is not this viewer's to do. */
export type ActionRefusal = 'outdated' | 'notAllowed';

const stamps = memoized<RaceMatch, (thing: object) => number>(() => {
  let count = 0;
  return memoized(() => ++count);
});

/**
 * The number by which views and actions name a state or a card of a match. A place in the history
 * would not do, since after an undo another state takes it.
 */
export function stampOf(match: RaceMatch, thing: object): number {
  return stamps(match)(thing);
}

export function makeMove(
  table: RaceTable,
  viewer: Viewer,
  { from, move }: MoveAction,
): ActionRefusal | undefined {
  const { state } = table.match;
  if (from !== stampOf(table.match, state)) return 'outdated';
  return table.submit(viewer, state.turn, { from: state, action: move }) ? undefined : 'notAllowed';
}
