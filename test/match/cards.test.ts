import { range } from '../../src/core/lists';
import { openRecord } from '../../src/match/open-record';
import { playOnFrom } from '../../src/match/play-on';
import type { RaceMatch } from '../../src/match/race-match';
import { RaceTable } from '../../src/match/race-table';
import type { Seat } from '../../src/match/seats';
import { startRace } from '../../src/match/start-match';
import { Refusal } from '../../src/match/stored-json';
import { rollOf } from '../../src/race/action';
import { people, playOn } from '../support/arbitraries';
import { race } from '../support/boards';
import { FakeClock, QueuedJobs } from '../support/fakes';
import { DEADLOCK } from '../support/school-run';

/** Every cell draws from one deck of seven. */
function start(draw: unknown, seed = 'cards', seats: Seat[] = people(2)) {
  const board = race({
    track: { length: 400 },
    decks: { dares: range(7).map((card) => `Dare ${card}`) },
    tiles: { dare: { at: range(399).slice(1), effect: { draw } } },
  });
  return startRace(board, 'cards', seats, seed);
}

const cardsOf = ({ history }: RaceMatch) =>
  history.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'drew' ? event.card : [])),
  );

function tableFor(match: RaceMatch) {
  const clock = new FakeClock();
  const table = new RaceTable(
    match,
    { clock, jobs: new QueuedJobs(), save() {} },
    { botPause: () => 100 },
  );
  const host = { seats: [0], isHost: true, notice() {} };
  table.join(host);
  table.carryOn();
  return { table, clock, host };
}

test('a deck repeats no card until it is used up, nor one twice running', () => {
  const cards = cardsOf(playOn(start('dares'), 98));
  for (let first = 0; first < 98; first += 7)
    expect(cards.slice(first, first + 7).sort()).toEqual(range(7));
  expect(cards.filter((card, at) => card === cards[at - 1])).toEqual([]);
  expect(cardsOf(playOn(start('dares', 'other'), 98))).not.toEqual(cards);
});

test('in the next round of a deck, a seat first gets the cards that it did not have', () => {
  const repeats = range(50).flatMap((seed) => {
    const { draws } = playOn(start('dares', `repeat ${seed}`, people(4)), 11);
    const [first, second] = [draws.slice(0, 7), draws.slice(7)];
    expect(second).toHaveLength(4);
    return second.filter(({ card, seat }) =>
      first.some((had) => had.card === card && had.seat === seat),
    );
  });
  expect(repeats).toEqual([]);
});

test('a game that is played on with other luck still finishes its deck first', () => {
  const match = playOnFrom(playOn(start('dares'), 4), 4, 'other');
  expect(cardsOf(playOn(match, 3)).sort()).toEqual(range(7));
});

test('an undone card comes again', () => {
  const match = playOn(start('dares'), 5);
  const [cards, { cards: recorded }] = [cardsOf(match), match.toRecord()];
  match.undo();
  match.undo();
  expect(cardsOf(match)).toEqual(cards.slice(0, 3));
  expect(cardsOf(playOn(match, 2))).toEqual(cards);
  expect(match.toRecord().cards).toEqual(recorded);
});

test('a resumed game goes on through its deck, also after undo and redo', () => {
  const whole = cardsOf(playOn(start('dares'), 20));
  const match = playOn(start('dares'), 9);
  match.undo();
  match.undo();
  match.redo();
  expect(cardsOf(playOn(openRecord(match.toText()) as RaceMatch, 12))).toEqual(whole);
});

test('a record names its cards, so a replay needs no seed', () => {
  const match = playOn(start({ deck: 'dares', pass: { move: 1 } }), 20);
  const record = { ...match.toRecord(), seed: 'lost' };
  expect(record.actions[1]).toEqual({ card: expect.stringMatching(/pass|fail/) });
  expect(cardsOf(openRecord(JSON.stringify(record)) as RaceMatch)).toEqual(cardsOf(match));
  const cards = [{ deck: 'dares', drawn: [8] }];
  expect(openRecord(JSON.stringify({ ...record, cards }))).toBeInstanceOf(Refusal);
});

test("a table waits for a person's verdict, and leaves a computer's to chance", () => {
  const seats: Seat[] = [...people(1), { name: 'Bot', player: 'easy' }];
  const match = start({ deck: 'dares', pass: { move: 10 }, odds: 1 }, 'cards', seats);
  const { table, clock, host } = tableFor(match);
  const submit = (action: 'roll' | 'pass' | 'fail') =>
    action === 'roll'
      ? table.submit(host, 0, { from: match.state, action })
      : table.judge(host, match.state, action === 'pass');
  expect([submit('pass'), submit('roll'), submit('roll'), clock.pending]).toEqual([
    false,
    true,
    false,
    0,
  ]);
  submit('fail');
  while (clock.fire());
  expect(match.state.steps.map((step) => step > 10)).toEqual([false, true]);
});

test('players who block each other for ever end in a draw, which the record keeps', () => {
  const bots = people(2).map((seat) => ({ ...seat, player: 'easy' as const }));
  const stuck = startRace(race(DEADLOCK), 'deadlock', bots, 'stuck');
  for (const roll of [6, 5, 4, 6, 2]) stuck.play(rollOf([roll]));
  const { clock } = tableFor(stuck);
  for (let left = 50; left > 0; left--) clock.fire();
  const opened = openRecord(stuck.toText()) as RaceMatch;
  expect([opened.over, opened.isDrawn, opened.winner]).toEqual([true, true, undefined]);
  const early = { ...stuck.toRecord(), actions: [] };
  expect(openRecord(JSON.stringify(early))).toBeInstanceOf(Refusal);
});
