import { createBot } from '../../src/bots/bot';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut } from '../../src/chance/play-out';
import { range } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { createGame } from '../../src/race/game';
import { initialState, type RaceState } from '../../src/race/state';
import { solveIndependent } from '../../src/solver/independent';
import { solve } from '../../src/solver/solve';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

const FOUR_PIECES = { pieces: 4, capture: true, rollAgainOn: [6], thirdSix: 'movedBack' };
const sevenSeats = (position: string) => `${'0 0 0 0 | '.repeat(7)}${position}`;

test('the last of 32 pieces is captured, and punished for a third six, like any other', () => {
  const play = (position: string, actions: string) =>
    playFrom({ track: { length: 40 } }, position, actions, FOUR_PIECES).state.steps.slice(28);
  expect(play(sevenSeats('1 2 3 5'), '5')).toEqual([1, 2, 3, 0]);
  expect(play(sevenSeats('*1 2 3 5'), '6 p4 6 p2 6')).toEqual([1, 0, 3, 0]);
});

test('both solvers give eight seats the odds worked out by hand', () => {
  // A 2 wins at once. If all eight roll a 1, the first seat wins with its second roll.
  const game = createGame(race({ track: { length: 3 } }, { dieSides: 2 }).board, 8);
  const odds = range(8).map((seat) => expect.closeTo(2 ** -(seat + 1) + (seat ? 0 : 2 ** -8), 9));
  expect(solve(game)?.chancesFrom(initialState(game))).toEqual(odds);
  expect(solveIndependent(game)?.winProbability).toEqual(odds);
});

describe.each([
  ['apart', { move: 2 }, {}],
  ['with swaps', { swap: true }, {}],
  ['with several pieces', { move: 2 }, { pieces: 2, capture: true }],
])('eight computers %s', (_, option, rules) => {
  const tiles = { fork: { at: [2, 4, 6], effect: { choose: [option, { move: -1 }] } } };
  const { board } = race({ track: { length: 10 }, tiles }, { ...rules, afterWinner: 'playOn' });
  const game = createGame(board, 8);

  test.each(['easy', 'normal', 'expert'] as const)('play for every place at %s', (level) => {
    const bot = createBot(level, game, randomStream('eight', 'bots'));
    const deciders = new Set<number>();
    let last: RaceState = initialState(game);
    const decide = (state: RaceState) => (deciders.add(state.turn), bot(state));
    playOut(game, new ChanceSource('eight', 8), decide, (state) => void (last = state));
    expect(new Set(last.places).size).toBe(7);
    expect(Math.max(...deciders)).toBeGreaterThan(3);
  });
});
