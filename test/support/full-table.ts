import { startRace } from '../../src/match/start-match';
import { playOn } from './arbitraries';
import { race } from './boards';

const COLORS = ['yellow', 'cyan', 'pink', 'green', 'red', 'blue', 'orange', 'purple'];
const NAMES = ['Ann', 'Bob', 'Cleo', 'Dev', '小明', 'Maximilian the Great', 'Gus', 'Hal'];

/** A finished game of eight, with captures and tiles. */
export function eightAtTheEnd() {
  const board = race({
    track: { length: 40 },
    players: { max: 8 },
    seats: COLORS.map((color) => ({ color })),
    rules: { capture: true },
    tiles: {
      up: { at: [4, 17], effect: { move: 9 } },
      down: { at: [22, 33], effect: { move: -8 } },
    },
  });
  const seats = NAMES.map((name) => ({ name, player: 'human' as const }));
  return playOn(startRace(board, 'eight', seats, 'eight'), 5000);
}
