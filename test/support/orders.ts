import type { Contents } from '../../src/boards/making/contents';
import { range } from '../../src/core/lists';

/** What a list of 40 dares and three moves brings. */
export const DARES: Contents = {
  decks: { tasks: range(40).map((index) => `Dare ${index + 1}`) },
  tiles: {
    task: { tile: { effect: { draw: 'tasks' } }, count: 40 },
    forward: { tile: { effect: { move: 3 } }, count: 2 },
    restart: { tile: { effect: { goto: 0 } }, count: 1 },
  },
};
