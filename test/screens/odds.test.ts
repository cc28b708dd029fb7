import { startRace } from '../../src/match/start-match';
import { messagesFor } from '../../src/text/messages';
import { playScene } from '../../src/ui/games/play';
import { startApp } from '../../src/ui/start';
import { people, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { QUICK_STUDY } from '../support/fakes';
import { closeGames, Game, play, type GameOptions } from '../support/game';

afterEach(closeGames);

const FORKS = {
  track: { length: 30 },
  tiles: { fork: { at: [1, 2, 3, 4, 5, 6], effect: { choose: [{ move: 7 }, { swap: true }] } } },
};

/** Three people, on a board whose study is allowed no work. */
async function withoutOdds(actions: number, options?: GameOptions) {
  const game = new Game({ pace: 'instant', ...options });
  game.jobs.standard = { ...QUICK_STUDY, work: 0 };
  const board = race({ ...FORKS, track: { length: 90 } });
  const match = playOn(startRace(board, 'forks', people(3), 'test'), actions);
  startApp(game.app, (shell) => playScene(shell, match));
  return Object.assign(await game.settled(), { match });
}

test('four on ladders see exact odds', async () => {
  const { text } = await play('ladders', ['Ann', 'Bob', 'Cy', 'Di']);
  expect(text.match(/ 2[456]%/g)).toHaveLength(4);
  expect(text).not.toContain('≈');
});

test('odds that have fallen behind the game give way to dots', async () => {
  const game = await play('ladders', ['Ann', 'Bob', 'Cy'], { pace: 'instant' });
  game.holdJobs = true;
  for (let roll = 0; roll < 3; roll++) {
    expect(game.text).toMatch(/\d%/);
    await game.press('j');
    await game.rest();
  }
  expect(game.text).not.toMatch(/\d%/);
  expect(game.text.match(/…/g)).toHaveLength(3);
  game.holdJobs = false;
  expect((await game.settled()).text.match(/\d%/g)).toHaveLength(3);
});

test('experts play a whole game while the odds are still being learnt', async () => {
  const game = new Game({ pace: 'instant' });
  game.holdJobs = true;
  game.jobs.standard = { ...QUICK_STUDY, games: 2000 };
  const seats = people(3).map((seat) => ({ ...seat, player: 'expert' as const }));
  const match = startRace(race({ ...FORKS, track: { length: 90 } }), 'forks', seats, 'test');
  startApp(game.app, (shell) => playScene(shell, match));
  for (let turn = 0; turn < 8; turn++) {
    await game.wait(1000);
    game.jobs.runAll();
  }
  await game.settled();
  expect(match.history.some(({ action }) => action.type === 'choose')).toBe(true);
  expect(match.over).toBe(true);
  expect(game.text).toContain(messagesFor('en').hints.working);
});

describe.each(['en', 'zh'] as const)('without odds, in %s', (language) => {
  const words = messagesFor(language);

  test('no number is shown, O says why and keeps the setting, and a hint names the best', async () => {
    const game = await withoutOdds(1, { language });
    await game.press('h');
    expect(game.text).toContain(words.race.worth('', true).trim());
    expect(game.text).not.toMatch(/[%…]/);
    await game.press('o');
    expect(game.text).toContain(words.race.noOdds);
    expect(game.app.preferences.get('odds')).toBe(true);
  });

  test('the result tells its turning point by the race, and has no luck or chart', async () => {
    const game = await withoutOdds(0, { language });
    while (!game.match.over) {
      await game.press('j');
      await game.rest();
    }
    expect(game.text).toContain(words.story.turningPoint(0, '', '', '').slice(0, 3));
    for (let page = 0; page < 3; page++) {
      for (const absent of ['≈', words.result.luck, words.result.chart, words.hints.working])
        expect(game.text).not.toContain(absent);
      await game.press('\t');
    }
  });
});
