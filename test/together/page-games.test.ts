import type { RaceMatch } from '../../src/match/race-match';
import { WAIT_SECONDS } from '../../src/room/absentees';
import { race } from '../support/boards';
import { closeGames } from '../support/game';
import { host, served, setRules } from '../support/guests';
import { itemsOf, nextPlay } from '../support/page-views';
import { joinByPhone, Phone, playOut, twoAtTable, twoPhones } from '../support/phones';

afterEach(closeGames);

const LONG = { track: { length: 200 } };
/** Won by the first roll. */
const SHORT = {
  track: { length: 10 },
  tiles: { home: { at: [1, 2, 3, 4, 5, 6], effect: { goto: 9 } } },
};
/** A key's name, or the order to press one. */
const KEYS =
  /\((?:[A-Z]|Tab|Esc)\)|\b(?:[Pp]ress|Esc|Ctrl|Enter|Tab|J|[Kk]eys?)\b|按 ?[A-Z]|空格键|回车/;

const labels = ({ view }: Phone) => itemsOf(view).map(({ label }) => label);

/** All the words that a page has been sent, without the names of their fields. */
function wordsTo({ updates }: Phone) {
  const words = new Set<string>();
  JSON.stringify(updates, (_, value) => (typeof value === 'string' && words.add(value), value));
  return [...words];
}

describe('a race', () => {
  test('of aeroplane is played to its end, in the names of its people', async () => {
    const { game, ann, bob, match } = await twoPhones('aeroplane');
    const ming = await joinByPhone(game, '小明', { language: 'zh' });
    // Its odds would take most of the time.
    game.jobs.runAll = () => false;
    await playOut([ann, bob, ming], () => {
      if (!match.over) expect(ming.view.moment!.shot.steps).toEqual(match.state.steps);
    });
    expect(new Set((match as RaceMatch).history.map(({ by }) => by))).toEqual(new Set(['person']));
    for (const { view } of [ann, bob, ming])
      expect(view.end!.result!.winners).toEqual(match.winners);
    const log = ann.updates.flatMap(({ parts }) => parts.moment?.log ?? []).map(({ text }) => text);
    expect(log.filter((line) => !/Ann|Bob/.test(line))).toEqual([]);
    expect(log.filter((line) => /\b(red|yellow|blue|green) \d/i.test(line))).toEqual([]);
    for (const phone of [ann, ming]) {
      expect(wordsTo(phone).filter((words) => KEYS.test(words))).toEqual([]);
      expect(phone.sent).not.toContain(match.header.seed);
      expect(phone.sent).not.toContain(phone.ownToken);
    }
  });

  test.each(['quiz', 'party'])('on %s is played through its cards, at a pace', async (board) => {
    const { game, ann, bob, match } = await twoPhones(board, { pace: 'normal' });
    game.jobs.runAll = () => false;
    await playOut([ann, bob]);
    const cards = bob.updates.flatMap(({ parts }) => parts.moment?.card ?? []);
    expect([match.over, new Set(cards.map(({ seat }) => seat))]).toEqual([true, new Set([0, 1])]);
    const isOwn = (words: string) => JSON.stringify(race(board).document).includes(words);
    expect(wordsTo(bob).filter((words) => KEYS.test(words) && !isOwn(words))).toEqual([]);
  });

  test("sends a move's shots at once, for the page to animate", async () => {
    const { ann, bob, match } = await twoPhones(LONG, { pace: 'normal' });
    bob.updates = [];
    await ann.play();
    const shots = bob.updates.flatMap(({ take }) => take?.shots ?? []);
    expect(shots[0]).toMatchObject({ tumbling: true, roll: { seat: 0 } });
    expect(
      shots
        .flatMap(({ motions = [] }) => motions)
        .at(-1)!
        .steps.at(-1),
    ).toBe(match.state.steps[0]);
  });

  test('has hints and undo once they are allowed, and a computer to play for one', async () => {
    const { room, ann, bob, match } = await twoPhones({ ...LONG, rules: { pieces: 2 } });
    const use = (tool) => ann.play({ type: 'use', tool, from: ann.view.moment!.from });
    while (!ann.view.moment!.choice) await [ann, bob][match.state.turn].play();
    expect((await use('hint')).refused).toBeDefined();
    setRules(room, { help: true });
    expect((await use('hint')).view.moment!.choice!.options[0].worth).toMatch(/\d%/);
    const played = match.history.length;
    await ann.play();
    await use('undo');
    expect([match.history.length, bob.view.moment!.shot.steps]).toEqual([
      played,
      match.state.steps,
    ]);
    await (await use('handOver')).wait(3000);
    expect((match as RaceMatch).history[played].by).toBe('standIn');
  });

  test('sends a stalled page nothing, and then the game as it is', async () => {
    const { game, ann, bob } = await twoPhones(LONG);
    const [slow, quick] = [await joinByPhone(game, 'Slow'), await joinByPhone(game, 'Quick')];
    Object.assign(slow, { isBackedUp: true, updates: [] });
    for (const phone of [ann, bob, ann]) await phone.play();
    expect(slow.updates).toEqual([]);
    slow.isBackedUp = false;
    slow.listener!.onDrain();
    expect((await slow.settled()).view.moment).toEqual(quick.view.moment);
  });

  test('goes on for the others when one page fails', async () => {
    const { game, ann, bob } = await twoPhones(LONG);
    jest.spyOn(bob, 'write').mockImplementationOnce(() => {
      throw new Error('a bug');
    });
    await ann.play();
    expect([bob.farewell?.reason, ann.farewell, game.ended]).toEqual([
      'failed',
      undefined,
      undefined,
    ]);
    expect((await bob.comeBack()).view.moment!.turn!.roll).toBeDefined();
  });
});

