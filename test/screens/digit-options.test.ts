import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { closeGames, openMatch } from '../support/game';

afterEach(closeGames);

async function asked() {
  const board = race({
    track: { length: 20 },
    decks: { sums: [{ question: '1 + 1?', options: ['1', '2', '3'], answer: '2' }] },
    tiles: { sum: { at: [1], effect: { draw: { deck: 'sums', pass: { move: 5 } } } } },
  });
  const match = startRace(board, 'sums', people(2), 'sums');
  match.play(rollOf([1]));
  return Object.assign(await openMatch(match, { pace: 'instant' }), { match });
}

test('options that are digits go by letters', async () => {
  const game = await asked();
  expect(game.hintLine).toContain('A-C pick');
  await game.press(/([A-C])\) 2/.exec(game.text)![1], 'j');
  expect(game.match.state.steps[0]).toBe(6);
});

test('a digit selects the option in its place, and answers nothing by itself', async () => {
  const game = await (await asked()).press('3');
  expect([game.text.includes('▶ C)'), game.match.history.length]).toEqual([true, 1]);
});
