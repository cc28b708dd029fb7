import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RaceDefinition } from '../../src/boards/format/definition';
import { Limit } from '../../src/match/limit';
import { startRace } from '../../src/match/start-match';
import { reportText } from '../../src/print/report';
import { english } from '../../src/text/en';
import { messagesFor } from '../../src/text/messages';
import { setupScene } from '../../src/ui/games/play';
import { guidance } from '../../src/view/race/guidance';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { BOTH, cardMatch, GIANTS, LEGS, RIDDLE, YEAR } from '../support/card-games';
import { KEY } from '../support/emulator';
import { closeGames, openMatch, openMenu, play, type Game } from '../support/game';
import { newHome, putFile } from '../support/homes';
import { answerCard, lessonAfter, lessonOf, quizSheet } from '../support/lessons';
import { runCommand, stored } from '../support/pty';

afterEach(closeGames);

const PLAIN = { pace: 'instant', glyphs: 'ascii' } as const;

/** Answers the sum on the screen, and goes on past the verdict. */
async function answer(game: Game, isRight: boolean) {
  const sum = Number(/What is (\d+)/.exec(game.text)![1]) + (isRight ? 100 : 200);
  return game.press(new RegExp(`([A-C])\\) ${sum}`).exec(game.text)![1].toLowerCase(), 'j', 'j');
}

async function stopped(turns: number, options = {}) {
  const match = lessonAfter(turns);
  match.stop();
  return (await openMatch(match, { ...PLAIN, ...options })).rest();
}

test.each(['en', 'zh'] as const)(
  'in %s the teachers’ page leads from a sheet to a question in 14 keys, and on to the report',
  async (language) => {
    const { limit, lesson } = messagesFor(language);
    const sheet = putFile(join(newHome(), 'sums.csv'), quizSheet(25));
    const game = await openMenu({ ...PLAIN, language });
    const keys = {
      make: ['j', 'n', 'j'],
      keep: [KEY.enter, 'j', KEY.enter],
      play: [...'jsdddd2j'],
    };
    await game.press(...keys.make, `\x1b[200~${sheet}\x1b[201~`, ...keys.keep);
    await game.until('sums.json');
    await game.press(...keys.play);
    expect(Object.values(keys).flat()).toHaveLength(14);
    expect(game.hintLine).toContain('20:00');

    await answer(game, false);
    await answer(await game.press('j'), true);
    await game.press('x', '2');
    expect(game.hintLine).toContain(limit.lastRound);
    for (const isRight of [false, false]) await answer(await game.press('j'), isRight);
    expect((await game.rest()).text).toContain(lesson.missedOf(3, 4));

    const file = join(game.home, 'report.csv');
    await (await game.press('e', 'j', `\x15${file}`, KEY.enter)).until('report.csv');
    await (await game.press('m', 'x', '3')).rest();
    await game.storage.flush();
    const printed = runCommand(['report', '--csv', '--lang', language], { home: game.home });
    expect(readFileSync(file, 'utf8')).toBe(printed.stdout);
    expect(printed.stdout.trim().split('\n')).toHaveLength(5);
  },
);

test('the result has right and wrong for each team, the missed questions first, and no dice', async () => {
  const game = await stopped(8, { size: [120, 40] });
  expect(game.text).toMatch(/Meerkats +2 +0 [^]*Red Team +1 +1 /);
  expect(game.text).toMatch(
    /3 of 8 missed, 17 not asked[^]*Wrong +\S+( Team)?: 2\d\d[^]*Answer: 1\d\d[^]*Right +\S+( Team)?: 1\d\d/,
  );
  expect(game.text + game.hintLine).not.toMatch(/mistake|luck|rolls|odds/i);
});

test('one key plays the missed questions again, until each has been asked', async () => {
  const game = await stopped(8);
  const missed = game.text.match(/What is \d+/g)!.slice(0, 3);
  await game.press('m');
  const asked = [];
  while (asked.length < 4) {
    asked.push(/What is \d+/.exec((await game.press('j')).text)![0]);
    await answer(game, true);
  }
  expect(asked.slice(0, 3).sort()).toEqual(missed.sort());
  expect((await game.rest()).text).toContain(english.limit.allAsked);
  expect((await game.press('m')).text).toContain(english.lesson.noneMissed);
});

