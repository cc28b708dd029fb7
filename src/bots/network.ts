export const HIDDEN_UNITS = 16;

/** A unit's weights: one for each feature that it reads, then its bias, then its weight in the output. */
export function unitSize(weights: Float64Array): number {
  return (weights.length / HIDDEN_UNITS) | 0;
}

/** One seat's features in, its strength out, through one layer of softsign units. */
export function seatStrength(
  weights: Float64Array,
  features: Float64Array,
  offset: number,
): number {
  const size = unitSize(weights);
  let strength = 0;
  for (let unit = 0; unit < weights.length; unit += size) {
    const input = unitInput(weights, unit, features, offset);
    strength += (weights[unit + size - 1] * input) / (1 + Math.abs(input));
  }
  return strength;
}

export function unitInput(
  weights: Float64Array,
  unit: number,
  features: Float64Array,
  offset: number,
): number {
  const inputs = unitSize(weights) - 2;
  let input = weights[unit + inputs];
  for (let index = 0; index < inputs; index++) {
    input += weights[unit + index] * features[offset + index];
  }
  return input;
}
