import { range } from '../../src/core/lists';
import { RaceMatch } from '../../src/match/race-match';
import { startRace } from '../../src/match/start-match';
import { replayScene } from '../../src/ui/games/play';
import { startApp } from '../../src/ui/start';
import { openCard, shotsOf } from '../../src/view/race/drawn-card';
import { people } from '../support/arbitraries';
import { race } from '../support/boards';
import { ANN_AND_BOB, BOTH, cardMatch, EXPLAINED_RIDDLE, GIANTS } from '../support/card-games';
import { closeGames, Game, openMatch, type GameOptions } from '../support/game';
import { hostAndAnn } from '../support/guests';

afterEach(closeGames);

/** Mars, Jupiter, Venus and Saturn, of which B and D are right. */
const IN_ORDER = { ...GIANTS, keepOrder: true };
const WHY = 'nearest the Sun';

async function roll(match: RaceMatch, options?: GameOptions) {
  const game = await openMatch(match, { pace: 'instant', odds: false, ...options });
  return Object.assign(await (await game.press('j')).rest(), { match });
}

const verdictsOf = ({ history }: RaceMatch) =>
  history.flatMap(({ events }) => events.flatMap((e) => (e.type === 'judged' ? e.passed : [])));

test.each([
  ['bdj', [true]],
  ['42j', [true]],
  ['abdaj', [true]],
  ['ssjssjsj', [true]],
  ['bj', [false]],
  ['bdcj', [false]],
  ['acj', [false]],
  ['jj', []],
  ['bd', []],
  ['bbj', []],
  ['wj', []],
])('with several answers, the keys %s give %j', async (keys, verdicts) => {
  const game = await (await roll(cardMatch(IN_ORDER))).press(...keys);
  expect(verdictsOf(game.match)).toEqual(verdicts);
  expect(game.text.includes(WHY)).toBe(verdicts.length > 0);
});

test('shuffled options are ticked and handed in by clicks', async () => {
  const game = await roll(cardMatch(GIANTS));
  expect(game.text).toContain('Several answers are right');
  expect((await game.clickOn('Hand in')).text).toContain('Press A-D to tick');
  await (await game.clickOn('Saturn')).clickOn('Jupiter');
  expect(game.text.match(/\[x\] \w+/g)?.sort()).toEqual(['[x] Jupiter', '[x] Saturn']);
  expect((await game.clickOn('Hand in')).text).toContain('Right! (go forward 9)');
});

test.each([
  ['en', ['[x] Mars (wrong)', '[x] Jupiter (right)', '[_] Saturn (right, but missed)', WHY]],
  ['zh', ['[x] 火星（错选）', '[x] 木星（正确）', '[_] 土星（漏选）', '由岩石构成']],
] as const)('in %s the verdict tells what was picked and what was right', async (language, all) => {
  for (const isJudged of [true, false]) {
    const game = await roll(cardMatch(IN_ORDER, { isJudged }), { language });
    await game.press('a', 'b', 'j');
    for (const words of all) expect(game.text).toContain(words);
  }
});

test('an undo forgets the ticks', async () => {
  const game = await (await roll(cardMatch(IN_ORDER))).press('a', 'u', 'j');
  expect(game.text).toContain('[_] Mars');
});

test('the screen is the same whichever options are right, and whatever explains it', async () => {
  const sent = [];
  for (const card of [
    GIANTS,
    { ...GIANTS, answer: ['Mars', 'Venus', 'Saturn'], explanation: 'x' },
  ]) {
    const { header, definition } = cardMatch(card);
    const game = await roll(new RaceMatch({ ...header, id: 'same' }, definition));
    sent.push((await game.press('1', 's', '?')).sent);
  }
  expect(sent[0]).toContain('Jupiter');
  expect(sent[1]).toBe(sent[0]);
});

test('options that keep their order do so in every game, with letters', async () => {
  for (let game = 0; game < 10; game++) {
    const match = cardMatch(BOTH);
    match.playChance();
    expect(openCard(match, 1)?.card.options).toEqual(BOTH.options);
  }
  const game = await roll(cardMatch(BOTH));
  expect(game.text).toMatch(/A\) A hen[^]*B\) A turtle[^]*C\) A and B[^]*D\) None/);
  expect((await game.press('c')).text).toContain('▶ C) A and B');
  expect((await game.press('j')).text).toMatch(/Right![^]*Why: .*most reptiles/);
});

test.each([true, false])('a riddle is explained with its answer (judged: %s)', async (isJudged) => {
  const game = await roll(cardMatch(EXPLAINED_RIDDLE, { isJudged }));
  expect(game.text).not.toContain('88');
  expect((await game.press('j')).text).toMatch(/A piano[^]*88 of them/);
});

test('a long explanation scrolls', async () => {
  const explanation = range(40)
    .map((line) => `Line ${line}.`)
    .join('\n');
  const game = await (await roll(cardMatch({ ...BOTH, explanation }))).press('c', 'j');
  expect(game.text).toMatch(/Right![^]*Line 0\./);
  expect((await game.press(...'s'.repeat(40))).text).toContain('Line 39.');
});

test("a computer's card is explained after its front", async () => {
  const seats = [{ name: 'Rob', player: 'normal' } as const, ANN_AND_BOB[0]];
  const game = await (await openMatch(cardMatch(GIANTS, { seats }), { pace: 'instant' })).rest();
  expect(game.text).toContain('Several answers are right');
  expect(game.text).not.toContain(WHY);
  expect((await (await game.press('j')).rest()).text).toMatch(/Jupiter \(right\)[^]*nearest/);
});

test('a replay shows the explanation with the answer, for long enough to read it', async () => {
  const match = cardMatch(GIANTS);
  match.playChance();
  match.play({ type: 'draw', option: 0 });
  expect(shotsOf(match, 1)[0].ms).toBeGreaterThan(6000);
  const game = new Game();
  startApp(game.app, (shell) => replayScene(shell, match));
  const seen = new Set<string>();
  for (let ms = 0; ms < 15_000; ms += 100) {
    const { text } = await game.wait(100);
    if (text.includes('Jupiter')) seen.add(`${text.includes('(right)')} ${text.includes(WHY)}`);
  }
  expect([...seen]).toEqual(['false false', 'true true']);
});

test("a guest ticks and hands in, and the room's screens keep the explanation", async () => {
  const { document } = cardMatch(GIANTS).definition;
  const { game, ann, match } = await hostAndAnn(document);
  await game.press('j', '1', 'j');
  expect((await ann.wait(20_000)).text.replace(/[\s│]+/g, ' ')).toContain(WHY);
  await game.press('j');
  await ann.press('j', 'j');
  expect((await game.settled()).text + ann.text).not.toContain('rocky');
  await (await ann.click('Saturn')).click('Jupiter');
  await ann.press('j');
  expect(verdictsOf(match as RaceMatch)).toEqual([false, true]);
  for (const screen of [ann, await game.wait(20_000)]) expect(screen.text).toContain('rocky');
});

test.each([
  ['en', 'was drawn to start'],
  ['zh', '抽签结果'],
] as const)('in %s the log says who was drawn to start', async (language, words) => {
  const match = startRace(race('quiz'), 'quiz', people(3), 'kept');
  const game = await openMatch(match, { language });
  expect(match.state.turn).toBe(1);
  expect(game.screen.lines.find((line) => line.includes(words))).toContain(match.mover.name);
});