describe.each(['instant', 'normal'] as const)('at the %s pace, a card', (pace) => {
  const SECRETS = /isRight|Because|Answer: /;
  const drawing = (card: object, pass?: object) => ({
    ...LONG,
    decks: { quiz: [{ question: 'Which flies?', explanation: 'Because of wings', ...card }] },
    tiles: {
      q: { at: [1, 2, 3, 4, 5, 6], effect: { draw: pass ? { deck: 'quiz', pass } : 'quiz' } },
    },
  });
  const CHOICE = { options: ['Cow', 'Owl'], answer: 'Owl', keepOrder: true };

  test.each([[{ move: 9 }], [undefined]])(
    'that brings %j keeps its answer from its player',
    async (pass) => {
      const { ann } = await twoPhones(drawing(CHOICE, pass), { pace });
      await (await (await ann.play()).open('log')).wait(60_000);
      const back = await ann.comeBack();
      expect(back.view.moment!.card).toMatchObject({ side: 'front', asks: 'pick' });
      expect(ann.sent + back.sent).not.toMatch(SECRETS);
      expect((await back.play()).view.moment!.card!.answer).toBe('Answer: Owl');
    },
  );

  test('keeps it from the others too, and then tells them what was picked', async () => {
    const { game, ann, bob } = await twoPhones(drawing(CHOICE, { move: 9 }), { pace });
    await (await ann.play()).wait(60_000);
    const late = await joinByPhone(game, 'Late');
    await bob.play({ type: 'pick', card: bob.view.moment!.card!.id, options: [1] });
    expect(bob.view.moment!.card!.remark).toBe('You picked B. Waiting for the others.');
    expect(bob.sent + late.sent).not.toMatch(SECRETS);
    await ann.play();
    expect(late.view.moment!.card!.options).toMatchObject([
      { isPicked: true, note: "Ann's answer" },
      { isRight: true },
    ]);
  });

  test('without options shows its answer only to whoever asks for it', async () => {
    const { ann, bob } = await twoPhones(drawing({ answer: 'Owl' }, { move: 9 }), { pace });
    await (await ann.play()).wait(60_000);
    expect(ann.sent).not.toContain('Owl');
    expect((await ann.play()).view.moment!.card).toMatchObject({
      asks: 'judge',
      answer: 'Answer: Owl',
    });
    expect(bob.sent).not.toContain('Owl');
  });
});

