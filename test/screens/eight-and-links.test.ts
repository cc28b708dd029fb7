import { startRace } from '../../src/match/start-match';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { closeGames, openMatch } from '../support/game';
import { cellColors } from '../support/picture';

afterEach(closeGames);

function open(board: string | object, players: number, size: [number, number]) {
  const match = startRace(race(board), 'test', people(players), 'test');
  return openMatch(match, { size, env: { COLORTERM: 'truecolor' }, odds: false });
}

test('eight players keep their progress bars on a large screen', async () => {
  const game = await open('quiz', 8, [160, 48]);
  expect(game.text.match(/·{8,} +0\/63/g)).toHaveLength(8);
});

test.each([25, 26, 27])(
  'at 80×%d a row stays clear between eight players and the die',
  async (rows) => {
    const { screen } = await open('quiz', 8, [80, rows]);
    const last = screen.lines.findLastIndex((line) => line.includes('0/63'));
    const papers = screen.cells
      .filter(({ x, y }) => x > 61 && y === last + 1)
      .map(({ cell }) => cellColors(cell)[1].join());
    expect(new Set(papers).size).toBe(1);
  },
);

test.each([
  ['ladder', 2, 7],
  ['snake', 7, 2],
])('a %s within one row leaves the cells between as they are', async (_, from, to) => {
  const cellFour = async (tiles: object) => {
    const { screen } = await open({ track: { length: 50 }, tiles }, 2, [160, 48]);
    const top = screen.lines.findIndex((line) => /\b4\D+5\D+6\b/.test(line));
    const left = screen.lines[top].search(/\b4\D+5\D+6\b/);
    return screen.cells
      .filter(({ x, y }) => x >= left && x < left + 16 && y >= top && y < top + 4)
      .map(({ cell }) => [cell.getChars(), cellColors(cell).slice(cell.getChars().trim() ? 0 : 1)]);
  };
  const linked = await cellFour({ link: { at: [from], effect: { goto: to } } });
  expect(linked).toHaveLength(64);
  expect(linked).toEqual(await cellFour({ link: { at: [38], effect: { goto: 37 } } }));
});
