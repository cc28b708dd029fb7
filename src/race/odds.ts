import { rollOf, type Chance, type ChanceAction, type Draw, type Roll } from './action';
import type { RaceRules } from './board';
import type { Fork } from './effect';
import { memoized } from './memoized';

/** The odds of one pick by chance. Play samples from it, and solvers and bots read it. */
export class Distribution<A extends ChanceAction> {
  readonly chances: readonly Chance<A>[];
  readonly totalWeight: number;
  /** For each outcome, its weight and that of all before it. */
  private readonly bounds: readonly number[];

  constructor(readonly outcomes: readonly { readonly action: A; readonly weight: number }[]) {
    let total = 0;
    this.bounds = outcomes.map(({ weight }) => (total += weight));
    this.totalWeight = total;
    this.chances = outcomes.map(({ action, weight }) => ({ action, probability: weight / total }));
  }

  /** The outcome that a uniform number in [0, 1) stands for. */
  at(uniform: number): A {
    const { bounds } = this;
    const point = uniform * this.totalWeight;
    // The search starts where even odds would end it, since a list of options can be very long.
    let index = (uniform * bounds.length) | 0;
    while (index > 0 && point < bounds[index - 1]) index--;
    while (point >= bounds[index]) index++;
    return this.outcomes[index].action;
  }
}

/** One die, with its faces from the lowest up. */
export function dieOdds({ dieSides }: RaceRules): Distribution<Roll> {
  return new Distribution(
    Array.from({ length: dieSides }, (_, side) => ({ action: rollOf([side + 1]), weight: 1 })),
  );
}

/** One roll for each total that so many dice can show, from the lowest up. */
export function rollsByTotal(die: Distribution<Roll>, dice: number): Chance<Roll>[] {
  if (dice === 0) return [{ action: rollOf([]), probability: 1 }];
  const totals = new Map<number, Chance<Roll>>();
  for (const earlier of rollsByTotal(die, dice - 1)) {
    for (const { action: face, weight } of die.outcomes) {
      const roll = rollOf([...earlier.action.dice, face.total]);
      const { action = roll, probability = 0 } = totals.get(roll.total) ?? {};
      const share = (earlier.probability * weight) / die.totalWeight;
      totals.set(roll.total, { action, probability: probability + share });
    }
  }
  return [...totals.values()];
}

export function meanFace({ outcomes, totalWeight }: Distribution<Roll>): number {
  return outcomes.reduce((sum, { action, weight }) => sum + action.total * weight, 0) / totalWeight;
}

/** The options of a `random` effect, or passing and failing a card. */
export const drawOdds = memoized((fork: Fork) => {
  const weights =
    fork.kind === 'challenge' ? [fork.odds, 1 - fork.odds] : fork.options.map(() => 1);
  return new Distribution<Draw>(
    weights.map((weight, option) => ({ action: { type: 'draw', option }, weight })),
  );
});
