import { FEATURE_COUNT } from './features';

export const HIDDEN_UNITS = 16;
/** A unit's weights: one for each feature, then its bias, then its weight in the output. */
export const UNIT_SIZE = FEATURE_COUNT + 2;

/** One seat's features in, its strength out, through one layer of softsign units. */
export function seatStrength(
  weights: Float64Array,
  features: Float64Array,
  offset: number,
): number {
  let strength = 0;
  for (let unit = 0; unit < HIDDEN_UNITS * UNIT_SIZE; unit += UNIT_SIZE) {
    const input = unitInput(weights, unit, features, offset);
    strength += (weights[unit + FEATURE_COUNT + 1] * input) / (1 + Math.abs(input));
  }
  return strength;
}

export function unitInput(
  weights: Float64Array,
  unit: number,
  features: Float64Array,
  offset: number,
): number {
  let input = weights[unit + FEATURE_COUNT];
  for (let index = 0; index < FEATURE_COUNT; index++) {
    input += weights[unit + index] * features[offset + index];
  }
  return input;
}
