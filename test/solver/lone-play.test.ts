import { range } from '../../src/core/lists';
import { createGame } from '../../src/race/game';
import { decisions } from '../../src/race/options';
import { waitsForPlayer } from '../../src/race/state';
import { LonePlay } from '../../src/solver/lone-play';
import { playAtRandom } from '../support/arbitraries';
import { race } from '../support/boards';
import { playFrom } from '../support/moves';

const forkOn = (choose: object[]) => ({
  track: { length: 4 },
  rules: { dieSides: 2 },
  tiles: { fork: { at: [1], effect: { choose } } },
});

test.each([
  ['alone, in rolls', '0', [1, 1]],
  ['among others, in rounds', '0 | 0 | *0', [3, 1]],
])('an option costs what it leaves to do: %s', (_, position, costs) => {
  const board = forkOn([[{ move: 1 }, { skip: 2 }], { move: 1 }]);
  const { game, state } = playFrom(board, position, '1');
  const [slow, quick] = LonePlay.find(game)!.costs(state);
  expect([slow, quick]).toEqual(costs.map((cost) => expect.closeTo(cost, 9)));
});

test('there is no lone play where players affect each other', () => {
  const { board } = race(forkOn([{ move: 1 }, { opponent: { skip: 1 } }]));
  expect(LonePlay.find(createGame(board, 3))).toBeUndefined();
});

const slip = { choose: [{ move: -1 }, [{ move: -2 }, { skip: 1 }]] };
const tiles = {
  twice: { at: [2], effect: [slip, { random: [{ say: 'Phew' }, slip] }] },
  again: {
    at: [4],
    effect: [{ choose: [{ move: 'roll' }, { say: 'Stay' }] }, { rollAgain: true }],
  },
};

test.each([
  [1, { chain: true, finish: 'bounce' }],
  [1, { pieces: 2, launchOn: [1, 2], rollAgainOn: [2], thirdSix: 'movedBack', dieSides: 3 }],
  [4, { dieSides: 3, afterWinner: 'playOn', finish: 'clamp' }],
])('with %i playing by %j, every option has a cost, even after bad moves', (players, rules) => {
  const board = { track: { length: 7 }, tiles };
  const game = createGame(race(board, rules).board, players);
  const play = LonePlay.find(game)!;
  let asked = 0;
  for (const seed of range(20)) {
    playAtRandom(game, `${seed}`, (state) => {
      if (!waitsForPlayer(state)) return;
      asked++;
      expect(play.costs(state).filter(Number.isFinite)).toHaveLength(decisions(game, state).length);
    });
  }
  expect(asked).toBeGreaterThan(10);
});

test("a later seat's pieces are costed as the first seat's are", () => {
  const board = { track: { length: 5 }, rules: { pieces: 2, dieSides: 2, finish: 'clamp' } };
  const costsAt = (position: string) => {
    const { game, state } = playFrom(board, position, '2');
    return LonePlay.find(game)!.costs(state);
  };
  // A 2 takes the piece on step 2 home, and is half wasted on the piece on step 3.
  expect(costsAt('2 3 | 0 0 | 0 0')).toEqual([1, 1.5].map((cost) => expect.closeTo(cost, 9)));
  expect(costsAt('0 0 | 0 1 | *2 3')).toEqual(costsAt('2 3 | 0 0 | 0 0'));
});
