import { allEffects, type RaceBoard } from './board';
import { flattenEffect, type Effect } from './effect';
import type { RaceGame } from './game';
import { travel } from './movement';
import { onTrack } from './position';
import { SoloMoves } from './solo-moves';
import { WorkBudget } from './work-budget';

export interface RouteReach {
  /** Steps that a piece can get to and from which it can never finish, lowest first. */
  readonly traps: readonly number[];
  /** Steps on which a tile can fire. */
  readonly landings: ReadonlySet<number>;
}

/** Enough for 10,000 steps under three 20-sided dice on every route, and about two seconds. */
const REACH_WORK = 12_000_000;

/**
 * Where pieces can get to on each route, or undefined if the board is too intricate to tell.
 * Given several versions of a board, a step is safe only if it is safe in every mix of them.
 */
export function reach(versions: readonly RaceBoard[], crowded: boolean): RouteReach[] | undefined {
  const budget = new WorkBudget(REACH_WORK);
  const routes = versions[0].routes.map((_, start) =>
    versions.map((board) => new SoloMoves(board, start, budget)),
  );
  const shoves = crowded ? [...new Set(versions.flatMap(shovesOn))] : [];
  let reachable = routes.map((moves) => reachableSteps(moves, [], shoves, budget));
  if (crowded && routes.length > 1 && versions.some(hasSwap)) {
    const anyRoute = reachable.flatMap((steps) => [...steps]);
    reachable = routes.map((moves) => reachableSteps(moves, anyRoute, shoves, budget));
  }
  if (budget.spent) return undefined;
  return routes.map((moves, start) => ({
    traps: trapsAmong(reachable[start], moves),
    landings: moves[0].landings,
  }));
}

function hasSwap(board: RaceBoard): boolean {
  return allEffects(board).some(({ kind }) => kind === 'swap');
}

/** The moves that only happen with others on the board. */
function shovesOn(board: RaceBoard): Effect[] {
  const { landOnOpponent, passStack } = board.rules;
  const sources = allEffects(board).filter(({ kind }) => kind === 'opponent');
  if (landOnOpponent) sources.push(landOnOpponent);
  if (passStack === 'bounce') sources.push({ kind: 'move', steps: -1 });
  return sources.flatMap(flattenEffect).filter(({ kind }) => kind === 'move' || kind === 'goto');
}

function shovedTo(game: RaceGame, step: number, shove: Effect): number[] {
  if (shove.kind === 'goto') return [shove.step];
  if (shove.kind !== 'move') return [];
  const totals = game.rolls.map((_, index) => game.rules.dice + index);
  return (shove.steps === 'roll' ? totals : [shove.steps]).map((distance) => {
    const landing = travel(game, step, distance);
    return landing === 'overshoot' ? step : landing.to;
  });
}

function reachableSteps(
  versions: readonly SoloMoves[],
  known: readonly number[],
  shoves: readonly Effect[],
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
    budget.spend(shoves.length);
    for (const shove of shoves) for (const end of shovedTo(game, step, shove)) steps.add(end);
  }
  steps.delete(game.finish);
  return steps;
}

/** Works back from the finish: a step is safe once one of its rolls can lead to a safe step. */
function trapsAmong(steps: ReadonlySet<number>, versions: readonly SoloMoves[]): number[] {
  const { game } = versions[0];
  const leadTo = new Map<number, number[]>();
  for (const step of steps) {
    for (const end of new Set(versions.flatMap((moves) => moves.from(step).flat()))) {
      const sources = leadTo.get(end);
      if (sources) sources.push(step);
      else leadTo.set(end, [step]);
    }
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

export function hasTraps(versions: readonly RaceBoard[], crowded: boolean): boolean {
  return reach(versions, crowded)?.some(({ traps }) => traps.length > 0) ?? false;
}
