import { startRace } from '../../src/match/start-match';
import { minutesOf, workload } from '../../src/simulation/minutes';
import { animate } from '../../src/ui/board/animation';
import { botPause } from '../../src/ui/race/reel';
import { normalBot } from '../../src/bots/normal';
import { range, sum } from '../../src/core/lists';
import { waitsForPlayer } from '../../src/race/state';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';

/** What computers take on the screen, from the animation itself. */
function minutesShown(id: string, players: number, seed: string) {
  const match = startRace(race(id), id, people(players), seed);
  const decide = normalBot(match.game);
  let ms = 0;
  while (!match.over) {
    const asks = waitsForPlayer(match.state);
    if (match.state.waiting !== 'draw') ms += botPause('normal')!;
    if (asks) match.play(decide(match.state));
    else match.playChance();
    ms += sum(animate(match.game, match.history.at(-1)!).map((shot) => shot.ms));
  }
  return ms / 60_000;
}

test.each([
  ['aeroplane', 4, 15],
  ['classic', 2, 100],
  ['ladders', 2, 200],
  ['rally', 3, 100],
])('the minutes for %s are within 15%% of its animation', (id, players, games) => {
  const shown = sum(range(games).map((game) => minutesShown(id, players, `${game}`))) / games;
  const work = workload({ board: race(id).board, players });
  const told = minutesOf(work, { people: 0, tempo: 1, autoRoll: false });
  expect(Math.abs(told / shown - 1)).toBeLessThan(0.15);
});