test('the replay jumps from card to card, and shows what was picked', async () => {
  const game = await (await stopped(8)).press('r', 'c');
  expect(game.text).toMatch(/Wrong![^]*/);
  expect(game.text).toMatch(/2\d\d \(\S+( Team)?'s? answer\)/);
  expect((await game.press('c')).text).toContain('Right! (keep the move)');
  expect((await game.press('b')).hintLine).toMatch(/2\/16.*next card.*previous/);
});

test('a tie is a tie', async () => {
  expect((await stopped(0)).text).toContain('A tie: Meerkats, Owls, Red Team and 飞虎队');
  const game = await (await (await play('ladders', ['Ann', 'Bob'], PLAIN)).press('x', '3')).rest();
  expect(game.text).toMatch(/A tie: Ann and Bob[^]*1st[^]*1st/);
});

test('the clock shows, stands still behind the help, and calls the last round', async () => {
  const match = Object.assign(lessonAfter(1), { limit: new Limit({ minutes: 5 }) });
  const game = await openMatch(match, PLAIN);
  expect((await game.wait(61_000)).hintLine).toContain('3:59');
  await (await game.press('?')).wait(600_000);
  expect((await game.press('q')).hintLine).toContain('3:59');
  expect((await game.wait(240_000)).hintLine).toContain('Last round');
});

test('snake has a clock too, and can be ended', async () => {
  const game = await (await openMenu()).press('2', '2', KEY.end, 'd', KEY.home, 'j');
  expect((await game.wait(9000)).hintLine).toContain('5:00');
  expect((await (await game.press('s')).wait(1000)).hintLine).toContain('4:59');
  expect((await game.press('x', '2')).text).toContain(english.limit.stopped);
});

test('a countdown runs out on a question, which is then wrong', async () => {
  const game = await (await openMatch(cardMatch(LEGS), { ...PLAIN, answerSeconds: 10 })).press('j');
  expect((await game.wait(3000)).screen.lines.at(-2)).toMatch(/^ 7 s/);
  await (await game.press('?')).wait(60_000);
  expect((await (await game.press('q')).wait(6000)).text).not.toContain('No answer');
  expect((await game.wait(1000)).text).toContain('No answer! (miss a turn)');
});

test('an option that is selected when the time runs out is the answer', async () => {
  const game = await (
    await openMatch(cardMatch(BOTH), { ...PLAIN, answerSeconds: 10 })
  ).press('j', 'c');
  expect((await game.wait(10_000)).text).toContain('Right!');
});

test('a spoken answer is still judged by a person when its time is up', async () => {
  const match = cardMatch(RIDDLE);
  const game = await (await openMatch(match, { ...PLAIN, answerSeconds: 10 })).press('j');
  expect((await game.wait(20_000)).text).toContain('Time is up');
  expect((await game.press('j')).text).not.toContain('Time is up');
  await game.press('1');
  expect(match.state.steps[0]).toBeGreaterThan(9);
});

test.each([true, false])(
  'slow taps on J do not give a spoken answer away (judged: %s)',
  async (isJudged) => {
    const game = await (await openMatch(cardMatch(RIDDLE, { isJudged }), PLAIN)).press('j');
    for (let taps = 0; taps < 5; taps++) (await game.wait(800)).send('j');
    expect((await game.settled()).text).toMatch(/keys but no locks/);
    expect(game.text).toContain(english.hints.letGo);
    expect(game.text).not.toContain('piano');
    expect((await game.press('j')).text).toContain('piano');
  },
);

test('a missed question has its explanation on the result and in the report', async () => {
  const match = cardMatch(GIANTS);
  match.playChance();
  answerCard(match, false);
  match.stop();
  const game = await (await openMatch(match, { ...PLAIN, size: [160, 48] })).rest();
  const why = GIANTS.explanation.en.slice(0, 30);
  expect(game.text).toContain(why);
  expect(reportText(match, 'table', english)).toContain(why);
});

test.each([LEGS, YEAR, BOTH, GIANTS])(
  'the keys are the same on %j, with no odds or conceding',
  async (card) => {
    const game = await (await openMatch(cardMatch(card), { ...PLAIN, size: [200, 50] })).press('j');
    expect(game.text).toMatch(/A\) [^]*B\) [^]*C\) [^]*D\) /);
    expect(game.hintLine).toMatch(/A-D .* J confirm/);
    expect(game.hintLine).not.toMatch(/odds|concede|play for me|pace/);
  },
);

