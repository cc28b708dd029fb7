import { allEffects, type RaceBoard } from './board';
import { flattenEffect, traitsOf, usesRoll, type Effect } from './effect';
import type { RaceGame } from './game';
import { onTrack } from './position';
import { pushedTo } from './run-effects';
import { SoloMoves } from './solo-moves';
import { WorkBudget } from './work-budget';

export interface RouteReach {
  /** Steps that a piece can get to and from which it can never finish, lowest first. */
  readonly traps: readonly number[];
  /** Steps on which a tile can fire. */
  readonly landings: ReadonlySet<number>;
}

/** Enough for 10,000 steps under three 20-sided dice on every route, and about two seconds. */
export const REACH_WORK = 12_000_000;

/**
 * Where pieces can get to on each route, or undefined if the board is too intricate to tell.
 * Given several versions of a board, a step is safe only if it is safe in every mix of them.
 */
export function reach(
  versions: readonly RaceBoard[],
  crowded: boolean,
  budget = new WorkBudget(REACH_WORK),
): RouteReach[] | undefined {
  const routes = versions[0].routes.map((_, start) =>
    versions.map((board) => new SoloMoves(board, start, budget)),
  );
  const pushes = crowded ? pushesOn(versions, routes[0][0].game) : [];
  let reachable = routes.map((moves) => reachableSteps(moves, [], pushes, budget));
  if (crowded && routes.length > 1 && versions.some(hasSwap)) {
    const anyRoute = reachable.flatMap((steps) => [...steps]);
    reachable = routes.map((moves) => reachableSteps(moves, anyRoute, pushes, budget));
  }
  if (budget.spent) return undefined;
  return routes.map((moves, start) => ({
    traps: trapsAmong(reachable[start], moves),
    landings: moves[0].landings,
  }));
}

function hasSwap(board: RaceBoard): boolean {
  return allEffects(board).some((effect) => traitsOf(effect).moves === 'both');
}

/** An effect that moves a piece only with others on the board, and the roll that set it off. */
type Push = readonly [effect: Effect, roll: number];

/** Bouncing off a stack can leave a piece on any step behind it, as single steps back can. */
const STACK_BOUNCE: Effect = { kind: 'move', steps: -1 };

function pushesOn(versions: readonly RaceBoard[], { rules, rolls }: RaceGame): Push[] {
  const sources = versions.flatMap(allEffects).filter((effect) => traitsOf(effect).aimed);
  if (rules.landOnOpponent) sources.push(rules.landOnOpponent);
  if (rules.passStack === 'bounce') sources.push(STACK_BOUNCE);
  const totals = rolls.map(({ action }) => action.total);
  return [...new Set(sources.flatMap(flattenEffect))]
    .filter((effect) => traitsOf(effect).moves === 'given')
    .flatMap((effect) => (usesRoll(effect) ? totals : [0]).map((roll): Push => [effect, roll]));
}

function reachableSteps(
  versions: readonly SoloMoves[],
  known: readonly number[],
  pushes: readonly Push[],
  budget: WorkBudget,
): Set<number> {
  const { game } = versions[0];
  const steps = new Set([game.base, ...known]);
  for (const step of steps) {
    if (budget.spent) break;
    if (step === game.finish) continue;
    for (const moves of versions) {
      for (const ends of moves.from(step)) for (const end of ends) steps.add(end);
    }
    if (!onTrack(game, step)) continue;
    budget.spend(pushes.length);
    for (const [effect, roll] of pushes) steps.add(pushedTo(game, step, effect, roll));
  }
  steps.delete(game.finish);
  return steps;
}

/** Works back from the finish: a step is safe once one of its rolls can lead to a safe step. */
function trapsAmong(steps: ReadonlySet<number>, versions: readonly SoloMoves[]): number[] {
  const { game } = versions[0];
  const leadTo = new Map<number, number[]>();
  for (const step of steps) {
    const link = (end: number): void => {
      const sources = leadTo.get(end);
      if (!sources) leadTo.set(end, [step]);
      else if (sources[sources.length - 1] !== step) sources.push(step);
    };
    for (const moves of versions) for (const ends of moves.from(step)) ends.forEach(link);
  }
  const safe = new Set([game.finish]);
  const escapes = (step: number): boolean =>
    game.rolls.some((_, roll) =>
      versions.every((moves) => moves.from(step)[roll].some((end) => safe.has(end))),
    );
  for (const end of safe) {
    for (const step of leadTo.get(end) ?? []) if (!safe.has(step) && escapes(step)) safe.add(step);
  }
  return [...steps].filter((step) => !safe.has(step)).sort((a, b) => a - b);
}

export function hasTraps(
  versions: readonly RaceBoard[],
  crowded: boolean,
  budget?: WorkBudget,
): boolean {
  return reach(versions, crowded, budget)?.some(({ traps }) => traps.length > 0) ?? false;
}
