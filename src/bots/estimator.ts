import { sum } from '../core/lists';
import type { RaceGame } from '../race/game';
import type { RaceState } from '../race/state';
import { FEATURE_COUNT, Features } from './features';
import { seatStrength } from './network';
import trainedWeights from './network-weights.json';

/**
 * The spread of a race grows with the square root of what is left of it, so seats are compared
 * by the root of their rounds to go. Several pieces even the luck out less than one long run.
 */
const RACE_SHARPNESS = { onePiece: 5, severalPieces: 1.2 };

const TRAINED = Float64Array.from(trainedWeights);

/** Judges a position without looking ahead: by the race, and with several pieces by a network. */
export class Estimator {
  readonly features: Features;
  /** Multiplies all strengths. Above 1, a lead counts for more. */
  confidence = 1;

  constructor(
    private readonly game: RaceGame,
    private readonly weights: Float64Array = TRAINED,
  ) {
    this.features = new Features(game);
  }

  strengths(state: RaceState): number[] {
    const { game, features } = this;
    const several = game.rules.pieces > 1;
    features.countRounds(state);
    if (several) features.describe(state);
    const sharpness = several ? RACE_SHARPNESS.severalPieces : RACE_SHARPNESS.onePiece;
    return game.starts.map((_, seat) => {
      const learnt = several
        ? seatStrength(this.weights, features.values, seat * FEATURE_COUNT)
        : 0;
      return learnt - sharpness * Math.sqrt(features.rounds[seat]);
    });
  }

  /** Each seat's chance of finishing first among those still racing. */
  chances(state: RaceState): number[] {
    const strengths = this.strengths(state);
    for (const seat of state.places) strengths[seat] = -Infinity;
    return softmax(strengths, this.confidence);
  }
}

export function softmax(strengths: readonly number[], scale: number): number[] {
  const top = Math.max(...strengths);
  const weights = strengths.map((strength) => Math.exp((strength - top) * scale));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
