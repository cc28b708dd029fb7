import { closeGames, openMenu, play, type Game, type GameOptions } from '../support/game';
import { cellColors, type TerminalColors } from '../support/picture';

afterEach(closeGames);

function luminance(rgb: number[]) {
  const [red, green, blue] = rgb.map((part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The letters and digits that stand out from their background by less than 3 to 1. */
function faintText(game: Game, terminal: TerminalColors) {
  return game.screen.cells.flatMap(({ x, y, cell }) => {
    const [dark, light] = cellColors(cell, terminal)
      .map(luminance)
      .sort((a, b) => a - b);
    // A v is the pattern on a snake's body.
    const faint = /[A-Za-uw-z\d]/.test(cell.getChars()) && (light + 0.05) / (dark + 0.05) < 3;
    return faint ? [`${cell.getChars()} at ${x},${y} in ${game.screen.lines[y]}`] : [];
  });
}

test.each<GameOptions>([
  {},
  { theme: 'light' },
  { theme: 'colorblind' },
  { env: { COLORTERM: 'truecolor' } },
  { env: { COLORTERM: 'truecolor' }, theme: 'light' },
  { theme: 'colorblind', env: { COLORFGBG: '0;15' } },
  { env: { TERM: 'xterm-16color' } },
  { env: { TERM: 'xterm-16color' }, theme: 'light' },
])('words can be read on any background, also where bold is bright, with %j', async (options) => {
  const games = [await openMenu(options), await play('snake', ['Ann', 'easy'], options)];
  for (const board of ['classic', 'party']) {
    const game = await play(board, ['Ann', 'Bob', 'Cy', 'Di'], { ...options, pace: 'instant' });
    games.push(await game.press(...'jjjjjj'));
  }
  for (const light of [false, true]) {
    const terminal = { light, boldIsBright: true };
    expect(games.flatMap((game) => faintText(game, terminal).slice(0, 2))).toEqual([]);
  }
});
