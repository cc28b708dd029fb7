import { Expert } from '../../src/bots/expert';
import { Dealer, withDeal } from '../../src/chance/deal';
import { range, sum } from '../../src/core/lists';
import { randomStream } from '../../src/core/random';
import { runSimulation } from '../../src/jobs/run-simulation';
import { startRace } from '../../src/match/start-match';
import { apply } from '../../src/race/apply';
import { createGame } from '../../src/race/game';
import { hasTraps } from '../../src/race/reach';
import { initialState, type RaceState } from '../../src/race/state';
import { analyze } from '../../src/simulation/analyze';
import { batchRange, type Simulation } from '../../src/simulation/batches';
import { OddsFinder } from '../../src/simulation/odds/win-odds';
import { review } from '../../src/simulation/review';
import { solveIndependent } from '../../src/solver/independent';
import { solve } from '../../src/solver/solve';
import { traffic } from '../../src/solver/traffic';
import { people, playAtRandom, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { FakeClock, QueuedJobs } from '../support/fakes';

const analysisOf = (board: string | object, players: number) =>
  analyze({ board: race(board).board, players, seed: 'test' });

test('a board small enough to work out by hand', () => {
  // A 2 finishes at once; a 1 needs one more roll.
  const analysis = analysisOf({ track: { length: 3 }, rules: { dieSides: 2 } }, 2);
  expect(analysis.winProbability).toEqual([0.75, 0.25].map((share) => expect.closeTo(share, 9)));
  expect(analysis.expectedRolls).toBeCloseTo(1.75, 9);
  expect(analysis.landings).toEqual([0, 0.75, 1].map((times) => expect.closeTo(times, 9)));
  expect(analysis.lengths.histogram.map(({ share }) => share)).toEqual([0.5, 0.25, 0.25]);
});

test.each(['end', 'playOn'])('separate races agree with the joint solution (%s)', (afterWinner) => {
  const tiles = {
    mud: { at: [3], effect: { skip: 2 } },
    again: { at: [5], effect: { rollAgain: true } },
    fork: {
      at: [7],
      effect: { choose: [{ move: 2 }, { move: -3 }].slice(0, afterWinner === 'end' ? 2 : 1) },
    },
  };
  const game = createGame(race({ track: { length: 12 }, tiles }, { afterWinner }).board, 3);
  const joint = solve(game)!;
  const separate = solveIndependent(game)!;
  const close = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 7));
  expect(separate.winProbability).toEqual(close(joint.chancesFrom(initialState(game))!));
  expect([separate.expectedRolls, ...separate.landings]).toEqual(
    close([traffic(joint)!.expectedRolls, ...traffic(joint)!.landings]),
  );
});

test.each([{ length: 20 }, { path: 'R6 D4 L6 U4', starts: [0, 10] }])(
  'every solved value on %j is the mean of what the rules say comes next',
  (track) => {
    const tiles = {
      swap: { at: [3], effect: { swap: true } },
      push: { at: [5], effect: [{ move: 2 }, { opponent: { skip: 1 } }] },
      wait: { at: [7], effect: { skip: 2 } },
      again: { at: [9], effect: { rollAgain: true } },
    };
    const rules = {
      chain: true,
      finish: 'bounce',
      landOnOpponent: { opponent: { move: -4 } },
      launchOn: [1, 2, 6],
      rollAgainOn: [6],
      thirdSix: 'movedBack',
    };
    const game = createGame(race({ track, tiles }, rules).board, 2);
    const solution = solve(game)!;
    const chance = (state: RaceState) =>
      state.waiting === 'over' ? 1 - state.places[0] : solution.chancesFrom(state)![0];
    for (const seed of range(20)) {
      playAtRandom(game, `${seed}`, (state) => {
        if (state.waiting === 'over') return;
        expect(chance(state)).toBeCloseTo(
          sum(game.rolls.map(({ action }) => chance(apply(game, state, action)) / 6)),
          7,
        );
      });
    }
  },
);

test('so is every value at a choice that several rolls lead to', () => {
  const game = createGame(race('classic').board, 2);
  const expert = new Expert(game);
  for (const seed of range(10)) {
    playAtRandom(game, `${seed}`, (state) => {
      if (state.waiting !== 'roll') return;
      const mean = sum(
        game.rolls.map(({ action }) => expert.winChances(apply(game, state, action))[0] / 6),
      );
      expect(expert.winChances(state)[0]).toBeCloseTo(mean, 7);
    });
  }
});

