import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openRecord } from '../../src/match/open-record';
import type { SnakeMatch } from '../../src/match/snake-match';
import { readableResults } from '../../src/storage/games';
import { journeyOn } from '../../src/storage/journey';
import { countsAsScore } from '../../src/storage/leaderboards';
import { KEY } from '../support/emulator';
import { closeGames, openMenu, play, type GameOptions } from '../support/game';
import { newHome, putFile } from '../support/homes';

afterEach(closeGames);

/** A ring of one row, on which a snake that goes straight on eats everything. */
const RING = { game: 'snake', rows: ['..@.........'], heading: 'right', rules: { wrap: true } };

async function start(level: object, seats = ['Ann'], options: GameOptions = {}) {
  const game = await play(putFile(join(newHome(), 'level.json'), level), seats, options);
  return Object.assign(game, { match: game.match as SnakeMatch });
}

describe('a level with goals', () => {
  const clear = async () => (await (await start({ ...RING, goals: [1, 2, 3] })).press('d')).rest();

  test('stops at the last one, and can be played on for a best', async () => {
    const game = await clear();
    expect([game.match.run.score, game.match.over]).toEqual([3, false]);
    expect(game.text).toMatch(/Level cleared![^]*Again[^]*Keep going[^]*Change set-up/);
    expect((await (await game.press('s', '2')).rest()).text).toContain('the field is full');
  });

  test('that is left once cleared is finished, also in its record', async () => {
    const game = await (await clear()).press(KEY.esc);
    await game.storage.flush();
    expect(game.text).not.toContain('Continue');
    expect((openRecord(game.match.toText()) as SnakeMatch).over).toBe(true);
  });

  test('shows the stars that it awards, and none that the autopilot ate for', async () => {
    const game = await start({ ...RING, goals: [1, 2, 3] }, ['Ann'], { env: { NO_COLOR: '1' } });
    await game.press('d');
    while (game.match.run.score < 1) await game.wait(300);
    await (await game.press(KEY.tab)).rest();
    expect(game.text).toMatch(/Cleared by the autopilot[^]*★☆☆[^]*Counted until the autopilot/);
    expect(game.text).not.toContain('★★');
    await game.storage.flush();
    const counted = readableResults(game.storage.games.results()).filter(countsAsScore);
    expect(counted.map(({ snake }) => snake!.stars)).toEqual([1]);
  });

  test('says after a crash how far off the next star was', async () => {
    const game = await start({ ...RING, rules: {}, rows: ['.........@.'], goals: [5, 6] });
    expect((await (await game.press('d')).rest()).text).toMatch(/Hit a wall[^]*[45] more for/);
  });

  test('shows its stars and best in the list, and the best only with the same options', async () => {
    const home = newHome({ 'boards/ring-road.json': { ...RING, goals: [1, 2, 3] } });
    const game = await (await openMenu({ home })).press('2', '3', '1', 'd');
    await (await game.rest()).press(KEY.esc, '2');
    expect(game.text).toMatch(/ring-road +3 ★★★/);
    await game.press('3', '3', '1', KEY.esc, '2');
    expect(game.text).toMatch(/ring-road +★★★/);
  });

  test('gets them in the editor, which refuses goals out of order', async () => {
    const home = newHome({ 'boards/mine.json': RING });
    const game = await (await openMenu({ home })).press('2', 's', 's', 'e', 'b', KEY.end, 'w', 'j');
    expect((await game.press(...'5 2', KEY.enter)).text).toContain('higher than the one before');
    await game.press('\x15', ...'2，5', KEY.enter, KEY.esc, KEY.save);
    await game.until('Saved');
    expect(JSON.parse(readFileSync(join(home, 'boards/mine.json'), 'utf8')).goals).toEqual([2, 5]);
  });
});

describe('the journey', () => {
  test('comes first, starts at one key, and leads from level to level', async () => {
    const game = await (await openMenu()).press('2');
    const [first, second] = journeyOn(game.storage.shelf);
    expect(game.text).toMatch(/▶ 1 Journey +★ 0\/\d\d/);
    await game.press('j', 'j');
    expect(game.text).toContain(`Eat ${first.definition.goals[0]} for a star`);
    await (await game.press(KEY.tab, ...'++++++')).rest();
    expect(game.text).toMatch(/Cleared by the autopilot[^]*Next level/);
    expect(game.text).not.toContain('★');
    await game.press('s', 'j');
    expect(game.storage.settings.lastPlayed.snake).toBe(second.id);
    // The autopilot earns nobody a star.
    expect((await game.press(KEY.esc, '2')).text).toMatch(/Journey +★ 0\//);
  });

  test('has nothing locked', async () => {
    const game = await (await openMenu()).press('2', 'j', KEY.end, 'j');
    expect(game.storage.settings.lastPlayed.snake).toBe(journeyOn(game.storage.shelf).at(-1)!.id);
  });
});

test('no first key kills, on any built-in level', async () => {
  const { shelf } = (await openMenu()).storage;
  for (const { id } of journeyOn(shelf)) {
    const game = await play(id, ['Ann']);
    const match = game.match as SnakeMatch;
    for (const way of ['up', 'left', 'down', 'right'] as const)
      expect(match.turn(0, way) && match.crashesAtOnce(0)).toBe(false);
  }
  const game = await (await play('windmill', ['Ann'])).press('d');
  expect((await game.wait(5000)).text).toContain('That way is blocked');
  expect(game.match.over).toBe(false);
});

test('a snake that faces a wall waits for a way that is open', async () => {
  const game = await start({ game: 'snake', rows: ['...@', '....'], heading: 'right' });
  expect((await (await game.press('z')).wait(1000)).match.state.steps).toBe(0);
  expect((await (await game.press('s')).wait(300)).match.state.steps).toBe(1);
});

test('a duel is counted down to, tells each round with its tally, and ends with the match', async () => {
  const rows = ['..@......', '.........', '.........'];
  const level = { game: 'snake', rows, heading: 'right', rules: { roundsToWin: 2, foodsToWin: 9 } };
  const game = await start(level, ['Ann', 'Bob']);
  expect(game.text).toContain('First to 2 rounds');
  expect((await game.press('d')).text).toMatch(/ 3 [^]*Round 1/);
  await (await (await game.wait(2100)).press('w')).wait(300);
  expect(game.text).toMatch(/Bob takes the round[^]*Ann: hit a wall[^]*Ann +0 : 1 +Bob/);
  expect((await game.wait(2000)).text).toContain('Round 2');
  await (await (await game.wait(2100)).press('w')).rest();
  expect(game.text).toMatch(/Bob wins[^]*0 : 2/);
  expect((openRecord(game.match.toText()) as SnakeMatch).state).toEqual(game.match.state);
});
