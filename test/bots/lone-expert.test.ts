import { Expert } from '../../src/bots/expert';
import { ChanceSource } from '../../src/chance/chance-source';
import { playOut } from '../../src/chance/play-out';
import { indexOfMax, range, sum } from '../../src/core/lists';
import { apply } from '../../src/race/apply';
import { createGame, type RaceGame } from '../../src/race/game';
import { chances } from '../../src/race/options';
import { initialState, waitsForPlayer, type RaceState } from '../../src/race/state';
import { stateKeys, type StateKey } from '../../src/race/state-key';
import { analyze } from '../../src/simulation/analyze';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

const TWO_PIECES = {
  track: { path: 'R5 D3 L5 U3', starts: [0, 5, 8, 13], laps: 2 },
  rules: { finish: 'clamp', dice: 2, dieSides: 3, pieces: 2 },
  tiles: {
    wait: { at: [10, 12, 13], effect: { skip: 2 } },
    slip: { at: [2], effect: { move: -1 } },
    back: { at: [6, 9], effect: { move: -3 } },
  },
};

/** The expert's mean number of rolls, from carrying each state's chance forward through the rules. */
function expertRolls(game: RaceGame): number {
  const expert = new Expert(game);
  const keyOf = stateKeys(game);
  let rolls = 0;
  let open: [RaceState, number][] = [[initialState(game), 1]];
  while (sum(open.map(([, share]) => share)) > 1e-7) {
    const reached = new Map<StateKey, [RaceState, number]>();
    const follow = (state: RaceState, share: number): void => {
      if (waitsForPlayer(state)) return follow(apply(game, state, expert.decide(state)), share);
      if (state.waiting === 'over') return;
      const key = keyOf(state);
      reached.set(key, [state, share + (reached.get(key)?.[1] ?? 0)]);
    };
    for (const [state, share] of open) {
      if (state.waiting === 'roll') rolls += share;
      for (const { action, probability } of chances(game, state))
        follow(apply(game, state, action), share * probability);
    }
    open = [...reached.values()];
  }
  return rolls;
}

test('a lone expert needs exactly the rolls that the analysis gives', () => {
  const { board } = race(TWO_PIECES);
  const { expectedRolls } = analyze({ board, players: 1, seed: 'test' });
  expect(expertRolls(createGame(board, 1))).toBeCloseTo(expectedRolls, 4);
});

test.each([
  ['alone, a missed turn costs no roll', '0', 0],
  ['against rivals, it costs a round', '0 | 0 | 0', 1],
  ['and so it does from a later seat', '0 | 0 | *0', 1],
])('%s', (_, position, option) => {
  const choose = [[{ move: 6 }, { skip: 5 }], { move: 1 }];
  const board = { track: { length: 200 }, tiles: { fork: { at: [1], effect: { choose } } } };
  const { game, state } = playFrom(board, position, '1');
  expect(new Expert(game).decide(state)).toMatchObject({ option });
});

test.each([1, 4])('with %i playing, the hint is the move that the expert makes', (players) => {
  const choose = [{ move: 2 }, [{ move: 5 }, { skip: 1 }], { rollAgain: true }];
  const tiles = { fork: { at: [2, 5, 9, 14, 20, 25], effect: { choose } } };
  const game = createGame(race({ track: { length: 60 }, tiles }).board, players);
  const expert = new Expert(game);
  const asked: RaceState[] = [];
  for (const seed of range(6))
    playOut(game, new ChanceSource(`${seed}`, players), (state) => {
      asked.push(state);
      return expert.decide(state);
    });
  const hints = asked.map((state) => {
    const options = expert.rate(state);
    return options[indexOfMax(options.map(({ worth }) => worth))].action;
  });
  expect(asked.length).toBeGreaterThan(5);
  expect(hints).toEqual(asked.map((state) => expert.decide(state)));
});