describe('a duel', () => {
  test('shows each their snake, takes their turns, and is played to its end', async () => {
    const { ann, bob, match } = await twoPhones('snake');
    expect([ann, bob].map(({ view }) => view.step!.tags!.map(({ seat }) => seat))).toEqual([
      [0],
      [1],
    ]);
    await bob.play({ type: 'steer', way: 'left' });
    while (match.state.steps === 0) await ann.wait(100);
    expect(ann.view.step!.state.snakes[1].heading).toBe('left');
    await playOut([ann, bob]);
    expect([match.over, bob.view.step!.state.steps]).toEqual([true, match.state.steps]);
    expect(wordsTo(bob).filter((words) => KEYS.test(words))).toEqual([]);

    await bob.play({ type: 'steer', way: 'up' });
    expect([bob.refused, bob.view.end]).toEqual([undefined, expect.anything()]);
    await (await bob.tap('Watch the replay')).wait(1000);
    expect(bob.view.replay!.position).toBeGreaterThan(0);
    expect(bob.view.step!.state.steps).toBe(bob.view.replay!.position);
  });

  test('says who has paused it, and only they go on', async () => {
    const { ann, bob } = await twoAtTable(served());
    await ann.act({ type: 'pickBoard', kind: 'snake', board: 'snake', namesake: 0 });
    await (await ann.tap('Start')).wait(3500);
    expect((await bob.play({ type: 'pause' })).refused).toBe('Only the host can do that.');
    await ann.play({ type: 'pause' });
    await bob.play({ type: 'steer', way: 'left' });
    expect([bob.refused, bob.view.step!.banner]).toEqual([undefined, ['Paused until Ann goes on']]);
    await ann.play({ type: 'go' });
    expect(bob.view.step!.banner[0]).toBe('3');
  });

  test('takes a turn without a word while it waits for somebody', async () => {
    const { ann, bob } = await twoPhones('snake');
    await bob.drop();
    await ann.play({ type: 'steer', way: 'up' });
    expect([ann.refused, ann.view.step!.banner]).toEqual([undefined, ['Waiting for Bob']]);
  });
});

describe('a result', () => {
  async function finished() {
    const { game, room, ann, bob, match } = await twoPhones(SHORT);
    const watcher = await joinByPhone(game, 'Cy');
    await playOut([ann, bob, watcher]);
    const again = () => {
      room.start(room.leader!, game.app.messages);
      return ann.settled();
    };
    return { room, ann, bob, watcher, match, again, headline: bob.view.end!.headline };
  }

  test('stays until each leaves it, and the next game waits for them', async () => {
    const { room, ann, bob, again, headline } = await finished();
    await again();
    expect(bob.view.end).toMatchObject({ headline, waiting: 'The next game has begun' });
    await bob.tap('On to the next game');
    expect([bob.view.end, ann.view.end]).toEqual([undefined, expect.anything()]);
    await bob.wait((WAIT_SECONDS - 1) * 1000);
    expect(bob.view.company!.delay!.words).toBe('Waiting for Ann');
    await (await ann.tap('On to the next game')).play();
    expect(room.sitting!.match.history).toHaveLength(1);
  });

  test('is not wiped by a late tap', async () => {
    const { ann, headline } = await finished();
    await ann.play({ type: 'move', from: ann.view.moment!.from, move: 'roll' });
    expect([ann.refused, ann.view.end!.result!.winners]).toEqual([expect.any(String), [0]]);
    expect(headline).toContain('Ann');
  });

  test('can be got back from the lobby, and from the next game', async () => {
    const { bob, again, headline } = await finished();
    await (await bob.tap('Back to the lobby')).tap('Result of the last game');
    expect(bob.view.end!.headline).toBe(headline);
    await bob.tap('Back to the lobby');
    await again();
    await (await bob.open('menu')).tap('Result of the last game');
    expect([bob.view.end!.headline, bob.view.sheet]).toEqual([headline, undefined]);
  });

  test('is still there after a reconnection, for players and watchers', async () => {
    const { bob, watcher } = await finished();
    for (const phone of [bob, watcher]) {
      const { headline } = phone.view.end!;
      const back = await (await phone.drop()).comeBack();
      expect(back.view.end?.headline).toBe(headline);
      const later = await (await back.tap('Back to the lobby')).comeBack();
      expect(later.view.lobby).toBeDefined();
      expect((await later.tap('Result of the last game')).view.end!.headline).toBe(headline);
    }
  });

  test('can be got back by a player whose phone was locked from before the end', async () => {
    const { game, room, ann, bob } = await twoPhones(SHORT);
    await bob.drop();
    await playOut([ann]);
    room.start(room.leader!, game.app.messages);
    const back = await (await bob.comeBack()).open('menu');
    expect((await back.tap('Result of the last game')).view.end!.headline).toContain('Ann');
  });

  test('leads its leader straight to the next game, and tells the others who starts it', async () => {
    const venue = served();
    const { ann, bob } = await twoAtTable(venue);
    await ann.act({ type: 'pickBoard', kind: 'race', board: 'ladders', namesake: 0 });
    await (await (await ann.tap('Start')).open('conceding')).tap('Concede');
    expect(bob.view.end!.waiting).toBe('Waiting for Ann to start');
    expect(labels(bob)).not.toContain('Play again');
    await ann.tap('Play again');
    expect([ann.view.end, nextPlay(ann.view)?.type]).toEqual([undefined, 'move']);
  });
});

