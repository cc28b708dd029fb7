import { packageRoot } from '../../src/boards/package-root';
import { startRace } from '../../src/match/start-match';
import { RacePanes } from '../../src/ui/race/race-panes';
import * as games from '../../src/view/race/game-view';
import * as races from '../../src/view/race/race-view';
import * as turns from '../../src/view/race/turn-view';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { BOTH, cardMatch } from '../support/card-games';
import { closeGames, openMatch, play } from '../support/game';
import { hostAndAnn } from '../support/guests';

afterEach(async () => {
  jest.restoreAllMocks();
  await closeGames();
});

const copyOf = <T>(view: T): T => JSON.parse(JSON.stringify(view));

test.each([
  ['aeroplane', () => startRace(race('aeroplane'), 'aeroplane', people(2), 'test')],
  ['cards', () => cardMatch(BOTH)],
])('a terminal shows %s alike from views sent as JSON', async (_, newMatch) => {
  const sent = async () => {
    const match = newMatch();
    const game = await openMatch(match, { odds: false });
    for (const key of 'jj1aj'.repeat(5)) await (await game.press(key)).wait(400);
    expect(match.history.length).toBeGreaterThan(4);
    return game.sent;
  };
  const direct = await sent();
  const [{ raceView }, { gameView }, { turnView }] = [races, games, turns];
  const spies = [
    jest.spyOn(races, 'raceView').mockImplementation((...args) => copyOf(raceView(...args))),
    jest.spyOn(games, 'gameView').mockImplementation((...args) => copyOf(gameView(...args))),
    jest.spyOn(turns, 'turnView').mockImplementation((...args) => copyOf(turnView(...args))),
  ];
  expect(await sent()).toBe(direct);
  for (const spy of spies) expect(spy).toHaveBeenCalled();
});

test('a frame within a shot makes no new view', async () => {
  const game = await play('classic', ['Ann', 'Bob'], { odds: false });
  await game.press('j');
  const panes = jest.spyOn(RacePanes.prototype, 'panes');
  const views = jest.spyOn(races, 'raceView');
  game.sent = '';
  await game.wait(150);
  expect(game.sent).not.toBe('');
  expect(views).not.toHaveBeenCalled();
  await game.wait(300);
  expect(panes.mock.calls.at(-1)![1]).toBe(views.mock.results.at(-1)!.value);
});

test("a room's views hold no seed, path, code or token", async () => {
  const spies = [
    jest.spyOn(races, 'raceView'),
    jest.spyOn(games, 'gameView'),
    jest.spyOn(turns, 'turnView'),
  ];
  const { game, ann, room, match } = await hostAndAnn('aeroplane');
  for (let round = 0; round < 6; round++) for (const each of [game, ann]) await each.press('j');
  const views = JSON.stringify(spies.map(({ mock }) => mock.results.map(({ value }) => value)));
  expect(views).toContain('Ann rolled');
  const { key } = room.people.find(({ name }) => name === 'Ann')!;
  const secrets = [match.header.seed, game.home, packageRoot(), game.reception!.code];
  for (const secret of [...secrets, ann.ownToken, key]) expect(views).not.toContain(secret!);
});