test('a gamble that pays only when behind is not treated as a separate race', () => {
  const gamble = {
    choose: [{ move: 1 }, { random: [{ goto: 14 }, { goto: 0 }, { goto: 0 }, { goto: 0 }] }],
  };
  const board = { track: { length: 15 }, tiles: { gamble: { at: [4, 5], effect: gamble } } };
  expect(solveIndependent(createGame(race(board).board, 3))).toBeUndefined();
  expect(analysisOf(board, 3).method).toBe('exact');
});

test.each<[string, object, number]>([
  ['dealt', { track: { length: 8 }, tiles: { mud: { chance: 0.2, effect: { skip: 1 } } } }, 2],
  [
    'interaction',
    { track: { length: 8 }, rules: { landOnOpponent: { opponent: { move: -1 } } } },
    3,
  ],
  [
    'budget',
    {
      track: { length: 1500 },
      rules: { dice: 3, dieSides: 20, landOnOpponent: { opponent: { move: -1 } } },
    },
    2,
  ],
])('simulates, with a margin, for the reason "%s"', (reason, board, players) => {
  const analysis = analysisOf(board, players);
  expect(analysis).toMatchObject({ method: 'simulated', reason, unfinished: 0 });
  expect(sum(analysis.winProbability)).toBeCloseTo(1, 9);
  expect(analysis.method === 'simulated' && analysis.marginOfError.winProbability).toBeGreaterThan(
    0,
  );
});

test('a deal that walls the track is dealt again, and dropped if every one does', () => {
  const deals = (chance: number) => {
    const { board } = race({
      track: { length: 30 },
      tiles: { pit: { chance, effect: { goto: 0 } } },
    });
    const [dealer, random] = [new Dealer(board, true), randomStream('test', 'deal')];
    return range(20)
      .map(() => dealer.deal(random))
      .map((deal) => ({ tiles: deal.size, walled: hasTraps([withDeal(board, deal)], true) }));
  };
  expect(deals(0.6).filter(({ tiles, walled }) => walled || tiles === 0)).toEqual([]);
  expect(deals(1).map(({ tiles }) => tiles)).toEqual(new Array(20).fill(0));
});

test('an endless game is cut off and counted as unfinished', () => {
  const pits = range(400).filter((cell) => cell % 6 !== 0 && cell < 399);
  const { board } = race({
    track: { length: 400 },
    tiles: { pit: { at: pits, effect: { goto: 0 } } },
  });
  expect(
    batchRange({ game: 'race', board, seats: ['easy'], games: 3, seed: 'test' })(0, 1),
  ).toMatchObject({ games: 3, unfinished: 3, wins: [0] });
});

describe('a simulation on several threads', () => {
  const simulation: Simulation = {
    game: 'race',
    board: race('random').board,
    seats: ['easy', 'normal'],
    games: 1234,
    seed: 'test',
  };

  async function run(threads: number, stopAfter = Infinity) {
    const [clock, interruption] = [new FakeClock(), new AbortController()];
    const runners = range(threads).map(() => new QueuedJobs());
    const used = new Set<number>();
    const onProgress = ({ games }: { games: number }) => games >= stopAfter && interruption.abort();
    let done = false;
    const result = runSimulation(simulation, {
      runners,
      clock,
      signal: interruption.signal,
      onProgress,
    }).finally(() => (done = true));
    while (!done) {
      clock.advance(100);
      runners.forEach((runner, index) => runner.runAll() && used.add(index));
      await new Promise(setImmediate);
    }
    return { tally: await result, used: used.size };
  }

  test('gives the same result however many there are', async () => {
    const [one, three] = [await run(1), await run(3)];
    expect([one.used, three.used, one.tally.games]).toEqual([1, 3, 1234]);
    expect(three.tally).toEqual(one.tally);
  });

  test('stops when interrupted, with the games so far', async () => {
    const { tally } = await run(1, 100);
    expect(tally.games).toBeLessThan(300);
    expect(sum(tally.wins)).toBe(tally.games);
  });
});

test("in a solved game, luck and mistakes add up to the winner's whole gain", () => {
  const match = playOn(startRace(race('classic'), 'classic', people(2), 'review'), 1000);
  const { seats, chances, mistakes, exact } = review(
    match.game,
    new Expert(match.game),
    new OddsFinder(match.game).odds()!,
    match.soFar().actions,
  );
  const gain = chances.at(-1)![0] - chances[0][0];
  expect(exact).toBe(true);
  expect(sum(seats.map(({ mistakes }) => mistakes))).toBeGreaterThan(0);
  expect(seats[0].luck - seats[0].cost - seats[1].luck + seats[1].cost).toBeCloseTo(gain, 2);
  expect(sum(mistakes.map(({ cost }) => cost))).toBeCloseTo(seats[0].cost + seats[1].cost);
  for (const { at, seat } of mistakes)
    expect(match.history[at].before).toMatchObject({ waiting: 'choose', turn: seat });
});
