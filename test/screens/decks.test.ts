import { range } from '../../src/core/lists';
import { RaceMatch } from '../../src/match/race-match';
import { RaceTable } from '../../src/match/race-table';
import type { Seat } from '../../src/match/seats';
import { waitsForVerdict } from '../../src/race/state';
import { resultOf } from '../../src/storage/result';
import { replayScene } from '../../src/ui/games/play';
import { outcomeOf } from '../../src/ui/menus/record-tables';
import { RaceScene } from '../../src/ui/race/race-scene';
import { startApp } from '../../src/ui/start';
import { openCard } from '../../src/view/race/drawn-card';
import {
  ANN_AND_BOB,
  cardMatch,
  DARE,
  drawnMatch,
  playedOut,
  RIDDLE,
  SUM,
} from '../support/card-games';
import { KEY } from '../support/emulator';
import { FakeClock, QueuedJobs } from '../support/fakes';
import { closeGames, Game, openMatch, type GameOptions } from '../support/game';

afterEach(closeGames);

const QUESTION = SUM.question.en;
/** Here a card's words are text, and not large letters. */
const AS_TEXT: GameOptions = { glyphs: 'ascii' };
const WITH_COMPUTER: Seat[] = [{ name: 'Rob', player: 'normal' }, ANN_AND_BOB[0]];

async function roll(match: RaceMatch, options?: GameOptions) {
  const game = await openMatch(match, { pace: 'instant', odds: false, ...options });
  return (await game.press('j')).rest();
}

const letterOf = (game: Game, option: string) =>
  new RegExp(`([A-F])\\) ${option}`).exec(game.text)![1].toLowerCase();
const verdictsOf = ({ history }: RaceMatch) =>
  history.flatMap(({ events }) => events.flatMap((e) => (e.type === 'judged' ? e.passed : [])));
const withId = ({ header, definition }: RaceMatch, id: string) =>
  new RaceMatch({ ...header, id }, definition);

test.each(['manual', 'normal', 'fast', 'instant'] as const)(
  'at the %s pace a question waits for its answer, and tells the right one before the move',
  async (pace) => {
    const match = cardMatch(SUM);
    const game = await roll(match, { pace });
    await (await game.press('j', 'j', '4', KEY.enter, ' ', 's')).rest();
    expect(game.text).toMatch(/Ann: Quiz time[^]*Right: go forward 9 +Wrong: miss a turn/);
    expect(verdictsOf(match)).toEqual([]);
    await (await game.press(letterOf(game, '54'), 'j')).rest();
    expect(game.text).toContain('54 (your answer)');
    expect(game.text).toContain('56 (the right answer)');
    expect(verdictsOf(match)).toEqual([false]);
    await (await game.press('j')).rest();
    expect(game.text).toMatch(/answered[^]*wrong/);
  },
);

test('an option is picked by a click, or by W/S and J', async () => {
  const [clicked, selected] = [cardMatch(SUM), cardMatch(SUM)];
  expect((await (await roll(clicked)).clickOn('56')).text).toContain('Right! (go forward 9)');
  const game = await roll(selected);
  await game.press(...'s'.repeat('abc'.indexOf(letterOf(game, '56')) + 1), 'j');
  expect([clicked, selected].map(verdictsOf)).toEqual([[true], [true]]);
});

test('the screen is the same whichever option is right', async () => {
  const sent = [];
  for (const answer of SUM.options) {
    const game = await roll(withId(cardMatch({ ...SUM, answer }), 'same'), { odds: true });
    sent.push((await game.press('h', 's', '?')).sent);
  }
  expect(sent[0]).toContain('Quiz time');
  expect(new Set(sent).size).toBe(1);
});

test('options come in every order', () => {
  const match = cardMatch(SUM);
  const orders = range(60).map((id) => {
    const other = withId(match, `${id}`);
    other.playChance();
    return openCard(other, 1)!.card.options.join();
  });
  expect(new Set(orders).size).toBe(6);
});

