import fc from 'fast-check';
import { range } from '../../src/core/lists';
import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import { RaceTable } from '../../src/match/race-table';
import type { SnakeMatch } from '../../src/match/snake-match';
import { startRace, startSnake } from '../../src/match/start-match';
import { Refusal } from '../../src/match/stored-json';
import { messagesFor } from '../../src/text/messages';
import { people, runs } from '../support/arbitraries';
import { race, snakeLevel } from '../support/boards';
import { cardMatch, DARE } from '../support/card-games';
import { FakeClock, QueuedJobs } from '../support/fakes';

const makers = ({ history }: RaceMatch) => history.map(({ by }) => by);
const complaint = (record: object) =>
  (openRecord(JSON.stringify(record)) as Refusal).wording(messagesFor('en'));

/** Two people and a computer roll in turn. A computer rolls for a person where it says so. */
function rolled(byStandIn: boolean[]) {
  const seats = [...people(2), { name: 'Bot', player: 'normal' as const }];
  const match = startRace(race({ track: { length: 400 } }), 'long', seats, 'long');
  for (const each of byStandIn) match.playChance(each);
  return match;
}

test('a record has one stretch for as long as a person does not act', () => {
  const match = rolled([true, false, false, true, true, false, false, true, false, true]);
  expect(match.toRecord()).toMatchObject({
    format: 1,
    standIns: [
      { seat: 1, from: 1, to: 4 },
      { seat: 2, from: 5, to: 8 },
      { seat: 1, from: 10, to: 10 },
    ],
  });
  expect(rolled([false, false, false]).toText()).not.toContain('standIns');
});

test('the marks outlast saving, undo and redo', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 40 }), fc.nat(5), (flags, undos) => {
      const match = rolled(flags);
      const wanted = flags.map((flag, at) =>
        at % 3 === 2 ? undefined : flag ? 'standIn' : 'person',
      );
      const saved = () => makers(openRecord(match.toText()) as RaceMatch);
      range(undos).forEach(() => match.undo());
      expect(saved()).toEqual(wanted.slice(0, match.history.length));
      range(undos).forEach(() => match.redo());
      expect(saved()).toEqual(wanted);
    }),
    runs(60),
  );
});

test("a card's verdict is marked as any other action", () => {
  const match = cardMatch(DARE);
  const table = new RaceTable(
    match,
    { clock: new FakeClock(), jobs: new QueuedJobs(), save() {} },
    { botPause: () => 0 },
  );
  const host = { seats: [0, 1], isHost: true, notice() {} };
  table.join(host);
  table.submit(host, 0, { from: match.state, action: 'roll' });
  table.timeOut(host);
  expect(makers(openRecord(match.toText()) as RaceMatch)).toEqual(['person', 'standIn']);
});

test.each([
  ["a computer's seat", { seat: 3, from: 3, to: 3 }],
  ["another seat's action", { seat: 2, from: 1, to: 1 }],
  ['actions that were never made', { seat: 1, from: 1, to: 99 }],
  ['an end before its start', { seat: 1, from: 4, to: 1 }],
])('a stretch with %s is refused', (_, stretch) => {
  const record = rolled([false, false, false, false]).toRecord();
  expect(complaint({ ...record, standIns: [stretch] })).toContain('standIns');
});

test("a duel's record has the rounds in which a computer steered", () => {
  const match = startSnake(snakeLevel('snake'), 'snake', people(2), 'duel');
  while (match.state.rounds.length === 0) match.advance();
  match.toggleAutopilot(1);
  range(3).forEach(() => match.advance());
  const record = (openRecord(match.toText()) as SnakeMatch).toRecord();
  expect(record.standIns).toEqual([{ seat: 2, round: 2 }]);
  for (const wrong of [
    { seat: 3, round: 1 },
    { seat: 1, round: 3 },
  ])
    expect(complaint({ ...record, standIns: [wrong] })).toContain('standIns');
});