test("teams' names are remembered for another quiz, and read well", async () => {
  const game = await openMenu(PLAIN);
  const setUp = (id: string) => game.app.push(setupScene(game.app, lessonOf(25), id));
  setUp('monday');
  await game.press(
    '5',
    ...['Meerkats', 'Owls', 'Foxes', 'Bees'].map((name) => name + KEY.enter),
    '2',
  );
  game.app.home();
  setUp('tuesday');
  expect((await game.press('s')).text).toMatch(/Meerkats[^]*Owls[^]*Foxes[^]*Bees/);
  const { race, result } = english;
  expect(['Meerkats', 'Ann'].flatMap((name) => [race.turn(name), result.wins(name)])).toEqual([
    "Meerkats' turn",
    'Meerkats won',
    "Ann's turn",
    'Ann wins',
  ]);
});

test('a slip on the last question can be undone, and only the true end is kept', async () => {
  const match = lessonAfter(3);
  match.limit.isLastRound = true;
  const game = await (await openMatch(match, PLAIN)).press('j', 'j');
  const sum = Number(/What is (\d+)/.exec(game.text)![1]);
  const pick = (given: number) =>
    game.press(new RegExp(`([A-C])\\) ${given}`).exec(game.text)![1].toLowerCase(), 'j');
  const kept = async () => {
    await game.storage.flush();
    return ['saves', 'games', 'results'].map((folder) => stored(game.home, folder).length);
  };
  await pick(sum + 200);
  expect([match.over, await kept()]).toEqual([true, [0, 1, 1]]);
  await game.press('u');
  expect([match.over, await kept()]).toEqual([false, [1, 0, 0]]);
  await game.press('j');
  await pick(sum + 100);
  expect([match.over, await kept()]).toEqual([true, [0, 1, 1]]);
  expect((await (await game.press('j')).rest()).text).toContain('1 of 4 missed');
});

test('teams that are level when another finishes share their place', () => {
  const match = lessonAfter(0);
  const winner = match.state.turn;
  while (!match.over) {
    const isWinner = match.state.turn === winner;
    match.playChance();
    answerCard(match, isWinner);
  }
  const places = match.seats.map((_, seat) => match.placeOf(seat));
  expect(places).toEqual([2, 2, 2, 2].with(winner, 1));
});

test('set-up says when a quiz would be over long before its time limit', async () => {
  const game = await openMenu({ ...PLAIN, size: [120, 30] });
  game.app.push(setupScene(game.app, lessonOf(10), 'sums'));
  expect((await game.press(...'sd')).text).not.toContain('This board is over');
  expect((await game.press(...'ddd')).text).toMatch(/This board is over in about \d min/);
});

test('a class is not advised to let the computer answer', () => {
  const advice = (board: RaceDefinition) => {
    const match = startRace(board, 'board', people(1), 'advice');
    while (match.history.length === 0 || match.state.waiting !== 'roll') match.playChance();
    return guidance(match, [0], english);
  };
  expect(advice(race({ track: { length: 30 } }))).toBe(english.guide.handOver);
  expect(advice(lessonOf(25))).toBeUndefined();
});

test('a digit that is also the text of another option selects nothing', async () => {
  const card = { question: '7 - 4?', options: ['3', '2', '1'], answer: '3', keepOrder: true };
  const match = cardMatch(card);
  const game = await (await openMatch(match, PLAIN)).press('j', '3', 'j');
  expect([game.text.includes('Press A-C'), match.history.length]).toEqual([true, 1]);
  await game.press('2', 'j');
  expect(match.answers.to(match.draws[0])!.picked).toEqual([1]);
});