test.each([true, false])(
  'undo and resume bring back the same card (judged: %s)',
  async (isJudged) => {
    const match = cardMatch({ ...SUM, options: ['1', '2', '3', '4', '5', '56'] }, { isJudged });
    const game = await roll(match);
    const asked = game.screen.lines.slice(0, -1);
    expect((await game.press('1', 'u')).text).not.toContain(QUESTION);
    expect((await game.press('j')).screen.lines.slice(0, -1)).toEqual(asked);
    const reopened = withId(match, match.header.id);
    reopened.playChance();
    expect((await (await openMatch(reopened)).rest()).screen.lines.slice(0, -1)).toEqual(asked);
  },
);

test.each([
  ['1', true, 'done'],
  ['2', false, 'skipped'],
])('a judged task takes %s, and never J or "Roll for me"', async (key, passed, logged) => {
  const match = cardMatch(DARE);
  const game = await roll(match, { ...AS_TEXT, autoRoll: true });
  await (await game.press('j', 'j')).rest();
  expect(game.text).toMatch(/Hum a tune[^]*1\) Done: go forward 9[^]*2\) Skip: miss a turn/);
  expect((await game.press(key)).text).toContain(logged);
  expect(verdictsOf(match)).toEqual([passed]);
});

test('a question without options shows its answer after a key, and is then judged', async () => {
  const match = cardMatch(RIDDLE);
  const game = await roll(match);
  expect(game.text).not.toContain('piano');
  expect((await game.press('j', 'j')).text).toMatch(/Answer: A piano[^]*1\) Right/);
  expect((await game.press('1')).text).toMatch(/answered[^]*right/);
  expect(verdictsOf(match)).toEqual([true]);
});

test.each([
  [DARE, [], 'Hum a tune'],
  [RIDDLE, ['j'], 'Answer: A piano'],
  [SUM, ['j', 'a', 'j'], '56 (the right answer)'],
])('a plain draw has no consequence: %j', async (card, keys, shown) => {
  const match = cardMatch(card, { isJudged: false });
  const game = await roll(match, AS_TEXT);
  expect(game.text).not.toMatch(/piano|right answer|Players/);
  expect((await game.press(...keys)).text).toContain(shown);
  expect((await game.press('j')).hintLine).toContain("Bob's turn");
  expect(match.history).toHaveLength(1);
});

test.each(['normal', 'instant'] as const)(
  "at the %s pace a computer's card is shown, and then how it did",
  async (pace) => {
    const match = cardMatch(SUM, { seats: WITH_COMPUTER });
    const game = await (await openMatch(match, { ...AS_TEXT, pace })).rest();
    expect(game.text).toMatch(/Rob: Quiz time[^]*7 times 8/);
    expect(game.text).not.toContain('right answer');
    await (await game.press('j')).rest();
    expect(game.text).toContain(verdictsOf(match)[0] ? 'Right!' : 'Wrong!');
    expect(game.text).toContain('56 (the right answer)');
  },
);

test('the computer answers a card that is handed over to it', async () => {
  const match = cardMatch(SUM);
  const game = await (await (await roll(match)).press('t')).rest();
  expect(verdictsOf(match)).toHaveLength(1);
  expect(game.text).toContain('56 (the right answer)');
});

test('a second screen sees the card and its verdict, but cannot answer', async () => {
  const match = cardMatch(SUM);
  const parts = { clock: new FakeClock(), jobs: new QueuedJobs(), save() {} };
  const table = new RaceTable(match, parts, { botPause: () => 0 });
  const [ann, bob] = [0, 1].map((seat) => {
    const game = new Game({ pace: seat === 0 ? 'instant' : 'normal' });
    const visit = { seats: [seat], isHost: seat === 0, leave() {} };
    startApp(game.app, (shell) => new RaceScene(shell, table, visit));
    return game;
  });
  await (await ann.settled()).press('j');
  await (await (await (await bob.settled()).rest()).press('1', 's', 'j')).clickOn('56');
  expect(letterOf(bob, '56')).toBe(letterOf(ann, '56'));
  expect(waitsForVerdict(match.state)).toBe(true);
  await ann.press(letterOf(ann, '56'), 'j');
  expect((await bob.settled()).text).toContain('Right! (go forward 9)');
  expect((await bob.rest()).hintLine).toContain('J roll');
});