test("a replay is one page's own: it plays, stops, jumps and leads back to the result", async () => {
  const { ann, bob, match } = await twoPhones({ track: { length: 30 } });
  await playOut([ann, bob]);
  const { length } = match.history;
  await (await ann.tap('Watch the replay')).wait(3000);
  expect(ann.view.replay).toMatchObject({ length, isPlaying: true });
  expect(ann.view.replay!.position).toBeGreaterThan(0);
  expect(bob.view.replay).toBeUndefined();
  await (await ann.play({ type: 'wind', position: 3, isPlaying: false, speed: 1 })).wait(3000);
  expect(ann.view.moment!.shot.steps).toEqual((match as RaceMatch).stateAfter(3).steps);
  await (await ann.play({ type: 'wind', isPlaying: true, speed: 8 })).wait(20_000);
  expect(ann.view.replay).toMatchObject({ position: length, isPlaying: false });
  expect((await ann.play({ type: 'leaveReplay' })).view.end).toBeDefined();
});

test('a game that is taken to the lobby says who has paused it', async () => {
  const { ann, bob } = await twoAtTable(served());
  await ann.act({ type: 'pickBoard', kind: 'race', board: 'ladders', namesake: 0 });
  await (await (await ann.tap('Start')).open('menu')).tap('to the lobby');
  expect(bob.view.lobby!.waiting).toBe('Paused until Ann goes on');
  expect([ann.view.sheet, labels(ann)[0]]).toEqual([undefined, 'Go on with the game']);
});

test.each(['en', 'zh'] as const)('in %s no sheet of a page speaks of keys', async (language) => {
  const ann = await joinByPhone(served(), 'Ann', { language });
  await ann.act({ type: 'openTable' });
  for (const kind of ['snake', 'race'] as const)
    await ann.act({ type: 'open', sheet: { name: 'boards', kind } });
  const names = ['houseRules', 'guests', 'settings', 'invitation', 'bigScreen', 'leaving'] as const;
  for (const name of names) expect((await ann.open(name)).view.sheet!.id).toBe(name);
  expect(wordsTo(ann).filter((words) => KEYS.test(words))).toEqual([]);
});

describe('a big screen', () => {
  test('takes no seat, and goes from a result to the next game by itself', async () => {
    const game = await host(SHORT, { pace: 'instant' });
    const screen = await new Phone(game, { screen: '' }).settled();
    expect(screen.view).toMatchObject({ own: { isScreen: true }, invitation: { hasCode: true } });
    await game.press('1', 'j');
    await screen.wait(20_000);
    expect(screen.view.end!.result!.standings.map(({ name }) => name)).not.toContain('Big screen');
    expect(screen.view.invitation).toBeDefined();
    game.room.start(game.room.leader!, game.app.messages);
    expect((await screen.settled()).view.end).toBeUndefined();
  });

  test('finds the table that its link names, and never leads it', async () => {
    const venue = served();
    const { ann, bob } = await twoAtTable(venue);
    const { sheet } = (await ann.open('bigScreen')).view;
    const link = new URL(sheet?.kind === 'invitation' ? sheet.link.text : '');
    const screen = await new Phone(venue, { screen: link.searchParams.get('screen')! }).settled();
    expect(screen.view.company!.people.rows[0].name).toBe('Ann');
    for (const phone of [ann, bob]) await phone.act({ type: 'leave' });
    expect((await screen.act({ type: 'start' })).refused).toBeDefined();
  });
});
