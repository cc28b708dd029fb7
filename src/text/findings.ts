import { percentage } from './format';
import type { Messages } from './messages';

/** The parts of an analysis that are put into words. */
export type Findable = {
  readonly winProbability: readonly number[];
  readonly expectedRolls: number;
  readonly lengths: { readonly p10: number; readonly p90: number };
} & (
  | { readonly method: 'exact'; readonly states: number }
  | {
      readonly method: 'simulated';
      readonly games: number;
      readonly unfinished: number;
      readonly marginOfError: { readonly winProbability: number };
    }
);

/** Seats this close, in win probability, are as good as equal. */
const FAIR_GAP = 0.025;

/** An analysis in plain sentences. */
export function findings(analysis: Findable, { analysis: words }: Messages): string[] {
  const { winProbability: wins, expectedRolls, lengths } = analysis;
  const [best, worst] = [Math.max(...wins), Math.min(...wins)];
  const noise = analysis.method === 'simulated' ? 2 * analysis.marginOfError.winProbability : 0;
  const seat = (share: number): string => words.seat(wins.indexOf(share), wins.length);
  const fairness = (): string => {
    if (percentage(worst) === percentage(best)) return words.even(best);
    if (best - worst < FAIR_GAP) return words.fair(worst, best);
    if (best - worst < noise) return words.unclear(worst, best);
    return words.unfair(seat(best), best, seat(worst), worst);
  };
  const endless = analysis.method === 'simulated' && analysis.unfinished > 0;
  return [
    ...(endless ? [words.endless(analysis.unfinished, analysis.games)] : []),
    ...(wins.length > 1 && best > 0 ? [fairness()] : []),
    words.length(expectedRolls, lengths.p10, lengths.p90),
  ];
}

export function methodLine(analysis: Findable, { analysis: words }: Messages): string {
  return analysis.method === 'exact'
    ? words.exact(analysis.states)
    : words.simulated(analysis.games, analysis.marginOfError.winProbability);
}
