import { ChanceSource } from '../chance/chance-source';
import { playOut } from '../chance/play-out';
import { indexOfMax, range, sum } from '../core/lists';
import type { RaceGame } from '../race/game';
import { Effort } from './effort';
import { softmax, type Estimator } from './estimator';
import { NORMAL_WEIGHTS, normalBot } from './normal';

const TRIAL_ACTIONS = 30_000;
/** Ends the trials sooner on a board whose actions or decisions are costly. */
export const TRIAL_WORK = 250_000;
const SAMPLE_EVERY = 11;
/** How far from 1, as a logarithm, the confidence is expected to be before any game is seen. */
const PRIOR_SPREAD = 0.3;
const CANDIDATES = range(25).map((index) => 2 ** ((index - 18) / 6));

/**
 * How much a lead is worth on this board, from trial games with their own fixed dice. On a board
 * full of bombs it is worth little, and the odds shown must say so.
 */
export function calibrate(game: RaceGame, estimator: Estimator, effort = new Effort(game)): number {
  const decide = normalBot(game, NORMAL_WEIGHTS, effort);
  const chance = new ChanceSource('calibration', game.players);
  const trials: { winner: number; samples: number[][] }[] = [];
  let actions = 0;
  const goesOn = (): boolean => actions < TRIAL_ACTIONS && effort.spent < TRIAL_WORK;
  while (goesOn()) {
    const samples: number[][] = [];
    const { winner } = playOut(game, chance, decide, (state, events) => {
      effort.payFor(events);
      if (++actions % SAMPLE_EVERY === 0 && !state.move && state.places.length === 0) {
        samples.push(estimator.strengths(state));
      }
      return goesOn();
    });
    if (winner !== undefined && samples.length > 0) trials.push({ winner, samples });
  }
  const likelihoods = CANDIDATES.map((confidence) => {
    const fits = trials.map(
      ({ winner, samples }) =>
        sum(samples.map((strengths) => Math.log(softmax(strengths, confidence)[winner]))) /
        samples.length,
    );
    return sum(fits) - (Math.log(confidence) / PRIOR_SPREAD) ** 2 / 2;
  });
  return CANDIDATES[indexOfMax(likelihoods)];
}
