/** The board that the reference figures for cards, stops, holds and the origin are for. */
export const SCHOOL_RUN = {
  track: { length: 36 },
  rules: { finish: 'exact', landOnOpponent: { goto: 'origin' } },
  decks: {
    sums: [
      { question: '6 × 7?', options: ['36', '42', '48'], answer: '42' },
      { question: 'Double 17?', options: ['27', '34', '37'], answer: '34' },
    ],
    dares: ['Hop twice', 'Name three rivers'],
  },
  tiles: {
    crossing: { at: [12, 32], stop: true },
    puddle: { at: [8, 21], leaveOn: [5, 6] },
    forgot: { at: [15, 27], effect: { goto: 'origin' } },
    dare: { at: [3, 18], effect: { draw: 'dares' } },
    quiz: {
      at: [5, 14, 24],
      effect: { draw: { deck: 'sums', pass: { move: 3 }, fail: { move: -3 }, odds: 0.6 } },
    },
  },
};

/** Two players on the gate and just before it send each other back for ever. */
export const DEADLOCK = {
  track: { length: 20 },
  rules: { landOnOpponent: { opponent: { goto: 'origin' } } },
  tiles: { gate: { at: [12], stop: true } },
};
