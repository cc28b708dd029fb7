import { buildSync } from 'esbuild';
import { packageRoot } from '../../src/boards/package-root';
import { range } from '../../src/core/lists';
import type { RaceMatch } from '../../src/match/race-match';
import { RaceTable } from '../../src/match/race-table';
import { startRace } from '../../src/match/start-match';
import { rollOf } from '../../src/race/action';
import { waitsForPlayer } from '../../src/race/state';
import { english } from '../../src/text/en';
import { chinese } from '../../src/text/zh';
import { rulesView } from '../../src/view/board/legend';
import { makeMove } from '../../src/view/race/actions';
import { CardDesk } from '../../src/view/race/card-desk';
import { Offer } from '../../src/view/race/choice-view';
import { shotsOf } from '../../src/view/race/drawn-card';
import type { Errands } from '../../src/view/race/errands';
import { gameView } from '../../src/view/race/game-view';
import { Hindsight } from '../../src/view/race/hindsight';
import { momentKinds, momentsView } from '../../src/view/race/moments-view';
import { OwnPeople } from '../../src/view/race/own-people';
import { raceView } from '../../src/view/race/race-view';
import { resultView } from '../../src/view/race/result-view';
import { turnView } from '../../src/view/race/turn-view';
import { people, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { cardMatch, drawnMatch } from '../support/card-games';
import { FakeClock, QueuedJobs } from '../support/fakes';

const AT_REST = { current: undefined, held: false };
const copyOf = <T>(view: T): T => JSON.parse(JSON.stringify(view));

const tableOf = (match: RaceMatch) =>
  new RaceTable(
    match,
    { clock: new FakeClock(), jobs: new QueuedJobs(), save() {} },
    { botPause: () => 1 },
  );

/** A guest with one seat. */
function sit(table: RaceTable, seat: number) {
  const { match } = table;
  const viewer = { seats: [seat], isHost: false, notice() {} };
  table.join(viewer);
  const own = new OwnPeople(table, viewer.seats);
  const desk = new CardDesk(
    table,
    viewer,
    own,
    () => {},
    () => 'normal',
  );
  const turn = () =>
    turnView({ match, reel: AT_REST, own, isInRoom: true, waiting: undefined }, english);

  /** Each shot of the latest action, and then the rest. */
  function views() {
    const count = match.history.length;
    const offer = waitsForPlayer(match.state) ? new Offer(match, match.state) : undefined;
    return [...shotsOf(match, count - 1), undefined].map((shot) => {
      desk.follow(count, shot);
      const { answering } = desk;
      const moment = { count, shot, own, answering, logTurns: 2, isGuided: true };
      return raceView(match, { ...moment, offer: shot ? undefined : offer }, english);
    });
  }
  return { viewer, desk, turn, views };
}

async function hindsightOf(match: RaceMatch) {
  const jobs = new QueuedJobs();
  const when: Errands['when'] = (promise, then) => void promise.then(then);
  const errands = { messages: english, jobs, when, notify() {} };
  const hindsight = new Hindsight(errands, match, new AbortController().signal);
  do await new Promise(setImmediate);
  while (jobs.runAll());
  return hindsight;
}

test.each([
  'aeroplane',
  'classic',
  'ladders',
  'party',
  'quiz',
  'rally',
  'random',
  'goose',
  'shengguantu',
])('every view of a game of %s survives JSON, and holds no seed, id or path', async (id) => {
  const match = startRace(race(id), '/home/ann/board.json', people(2), 'hidden-seed');
  const { definition, game, header } = match;
  const guest = sit(tableOf(match), 0);
  const views: unknown[] = [gameView(match, english), rulesView(definition, game.starts, english)];
  while (!match.over && match.history.length < 120) {
    playOn(match, 1);
    views.push(...guest.views(), guest.turn());
  }
  const hindsight = await hindsightOf(playOn(match, Infinity));
  views.push(...guest.views(), resultView(hindsight, [0], english));
  for (const moment of momentKinds(hindsight).flatMap((kind) => hindsight.moments(kind) ?? []))
    views.push(momentsView(hindsight, moment.at, moment, english));
  expect(views.length).toBeGreaterThan(50);
  expect(copyOf(views)).toEqual(views);
  for (const secret of [header.seed, header.id, header.boardId])
    expect(JSON.stringify(views)).not.toContain(secret);
});

test('a draw has no winner and no places', async () => {
  const match = drawnMatch();
  const guest = sit(tableOf(match), 0);
  const result = resultView(await hindsightOf(match), [0], english);
  expect(result).toMatchObject({ winners: [], isCelebrated: false, verdict: english.cards.drawn });
  expect(result.standings.map(({ place }) => place)).toEqual(['=', '=']);
  expect(guest.turn().seat).toBeUndefined();
  expect(
    guest
      .views()
      .at(-1)!
      .players.map(({ remark }) => remark),
  ).toEqual(['', '']);
});

test("a game's view is in one language, and is made once for it", () => {
  const match = startRace(race('party'), 'party', people(2), 'seed');
  expect(JSON.stringify(gameView(match, english))).not.toMatch(/\p{Script=Han}/u);
  expect(JSON.stringify(gameView(match, chinese).board.tiles)).toMatch(/\p{Script=Han}/u);
  expect(gameView(match, english)).toBe(gameView(match, english));
});

test('the log holds only the turns that are asked for, the latest first', () => {
  const match = startRace(race({ track: { length: 900 } }), 'long', people(2), 'seed');
  for (const turn of range(200)) match.play(rollOf([(turn % 5) + 1]));
  const { entries } = raceView(match, { count: 200, logTurns: 3 }, english).log;
  expect(entries.map(({ story }) => story.legs[0].rolls[0])).toEqual(['5', '4', '3']);
});

test('what lays a board out from its view can be built for a browser, without any words', () => {
  const { metafile } = buildSync({
    absWorkingDir: packageRoot(),
    entryPoints: ['grid', 'scenery', 'seating'].map((name) => `src/view/board/${name}.ts`),
    bundle: true,
    platform: 'browser',
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  expect(inputs).toContain('src/view/board/grid.ts');
  expect(inputs.filter((path) => /^src\/(text|match)\/|node_modules/.test(path))).toEqual([]);
});

describe('a card', () => {
  const question = 'Which one?';
  const explanation = 'Because of its stripes';
  const why = english.cards.explained(explanation);
  const OPTIONS = ['Horse', 'Zebra', 'Mule'];

  function drawn(card: object, isJudged = true) {
    const match = cardMatch({ question, explanation, ...card }, { isJudged });
    const table = tableOf(match);
    const [ann, bob] = [sit(table, 0), sit(table, 1)];
    match.playChance();
    return { match, ann, bob };
  }

  test.each([
    [true, ['Horse'], ['Zebra']],
    [false, ['Horse'], ['Zebra']],
    [true, ['Horse', 'Mule'], ['Zebra', 'Mule']],
  ])('looks the same until it is turned, whatever is right (judged: %s)', (isJudged, ...both) => {
    const [one, other] = both.map((answers) => {
      const answer = answers.length > 1 ? answers : answers[0];
      const { ann, bob } = drawn({ options: OPTIONS, answer, keepOrder: true }, isJudged);
      return [...ann.views(), ...bob.views()].filter(({ card }) => card?.side !== 'back');
    });
    expect(one.filter(({ card }) => card?.text === question).length).toBeGreaterThan(1);
    expect(one).toEqual(other);
    expect(JSON.stringify(one)).not.toContain(explanation);
  });

  test('tells everybody on its back what was right, and what was picked', () => {
    const { match, ann, bob } = drawn({ options: OPTIONS, answer: 'Zebra', keepOrder: true });
    const { id, asks } = ann.views().at(-1)!.card!;
    expect([asks, bob.views().at(-1)!.card!.asks]).toEqual(['pick', undefined]);
    expect(ann.desk.answer({ card: id, type: 'judge', passed: true })).toBe('notAllowed');
    expect(bob.desk.answer({ card: id, type: 'pick', options: [1] })).toBe('outdated');
    expect(ann.desk.answer({ card: id, type: 'pick', options: [2] })).toBeUndefined();
    expect(match.history.at(-1)!.action).toEqual({ type: 'draw', option: 1 });
    const [own, others] = [ann, bob].map((guest) => guest.views()[0].card!);
    expect(own).toMatchObject({ id, side: 'back', explanation: why, verdict: { passed: false } });
    expect(own.options.map(({ isRight }) => isRight)).toEqual([false, true, false]);
    expect(own.options.map(({ isPicked }) => isPicked)).toEqual([false, false, true]);
    expect([own, others].map(({ options }) => options[2].note)).toEqual([
      'your answer',
      "Ann's answer",
    ]);
  });

  test('without options keeps its answer until it is asked for, and then from the others', () => {
    const { ann, bob } = drawn({ answer: 'Zebra' });
    const tells = (guest: typeof ann) => /Zebra|stripes/.test(JSON.stringify(guest.views()));
    expect([tells(ann), tells(bob)]).toEqual([false, false]);
    const { id } = ann.desk.question(english)!;
    expect(ann.desk.answer({ card: id, type: 'judge', passed: true })).toBe('notAllowed');
    ann.desk.answer({ card: id, type: 'reveal' });
    expect(ann.desk.question(english)).toMatchObject({ asks: 'judge', explanation: why });
    expect(tells(bob)).toBe(false);
  });
});

describe('a move', () => {
  test('is made by its name, once, and only by the person on turn', () => {
    const table = tableOf(startRace(race('aeroplane'), 'aeroplane', people(2), 'seed'));
    const [ann, bob] = [sit(table, 0), sit(table, 1)];
    const roll = copyOf(ann.turn().roll!);
    expect(bob.turn().roll).toBeUndefined();
    expect(makeMove(table, bob.viewer, roll)).toBe('notAllowed');
    expect(makeMove(table, ann.viewer, roll)).toBeUndefined();
    expect(makeMove(table, ann.viewer, roll)).toBe('outdated');
    expect(table.match.history).toHaveLength(1);
  });

  test('is refused when an undo has put another state in the place of its own', () => {
    const board = race({ track: { length: 30 }, rules: { pieces: 2 } });
    const match = startRace(board, 'two', people(1), 'seed');
    const table = tableOf(match);
    const ann = sit(table, 0);
    const choice = () => copyOf(ann.views().at(-1)!.choice!);
    while (!waitsForPlayer(match.state)) match.play(rollOf([2]));
    const before = choice();
    match.undo();
    match.play(rollOf([3]));
    const after = choice();
    expect(after.options[0].action.move).toEqual(before.options[0].action.move);
    expect(makeMove(table, ann.viewer, before.options[0].action)).toBe('outdated');
    expect(makeMove(table, ann.viewer, after.options[0].action)).toBeUndefined();
  });
});
