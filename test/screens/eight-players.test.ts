import { startRace } from '../../src/match/start-match';
import { people, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { closeGames, openMatch, type GameOptions } from '../support/game';
import { SCHOOL_RUN } from '../support/school-run';

afterEach(closeGames);

const start = (board: object) =>
  startRace(race({ ...board, players: { max: 8 } }), 'eight', people(8), 'eight');

test.each<GameOptions>([{}, { size: [48, 36] }, { size: [120, 30] }, { env: { NO_COLOR: '1' } }])(
  'eight players are all listed, with nothing cut, with %j',
  async (options) => {
    const { text } = await openMatch(start(SCHOOL_RUN), options);
    expect(text).toMatch(
      new RegExp(
        people(8)
          .map(({ name }) => name)
          .join('[^]*'),
      ),
    );
    expect(text).not.toContain('…');
  },
);

test('eight on one cell each show their letter there, in a colour of their own', async () => {
  const { screen } = await openMatch(start(SCHOOL_RUN));
  const badges = screen.cells.filter(
    ({ x, y, cell }) => x < 12 && y < 6 && /^[A-H]$/.test(cell.getChars()),
  );
  expect(badges.map(({ cell }) => cell.getChars()).join('')).toBe('ABCDEFGH');
  expect(new Set(badges.map(({ cell }) => cell.getBgColor())).size).toBe(8);
});

test('eight players with hangars and four planes each are drawn', async () => {
  const rules = { pieces: 4, capture: true, launchOn: [5, 6] };
  const match = playOn(start({ track: { length: 40 }, rules }), 200);
  expect((await openMatch(match, { size: [160, 48] })).text).toContain('Hal');
});