test('the replay shows a card, and then its verdict', async () => {
  const match = cardMatch(SUM);
  match.playChance();
  match.play({ type: 'draw', option: 1 });
  const game = new Game();
  startApp(game.app, (shell) => replayScene(shell, match));
  const sides = new Set<string>();
  while (game.clock.fire()) {
    const { text } = await game.settled();
    if (text.includes('Ann: Quiz time')) sides.add(text.includes('Wrong!') ? 'back' : 'front');
  }
  expect([...sides]).toEqual(['front', 'back']);
});

test('a long question scrolls, and the selected option and the verdict come into view', async () => {
  const question = range(30)
    .map((line) => `Line ${line}.`)
    .join('\n');
  const game = await roll(cardMatch({ ...SUM, question }));
  expect(game.text).toContain('Line 0.');
  expect(game.text).not.toContain('Line 29.');
  expect((await game.press(KEY.pageDown)).text).toContain('Line 29.');
  expect((await game.press(KEY.pageUp, 'w')).text).toMatch(/▶ C\)/);
  expect((await game.press('j')).text).toMatch(/the right answer[^]*(Right|Wrong)!/);
});

test('the finish text comes up for the winner, and again on the result', async () => {
  const match = playedOut(true);
  const game = await roll(match, AS_TEXT);
  expect(game.text).toMatch(new RegExp(`${ANN_AND_BOB[match.winner!].name}[^]*You pick the film!`));
  expect(game.text).not.toContain('Standings');
  expect(game.hintLine).toContain('wins');
  expect((await (await game.press('j')).rest()).text).toMatch(/Standings[^]*You pick the film!/);
});

test('a drawn game names no winner', async () => {
  const match = drawnMatch();
  const game = await openMatch(match);
  expect(game.hintLine).toContain('A draw');
  expect(game.text).not.toMatch(/(Ann|Bob) wins|1st/);
  expect((await game.rest()).text).toContain('block each other for ever');
  expect(game.text + (await game.press(KEY.tab)).text).not.toMatch(/(Ann|Bob) wins|1st/);
  expect(outcomeOf(game.app, resultOf(match, new Date()))).toBe('A draw');
});

test.each<[number, number]>([
  [80, 24],
  [120, 30],
  [48, 36],
])('at %d×%d each option has a box', async (...size) => {
  const game = await roll(cardMatch(SUM), { size });
  expect(game.text).toMatch(/(╭─+╮ ){3}.*\n.*(│ +[A-C]\) \d\d +│ ){3}.*\n.*(╰─+╯ ){3}/);
});

test('options too long for boxes are shown whole, one below the other', async () => {
  const options = ['first', 'second', 'third'].map(
    (nth) => `The ${nth} of three very long options to pick from`,
  );
  const game = await roll(cardMatch({ ...SUM, options, answer: options[1] }));
  expect(game.screen.lines.filter((line) => /[A-C]\) The .* pick from/.test(line))).toHaveLength(3);
  expect((await game.clickOn('second')).text).toContain('Right! (go forward 9)');
});

test.each([
  [['3', '4', '5'], 'A-C', '2'],
  [['30', '40'], 'A-B', '1'],
])('a digit that is none of %j says which keys answer', async (options, keys, valid) => {
  const match = cardMatch({ ...SUM, options, answer: options[0] });
  const game = await roll(match);
  expect((await game.press('9')).text).toContain(`9 is not an option. Press ${keys}.`);
  expect(verdictsOf(match)).toEqual([]);
  await game.press(valid, 'j');
  expect(verdictsOf(match)).toHaveLength(1);
});

test('left and right move along the boxes, also where letters pick', async () => {
  const game = await roll(cardMatch({ ...SUM, options: ['3', '4', '5'], answer: '3' }));
  expect((await game.press(KEY.right, KEY.right)).text).toContain('▶ B)');
  expect((await game.press(KEY.left)).text).toContain('▶ A)');
  expect((await game.press('a', 'j')).text).toContain('the right answer');
});
