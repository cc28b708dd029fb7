import { calibrate, TRIAL_WORK } from '../../src/bots/calibrate';
import { Effort } from '../../src/bots/effort';
import { Estimator } from '../../src/bots/estimator';
import { Expert, quickExpertBot, WORK_PER_DECISION, WORK_PER_GLANCE } from '../../src/bots/expert';
import { NORMAL_WEIGHTS, normalBot } from '../../src/bots/normal';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut, type Decide } from '../../src/chance/play-out';
import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { apply } from '../../src/race/apply';
import { createGame } from '../../src/race/game';
import type { RaceState } from '../../src/race/state';
import { Study } from '../../src/simulation/odds/study';
import { OddsFinder } from '../../src/simulation/odds/win-odds';
import { review } from '../../src/simulation/review';
import { people, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { QUICK_STUDY } from '../support/fakes';
import { MANY_CHOICES } from '../support/many-choices';
import { playFrom } from '../support/moves';

/** The last action that a budget pays for may overdraw it. */
const OVERDRAFT = 1.1;

const wideAndLong = {
  track: { length: 40 },
  tiles: {
    maze: {
      at: [3, 9, 20],
      effect: range(6).map(() => ({
        choose: range(8).map((steps) => [{ move: steps + 1 }, { opponent: { move: -1 } }]),
      })),
    },
  },
};

describe.each([
  ['twelve choices in a row', MANY_CHOICES],
  ['wide choices with long effects', wideAndLong],
])('on a tile with %s', (_, board) => {
  const { game, state } = playFrom(board, '0 | 1 | 2 | 4', '3');

  test('the expert keeps to its effort', () => {
    const expert = new Expert(game);
    expert.decide(state);
    expect(expert.work).toBeGreaterThan(1000);
    expect(expert.work).toBeLessThan(WORK_PER_DECISION * OVERDRAFT);
  });

  test.each([
    ['normal', (effort: Effort) => normalBot(game, NORMAL_WEIGHTS, effort)],
    ['the quick expert', (effort: Effort) => quickExpertBot(game, undefined, effort)],
  ])('%s keeps to its effort', (_, create) => {
    const effort = new Effort(game);
    create(effort)(state);
    expect(effort.spent).toBeGreaterThan(500);
    expect(effort.spent).toBeLessThan(WORK_PER_GLANCE * OVERDRAFT);
  });

  test('the trial games end when their effort is spent', () => {
    const effort = new Effort(game);
    calibrate(game, new Estimator(game), effort);
    expect(effort.spent).toBeGreaterThanOrEqual(TRIAL_WORK);
    expect(effort.spent).toBeLessThan(TRIAL_WORK * OVERDRAFT);
  });
});

test('what an expert was asked before does not change its play', () => {
  const game = createGame(race(MANY_CHOICES).board, 3);
  const play = (decide: Decide) => {
    const states: RaceState[] = [];
    playOut(game, new ChanceSource('test', 3), decide, (state) => states.push(state) < 40);
    return states;
  };
  const [plain, busy] = [new Expert(game), new Expert(game)];
  const states = play((state) => plain.decide(state));
  expect(plain.work).toBeGreaterThan(WORK_PER_DECISION);
  expect(play((state) => (busy.winChances(state), busy.decide(state)))).toEqual(states);
});

test('in a solved game, the best of twelve choices in a row is exact', () => {
  const { game, state } = playFrom(MANY_CHOICES, '0 | 0', '3');
  const expert = new Expert(game);
  const best = Math.max(...expert.rate(state).map(({ worth }) => worth));
  let end = state;
  while (end.move) end = apply(game, end, expert.decide(end));
  expect(expert.exact).toBe(true);
  expect(expert.winChances(end)[0]).toBeCloseTo(best, 9);
  expect(expert.work).toBe(0);
});

test('a review shares one budget among all the actions of a game', () => {
  const match = playOn(startRace(race(MANY_CHOICES), 'choices', people(4), 'test'), 1000);
  const study = new Study(match.game, { ...QUICK_STUDY, games: 3, work: 1e8 });
  const workOf = (budget?: number) => {
    const expert = new Expert(match.game);
    const odds = new OddsFinder(
      match.game,
      () => study,
      () => expert,
    ).odds()!;
    review(match.game, expert, odds, match.soFar().actions, budget);
    return expert.work;
  };
  expect(workOf()).toBeGreaterThan(60_000);
  expect(workOf(30_000)).toBeLessThan(30_000 * OVERDRAFT);
});
