import { KEY } from '../support/emulator';
import { closeGames } from '../support/game';
import { host, hostAndAnn, join, setRules } from '../support/guests';
import { joinByPhone, twoPhones } from '../support/phones';

afterEach(closeGames);

const LONG = { track: { length: 200 } };
/** Won by the second roll of whoever begins. */
const SHORT = {
  track: { length: 30 },
  players: { min: 2, max: 2 },
  tiles: {
    first: { at: [1, 2, 3, 4, 5, 6], effect: { goto: 28 } },
  },
};
const TWO_PIECES = { ...LONG, rules: { pieces: 2 } };

test('each acts only for their own seat, and a turn is announced once', async () => {
  const { game, ann, match } = await hostAndAnn(LONG);
  await ann.press('j', 'j');
  expect([match.history.length, ann.bells]).toEqual([0, 0]);
  expect(ann.hintLine).toContain("Host's turn");
  await game.press('j', 'j');
  await ann.wait(3000);
  expect([match.history.length, ann.bells]).toEqual([1, 1]);
  expect(ann.title).toBe('Your turn! - Ann - Flight chess');
  await ann.press('j');
  expect([match.history.length, ann.title]).toEqual([2, 'Ann - Flight chess']);
});

test('a button that was meant for an earlier screen does nothing', async () => {
  const { ann, bob, match } = await twoPhones(LONG);
  const roll = { type: 'move', ...ann.view.moment!.turn!.roll! } as const;
  expect((await bob.play(roll)).refused).toBe('That is not yours to do now.');
  await ann.play(roll);
  await bob.play();
  expect((await ann.play(roll)).refused).toBe('The game has gone on meanwhile.');
  expect(match.history).toHaveLength(2);
});

