import { RaceMatch } from '../../src/match/race-match';
import { SEAT_LETTERS } from '../../src/match/seats';
import { playOn } from './arbitraries';
import { race } from './boards';

const COLORS = ['yellow', 'cyan', 'pink', 'green', 'red', 'blue', 'orange', 'purple'] as const;
const NAMES = ['Ann', 'Bob', 'Cleo', 'Dev', '小明', 'Maximilian the Great', 'Gus', 'Hal'];

/** A finished game of eight, with captures and tiles. */
export function eightAtTheEnd() {
  const board = race({
    track: { length: 40 },

    rules: { capture: true },
    tiles: {
      up: { at: [4, 17], effect: { move: 9 } },
      down: { at: [22, 33], effect: { move: -8 } },
    },
  });
  // A board file seats four at most, so the other starts are added here.
  const starts = COLORS.map((color, start) => ({
    ...board.seats[0],
    color,
    colorWord: color,
    glyph: SEAT_LETTERS[start],
  }));
  const seats = NAMES.map((name) => ({ name, player: 'human' as const }));
  return playOn(
    new RaceMatch(
      { id: 'eight', boardId: 'eight', seed: 'eight', seats },
      { ...board, seats: starts },
    ),
    5000,
  );
}
