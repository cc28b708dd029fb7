import fc from 'fast-check';
import { range } from '../../src/core/lists';
import { apply } from '../../src/race/apply';
import { createGame } from '../../src/race/game';
import { legalActions } from '../../src/race/options';
import { seenByMover } from '../../src/race/reseat';
import { initialState, type MoveInProgress, type RaceState } from '../../src/race/state';
import { stateKeys } from '../../src/race/state-key';
import { anyMatch, runs } from '../support/arbitraries';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

const forkOf = (steps: number | 'roll') => ({
  track: { length: 30 },
  tiles: {
    fork: { at: [5], effect: [{ choose: [{ move: steps }, { swap: true }] }, { skip: 2 }] },
  },
});

test('every field that bears on the future changes the key', () => {
  const { game, state } = playFrom(forkOf('roll'), '*3 | 9 | 1', '2');
  const move = state.move!;
  const fork = move.fork!;
  const positions: Omit<RaceState, 'waiting' | 'move'> = {
    turn: 1,
    steps: [5, 1, 9],
    skips: [0, 2, 0],
    places: [0],
    sixes: 1,
    movedBySixes: 1,
  };
  const moves: MoveInProgress = {
    roll: 3,
    mover: 1,
    met: 1,
    bounced: true,
    extraTurn: true,
    firedCells: [5],
    fork: undefined,
  };
  const forks = { effect: fork.next!.effect, piece: 1, opponent: 1, next: undefined };
  const eachChanged = <T>(whole: T, changes: object): T[] =>
    Object.entries(changes).map(([field, value]) => ({ ...whole, [field]: value }));
  const states = [
    state,
    ...eachChanged(state, { ...positions, move: undefined }),
    ...eachChanged(move, moves).map((move) => ({ ...state, move })),
    ...eachChanged(fork, forks).map((fork) => ({ ...state, move: { ...move, fork } })),
  ];
  expect(new Set(states.map(stateKeys(game))).size).toBe(19);
});

test.each([
  [1, 1],
  ['roll' as const, 2],
])('two rolls that lead to a choice of moving %s make %i keys', (steps, count) => {
  const { game, state } = playFrom(forkOf(steps), '*3 | 9', '2');
  const byThree = { ...state, move: { ...state.move!, roll: 3 } };
  expect(new Set([state, byThree].map(stateKeys(game))).size).toBe(count);
});

test('keys stay apart where a number could not hold them', () => {
  const game = createGame(race({ track: { length: 1000 } }, { pieces: 4 }).board, 8);
  const steps = range(32).map(() => 900);
  const states = range(32).map((piece) => ({
    ...initialState(game),
    steps: steps.with(piece, 901),
  }));
  expect(new Set(states.map(stateKeys(game))).size).toBe(32);
});

test('where all go one way, a state seen by the mover has the same future', () => {
  fc.assert(
    fc.property(anyMatch, ({ game, history }) => {
      fc.pre(new Set(game.routes).size === 1);
      for (const { before } of history) {
        const outcomes = (state: RaceState) =>
          legalActions(game, state).map((action) => seenByMover(game, apply(game, state, action)));
        expect(outcomes(seenByMover(game, before))).toEqual(outcomes(before));
      }
    }),
    runs(40),
  );
});