test('a latecomer watches, and has a seat in the next game', async () => {
  const { game, room, match } = await hostAndAnn({ ...SHORT, players: { min: 2, max: 3 } });
  const late = await join(game, 'Late');
  expect(late.hintLine).toMatch(/Host's turn +watching/);
  await late.press('j', 't', 'x', 'j');
  expect(match.history).toHaveLength(0);
  await game.press(KEY.esc, '7', '2', '1');
  expect(room.sitting!.match.seats.map(({ name }) => name)).toEqual(['Host', 'Ann', 'Late']);
});

test('play again keeps the company, and the loser makes way for whoever waits', async () => {
  const { game, ann, room, match } = await hostAndAnn(SHORT);
  const playOut = async (guest) => {
    for (const player of [game, guest, game]) await player.press('j');
    await guest.wait(5000);
    await game.settled();
  };
  await playOut(ann);
  expect(ann.text).toMatch(/1st +\S+ +Host/);
  expect(ann.text).not.toMatch(/Play again|export|Quit/);
  await game.press('j', 'j');
  expect(room.sitting!.match).toBe(match);
  await game.press('s', 'j');
  expect(room.sitting!.match).not.toBe(match);
  expect((await ann.settled()).hintLine).toContain("Host's turn");

  const bob = await joinByPhone(game, 'Bob');
  await playOut(ann);
  expect(bob.view.chat!.lines.at(-1)!.text).toBe('Bob plays in the next game');
  await game.press('s', 'j');
  expect(room.sitting!.match.seats.map(({ name }) => name)).toEqual(['Host', 'Bob']);
});

test("a host's help, menu or tiny window stops nobody", async () => {
  const { game, ann, match } = await hostAndAnn(LONG, { pace: 'normal' });
  await game.press('t', '?');
  for (const cover of [() => game.press(KEY.esc, KEY.esc), () => game.resize(20, 5), () => game]) {
    const played = match.history.length;
    await (await ann.wait(6000)).press('j');
    await ann.wait(6000);
    expect(match.history.length).toBeGreaterThanOrEqual(played + 2);
    await cover();
  }
});

test('undo and hints are off for all until the host allows them', async () => {
  const { game, ann, room, match } = await hostAndAnn(TWO_PIECES);
  while (match.state.turn === 0 || match.state.waiting === 'roll')
    await (match.state.turn === 0 ? game : ann).press('j');
  const played = match.history.length;
  for (const [player, key] of [
    [ann, 'h'],
    [ann, 'u'],
    [game, 'u'],
  ] as const)
    expect((await player.press(key)).text).toContain('Hints and undo are off');
  expect([match.history.length, match.assisted]).toEqual([played, false]);

  setRules(room, { help: true });
  expect((await ann.press('h')).text).toMatch(/\d%/);
  expect(match.assisted).toBe(true);
  await game.press('u');
  expect(match.history).toHaveLength(played);
  await ann.press('u');
  expect(match.history).toHaveLength(played - 1);
});

test('when the turn timer runs out, a computer plays that turn and no more', async () => {
  const { game, ann, bob, match } = await twoPhones(LONG, { turnSeconds: 15 });
  const terminal = await join(game, 'Late');
  await ann.play();
  await bob.wait(10_000);
  expect(bob.view.company!.part).toMatchObject({ words: 'You are cyan', timer: { words: '5 s' } });
  expect((await terminal.settled()).hintLine).toContain('5 s');
  expect(match.history).toHaveLength(1);
  expect((await bob.wait(5000)).view.chat!.lines.at(-1)!.text).toBe('Bob ran out of time');
  expect(match.history).toHaveLength(2);
  await ann.play();
  expect((await bob.wait(1000)).view.moment!.turn!.roll).toBeDefined();
});

test('without a timer the table waits, and then sends nothing', async () => {
  const { game, ann, match } = await hostAndAnn(LONG);
  await (await ann.wait(10_000)).settled();
  ann.sent = '';
  expect(game.clock.pending).toBe(0);
  game.clock.advance(3_600_000);
  expect([(await ann.settled()).sent, match.history.length]).toEqual(['', 0]);
});

test("a page's move names its piece, and only the player on turn is offered any", async () => {
  const { ann, bob, match } = await twoPhones(TWO_PIECES);
  while (!ann.view.moment!.choice) await [ann, bob][match.state.turn].play();
  const { options } = ann.view.moment!.choice;
  expect(bob.view.moment!.choice).toBeUndefined();
  await ann.play({ type: 'move', ...options[1].action });
  expect(match.history.at(-1).action).toMatchObject({ piece: options[1].intention!.piece });
});

test('a question is shown to all, and decided only by whoever drew it', async () => {
  const { game, ann, match } = await hostAndAnn({
    track: { length: 30 },
    decks: { quiz: [{ question: 'Which flies?', options: ['Owl', 'Cow'], answer: 'Owl' }] },
    tiles: { q: { at: [1, 2, 3, 4, 5, 6], effect: { draw: { deck: 'quiz', pass: { move: 9 } } } } },
  });
  await game.press('j');
  expect((await ann.wait(1000)).text).toMatch(/Host: q[^]*Owl/);
  await ann.click('Owl');
  expect(match.history).toHaveLength(1);
  await game.clickOn('Cow');
  expect((await ann.wait(100)).text).toMatch(/was right![^]*Host picked [AB]. Wrong!/);
  await (await ann.press('j')).press('j');
  await ann.click('Owl');
  expect(match.history.at(-1).action).toEqual({ type: 'draw', option: 0 });

  // Her verdict stays until the next person acts, and no longer.
  expect((await ann.wait(5000)).text).toContain('Right!');
  expect(ann.hintLine).toContain("Host's turn");
  while (match.history.at(-1).before.turn === 1) await game.press('j');
  expect((await ann.wait(100)).text).not.toContain('Right!');
});

test('in a duel each steers their own snake', async () => {
  const { game, ann, match } = await hostAndAnn('snake', {}, { size: [48, 36] });
  expect(ann.hintLine + ann.screen.lines.at(-2)).toContain('You are');
  await ann.press(KEY.left, ' ');
  await game.press('d', '?');
  expect((await join(game, 'Bob')).hintLine).toContain('Host against Ann');
  while (match.state.steps === 0) game.clock.fire();
  expect(match.state.snakes.map(({ heading }) => heading)).toEqual(['right', 'left']);
});

test('a host who only watches has computers play for a lone guest', async () => {
  const game = await host(LONG);
  const ann = await join(game, 'Ann');
  game.room.change(game.room.leader!, { watches: true });
  await game.press('1');
  const { match } = game.room.sitting!;
  await (await ann.settled()).press('j');
  await ann.wait(10_000);
  expect(match.seats.map(({ player }) => player)).toEqual(['human', 'normal']);
  expect(match.history).toHaveLength(2);
});

test("a duel's banner leaves an upright screen the score", async () => {
  const { ann } = await hostAndAnn('snake', {}, { size: [61, 54] });
  expect(ann.text).toMatch(/First to 3 rounds[^]*Food +/);
});

test.each([
  [{ draw: 'talk' }, 'Your card', "Ann's card"],
  [{ say: 'Wave!' }, 'A note for you', 'A note for Ann'],
])('while %j is read, no two screens wait for each other', async (effect, own, others) => {
  const game = await host(
    { ...LONG, decks: { talk: ['Wave!'] }, tiles: { all: { at: [1, 2, 3, 4, 5, 6], effect } } },
    { pace: 'normal' },
  );
  const ann = await join(game, 'Ann');
  await game.press('1');
  await game.press('j');
  await ann.wait(30_000);
  await game.press('j');
  await ann.press('j');
  await ann.wait(1000);
  await ann.press('j');
  await game.settled();
  // The screens animate apart, and for as long as the die makes them.
  for (let step = 0; step < 50 && game.hintLine.includes("Ann's turn"); step++) {
    await ann.wait(100);
    await game.settled();
  }
  expect(game.hintLine).toContain(others);
  await ann.wait(30_000);
  await game.settled();
  expect(ann.hintLine).toContain(own);
  expect(game.hintLine).toContain('You roll next');
  expect((await game.press('j')).hintLine).toContain('Your turn');
});
