import { Estimator } from '../../src/bots/estimator';
import { range } from '../../src/core/lists';
import * as rules from '../../src/race/apply';
import { simulated } from '../../src/simulation/analyze';
import { workload } from '../../src/simulation/minutes';
import { race } from '../support/boards';
import { MANY_CHOICES } from '../support/many-choices';

const EFFORT = 400_000;
/** Judging sixteen pieces takes at least as long as so many rolls. */
const ROLLS_PER_JUDGEMENT = 30;

/** Counts what is really done, whatever the budget believes. */
function workOf(task: () => unknown) {
  const actions = jest.spyOn(rules, 'apply');
  const judgements = jest.spyOn(Estimator.prototype, 'strengths');
  task();
  const counts = { actions: actions.mock.calls.length, judgements: judgements.mock.calls.length };
  jest.restoreAllMocks();
  return counts;
}

function simulate(board: object, players: number) {
  return workOf(() => simulated({ board: race(board).board, players, seed: 'a' }, 'dealt', EFFORT));
}

test('what the computers judge is paid for', () => {
  const crowded = {
    track: { path: 'R8 D6 L8 U6', starts: [0, 7, 14, 21] },
    rules: { pieces: 4, homeToWin: 2, capture: true, passStack: 'blocked' },
    tiles: {
      wheel: { at: [4, 13], effect: { random: [{ swap: true }, { move: 'roll' }, { move: -1 }] } },
      again: { chance: 0.1, effect: { rollAgain: true } },
    },
  };
  const { actions, judgements } = simulate(crowded, 4);
  expect(judgements).toBeGreaterThan(1000);
  expect(actions + judgements * ROLLS_PER_JUDGEMENT).toBeLessThan(EFFORT * 1.1);
});

test("checking a deal and making the computers' tables for it are paid for", () => {
  const spin = { random: range(40).map((steps) => ({ move: (steps % 9) + 1 })) };
  const board = {
    track: { length: 60 },
    rules: { chain: true },
    tiles: {
      fork: { at: [2, 4, 6], effect: { choose: [{ move: 1 }, { skip: 1 }] } },
      spin: { chance: 0.1, effect: spin },
    },
  };
  const { actions } = simulate(board, 2);
  expect(actions).toBeGreaterThan(EFFORT / 20);
  expect(actions).toBeLessThan(EFFORT);
});

test('the trial games for the minutes pay for long thoughts', () => {
  const { actions } = workOf(() => workload({ board: race(MANY_CHOICES).board, players: 4 }));
  expect(actions).toBeGreaterThan(100_000);
  expect(actions).toBeLessThan(550_000);
});
