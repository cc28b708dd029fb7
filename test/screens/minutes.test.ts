import { normalBot } from '../../src/bots/normal';
import { range, sum } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { waitsForPlayer, waitsForVerdict } from '../../src/race/state';
import { minutesOf, workload } from '../../src/simulation/minutes';
import { shotsOf } from '../../src/view/race/drawn-card';
import { botPause } from '../../src/view/race/reel';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { DARE, SUM } from '../support/card-games';

/** What computers take on the screen, from the animation itself. */
function minutesShown(board: string | object, players: number, seed: string) {
  const match = startRace(race(board), 'board', people(players), seed);
  const decide = normalBot(match.game);
  let ms = 0;
  while (!match.over) {
    const asks = waitsForPlayer(match.state);
    if (match.state.waiting !== 'random' || waitsForVerdict(match.state)) ms += botPause('normal')!;
    if (asks) match.play(decide(match.state));
    else match.playChance();
    ms += sum(shotsOf(match, match.history.length - 1).map((shot) => shot.ms));
  }
  return ms / 60_000;
}

const WITH_CARDS = {
  track: { length: 30 },
  decks: { sums: [SUM], dares: [DARE] },
  tiles: {
    dare: { at: [3, 9, 18], effect: { draw: 'dares' } },
    quiz: { at: [5, 7, 11, 14, 20, 24], effect: { draw: { deck: 'sums', pass: { move: 3 } } } },
  },
};

test.each([
  ['aeroplane', 4, 15],
  ['classic', 2, 100],
  ['ladders', 2, 200],
  ['rally', 3, 100],
  ['cards', 2, 100],
])('the minutes for %s are within 15%% of its animation', (id, players, games) => {
  const board = id === 'cards' ? WITH_CARDS : id;
  const shown = sum(range(games).map((game) => minutesShown(board, players, `${game}`))) / games;
  const work = workload({ board: race(board).board, players });
  const told = minutesOf(work, { people: 0, tempo: 1, autoRoll: false });
  expect(Math.abs(told / shown - 1)).toBeLessThan(0.15);
});
