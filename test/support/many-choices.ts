import { range } from '../../src/core/lists';

const choose = [{ move: 1 }, { move: -1 }, { skip: 1 }, { opponent: { move: -1 } }];

/** A board with twelve choices in a row on a tile, so that one move has millions of lines. */
export const MANY_CHOICES = {
  track: { length: 30 },
  tiles: { forks: { at: [3, 5, 9, 15, 20], effect: range(12).map(() => ({ choose })) } },
};
