import { listedTime } from '../../src/ui/menus/match-exhibit';
import { closeGames, openMenu, play } from '../support/game';

afterEach(closeGames);

test('a narrow list tells the hour, the day or the year', () => {
  const now = new Date(2031, 4, 17, 20);
  const times = [new Date(2031, 4, 17, 9, 30), new Date(2031, 0, 2), new Date(2030, 4, 17)];
  expect(times.map((time) => listedTime(time, 'narrow', now))).toEqual(['09:30', '01-02', '2030']);
  expect(listedTime(times[0], 'wide', now)).toBe('2031-05-17 09:30');
});

test('80 columns leave the preview three for each of 15 cells; more bring the whole date', async () => {
  const first = await (await play('party', ['Ann', 'Bob'], { pace: 'instant' })).press('j');
  await first.storage.flush();
  const game = await (await openMenu({ home: first.home })).press('j');
  expect(game.screen.lines[game.screen.find('Start').y].split('│').at(-2)).toHaveLength(45);
  expect((await game.resize(120, 30)).text).toMatch(/Family party +\d{4}-\d\d-\d\d \d\d:\d\d/);
});
