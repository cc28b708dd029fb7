import { range } from '../../src/core/lists';

/** Meeting makes the players affect each other, so that the analysis has to simulate. */
const rules = { dieSides: 2, landOnOpponent: { opponent: { skip: 1 } } };

/** Only a 2 gets past each pit, and sixty are needed in a row. */
function pits(from: number, goto: number) {
  return { at: range(60).map((pit) => from + 2 * pit), effect: { goto } };
}

export const ENDLESS = {
  track: { length: 122 },
  rules,
  tiles: { pit: pits(1, 0), dealt: { chance: 0.01, effect: { say: 'Hello' } } },
};

/** A first roll of 1 wins at once. After a 2 the pits lie ahead. */
export const SOMETIMES_ENDLESS = {
  track: { length: 124 },
  rules,
  tiles: { home: { at: [1], effect: { goto: 123 } }, pit: pits(3, 2) },
};
