import { startRace } from '../../src/match/start-match';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { closeGames, openMatch } from '../support/game';

afterEach(closeGames);

test('the odds do not give a move away before it has been shown', async () => {
  // Either roll of this die changes the odds by far.
  const board = race({
    track: { length: 20 },
    rules: { dieSides: 2 },
    tiles: { leap: { links: { 1: 15 } } },
  });
  const game = await openMatch(startRace(board, 'leap', people(2), 'test'), { pace: 'normal' });
  const odds = () => game.text.match(/[\d.]+%/g);
  const before = odds();
  expect(before).toHaveLength(2);
  await game.press('j');
  expect(odds()).toEqual(before);
  await game.rest();
  expect(odds()).toHaveLength(2);
  expect(odds()).not.toEqual(before);
});
