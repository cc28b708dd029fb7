import { startRace } from '../../src/match/start-match';
import { people } from '../support/arbitraries';
import { linkPlaces, mapOf, textOn } from '../support/board-cells';
import { race } from '../support/boards';
import { closeGames, openMatch } from '../support/game';

afterEach(closeGames);

function open(board: string | object, players: number, size: [number, number]) {
  const match = startRace(race(board), 'test', people(players), 'test');
  return openMatch(match, { size, env: { COLORTERM: 'truecolor' }, odds: false });
}

test('eight players keep their progress bars on a large screen', async () => {
  const game = await open('quiz', 8, [160, 48]);
  expect(game.text.match(/·{8,} +0\/42/g)).toHaveLength(8);
});

test.each([24, 25, 26, 27])(
  'at 80×%d eight players are all listed beside the die',
  async (rows) => {
    const { text } = await open('quiz', 8, [80, rows]);
    expect(text.match(/0\/42/g)).toHaveLength(8);
  },
);

test.each([
  ['ladder', 2, 7],
  ['snake', 7, 2],
])('a %s within one row leaves the cells between as they are', async (_, from, to) => {
  const game = await open(
    { track: { length: 50 }, tiles: { link: { at: [from], effect: { goto: to } } } },
    2,
    [160, 48],
  );
  const map = mapOf(game);
  expect(linkPlaces(game, map).length).toBeGreaterThan(40);
  expect([4, 5].map((cell) => textOn(game, cell, map).trim())).toEqual(['4', '5']);
});
