import { range } from '../../src/core/lists';
import { cardResults } from '../../src/match/card-results';
import { openRecord } from '../../src/match/open-record';
import { LAST_CALL_SECONDS } from '../../src/match/poll';
import type { RaceMatch } from '../../src/match/race-match';
import { missedQuestions } from '../../src/match/revision';
import { reportText } from '../../src/print/report';
import type { TableRules } from '../../src/room/table-rules';
import { english } from '../../src/text/en';
import { closeGames, openMenu } from '../support/game';
import { host, setRules } from '../support/guests';
import { lessonOf } from '../support/lessons';
import { joinByPhone, Phone, twoPhones } from '../support/phones';

afterEach(closeGames);

const SUMS = lessonOf(25).document;
const RIDDLES = { ...SUMS, decks: { questions: [{ question: 'What flies?', answer: 'An owl' }] } };

/** A class whose first question is up. */
async function lesson(pupils: number, rules: Partial<TableRules> = {}, board: object = SUMS) {
  const game = await host(board, { glyphs: 'ascii' });
  const { room } = game;
  setRules(room, { pace: 'instant', teams: 2, ...rules });
  const phones: Phone[] = [];
  for (const n of range(pupils)) phones.push(await joinByPhone(game, `Pupil ${n}`));
  await game.press('1');
  const match = room.sitting!.match as RaceMatch;
  await phones[0].settled();
  const team = phones.filter(({ view }) => view.race!.seat === match.state.turn);
  const others = phones.filter((phone) => !team.includes(phone));
  await team.at(-1)!.play();
  return { game, room, match, phones, team, others };
}

function vote(phone: Phone, isRight: boolean) {
  const { id, options } = phone.view.moment!.card!;
  const option = options.findIndex(({ text }) => text.startsWith(isRight ? '1' : '2'));
  return phone.play({ type: 'pick', card: id, options: [option] });
}

const verdicts = (match: RaceMatch) => cardResults(match).map(({ isRight }) => isRight);

test('a class of 35 is shared out evenly, all answer, and only the team decides', async () => {
  const { game, match, phones, team, others } = await lesson(35, { teams: 4 });
  expect(
    range(4).map((seat) => phones.filter(({ view }) => view.race!.seat === seat).length),
  ).toEqual([9, 9, 9, 8]);
  for (const phone of others) await vote(phone, false);
  expect((await game.settled()).text).toContain(`${others.length} of 35 answered`);
  expect(phones.map(({ sent }) => sent).join()).not.toMatch(/isRight|"answer"/);
  for (const [at, phone] of team.entries()) await vote(phone, at > 2);
  expect(verdicts(match)).toEqual([true]);
  expect(team[0].view.moment!.card).toMatchObject({
    verdict: { passed: false, text: 'Your own answer was wrong.' },
    remark: expect.stringMatching(/picked [ABC]. Right!/),
  });
  expect((await game.settled()).text).toContain('Right!');
  const report = reportText(openRecord(match.toText()) as RaceMatch, 'table', english);
  expect(report).toContain(`${team.length - 3} of 35 votes right`);
  expect(report.match(/^Pupil \d+/gm)).toHaveLength(35);
});

test('the countdown takes what most have picked in time, and a late vote is refused', async () => {
  const { match, team } = await lesson(8, { answerSeconds: 20 });
  const late = { type: 'pick', card: team[1].view.moment!.card!.id, options: [0] } as const;
  await (await vote(team[0], true)).wait(19_000);
  expect([verdicts(match), team[1].view.time!.countdown!.words]).toEqual([[], '1 s']);
  await team[0].wait(1000);
  expect((await team[1].play(late)).refused).toBeDefined();
  expect([verdicts(match), cardResults(match)[0].votes.length]).toEqual([[true], 1]);
});

test.each([
  [1, LAST_CALL_SECONDS.first],
  [2, LAST_CALL_SECONDS.half],
])('without a countdown, %i of four leave the others %i seconds', async (voters, seconds) => {
  const { match, team, others } = await lesson(8);
  await (await vote(others[0], true)).wait(120_000);
  for (const phone of team.slice(0, voters)) await vote(phone, false);
  await team[0].wait(seconds * 1000 - 100);
  expect(verdicts(match)).toEqual([]);
  await team[0].wait(100);
  expect(verdicts(match)).toEqual([false]);
});

test('a reload gives no second vote, and nobody waits for a phone that has gone', async () => {
  const { match, team, others } = await lesson(4);
  const back = await (await vote(team[0], true)).comeBack();
  expect(back.view.moment!.card).toMatchObject({ remark: expect.stringMatching(/^You picked/) });
  expect((await vote(back, false)).refused).toBeDefined();
  for (const phone of others) await vote(phone, true);
  await team[1].drop();
  expect(verdicts(match)).toEqual([true]);
});

test('the verdict stays until the teacher goes on, who can also roll and close a vote', async () => {
  const { game, match, phones, others } = await lesson(4);
  for (const phone of phones) await vote(phone, false);
  await (await others[0].play()).wait(60_000);
  expect([
    others[0].view.moment!.turn!.roll,
    (await game.settled()).text.includes('Wrong!'),
  ]).toEqual([undefined, true]);
  await game.press('j');
  expect((await others[0].settled()).view.moment!.turn!.roll).toBeDefined();
  await game.press('j');
  await vote(await others[0].settled(), true);
  expect((await game.settled()).hintLine).toContain('G close the vote');
  await game.press('g');
  // This has a phone hand in the option that is only selected.
  expect((await others[1].settled()).view.time!.countdown!.isEnding).toBe(true);
  await others[1].wait(1000);
  expect([verdicts(match), match.assisted]).toEqual([[false, true], false]);
});

test.each(['drops', 'leaves'])("the others' votes are kept if the team on turn %s", async (how) => {
  const { game, room, match, team, others } = await lesson(2);
  await vote(others[0], true);
  if (how === 'drops') {
    await team[0].drop();
    expect((await game.wait(10_000)).hintLine).toContain('G close the vote');
    await game.press('g');
  } else
    room.release(room.people.find((person) => room.sitting!.seatOf(person) === match.state.turn)!);
  await others[0].wait(5000);
  expect(cardResults(match)[0]).toMatchObject({ by: 'nobody', votes: [{ picked: [0] }] });
});

test('votes on a question that the end cuts short are kept, and count for no team', async () => {
  const { room, match, others } = await lesson(2);
  await vote(others[0], true);
  room.sitting!.keeper!.end('now');
  const report = JSON.parse(reportText(openRecord(match.toText()) as RaceMatch, 'json', english));
  expect(report.answers).toMatchObject([{ right: null, people: [{ right: true }] }]);
  expect(report.seats).toMatchObject(Array(2).fill({ right: 0, wrong: 0 }));
});

test('the report tells how often a pupil gave no answer', async () => {
  const { game, match, phones, team } = await lesson(2);
  for (const phone of phones) await vote(phone, true);
  await game.press('j', 'j');
  await vote(await team[0].settled(), false);
  await game.press('g');
  await team[0].wait(1000);
  const table = reportText(match, 'table', english);
  expect(table).toMatch(/^Pupil \d .* 1 +1 +0$/m);
  expect(table).toMatch(/^Pupil \d .* 1 +0 +1$/m);
  expect(reportText(match, 'csv', english)).toMatch(/^2,.*,Pupil \d,\(no answer\),$/m);
});

test('a big screen shows the board again, with the move taken back, once the teacher goes on', async () => {
  const { game, phones } = await lesson(2);
  const screen = await new Phone(game, { screen: '' }).settled();
  for (const phone of phones) await vote(phone, false);
  expect((await screen.wait(9000)).view.moment!.card?.side).toBe('back');
  await game.press('j');
  expect((await screen.settled()).view.moment!.card).toBeUndefined();
});

test("a spoken answer and a game's last one stay for the teacher too", async () => {
  const { game, room, match, others } = await lesson(2, {}, RIDDLES);
  const screen = await new Phone(game, { screen: '' }).settled();
  room.sitting!.keeper!.end('withRound');
  await game.press('j', '2');
  await others[0].wait(9000);
  expect(others[0].view.moment!.turn!.roll).toBeUndefined();
  await (await game.press('j', 'j', 'j', '1')).wait(60_000);
  expect([match.over, game.text.includes('An owl'), screen.view.moment!.card?.side]).toEqual([
    true,
    true,
    'back',
  ]);
  await game.press('j');
  expect((await screen.wait(1000)).view.end).toBeDefined();
});

test('a question that most of the class got wrong is missed, though its team knew it', async () => {
  const { match, team, others } = await lesson(6, { teams: 3 });
  for (const phone of others) await vote(phone, false);
  for (const phone of team) await vote(phone, true);
  expect([verdicts(match), missedQuestions(match).length]).toEqual([[true], 1]);
});

test('the turn timer only rolls for a team, which then answers', async () => {
  const { game, match, phones, others } = await lesson(2, { turnSeconds: 15 });
  for (const phone of phones) await vote(phone, true);
  await game.press('j');
  await vote(await others[0].wait(20_000), true);
  await others[0].wait(10_000);
  expect([verdicts(match), match.assisted]).toEqual([[true, true], false]);
});

test('no computer answers for a team that is away', async () => {
  const { game, match, phones, team, others } = await lesson(2);
  for (const phone of phones) await vote(phone, true);
  await others[0].drop();
  await game.press('j');
  await team[0].wait(61_000);
  await game.press('g');
  await team[0].wait(5000);
  expect(cardResults(match).map(({ by, isRight }) => [by, isRight])).toEqual([
    ['person', true],
    ['nobody', false],
  ]);
  expect(reportText(match, 'csv', english)).toContain('(no answer),Wrong');
});

test('a latecomer joins the smallest team, and answers at once', async () => {
  const { game } = await lesson(3);
  const { view } = await joinByPhone(game, 'Late');
  expect([view.race!.seat, view.moment!.card!.asks]).toEqual([1, 'pick']);
});

test('a big screen and the teacher do not vote, and the teacher judges a spoken answer', async () => {
  const { game, match, team } = await lesson(2, {}, RIDDLES);
  const screen = await new Phone(game, { screen: '' }).settled();
  expect([team[0], screen].map(({ view }) => view.moment!.card!.asks)).toEqual([
    undefined,
    undefined,
  ]);
  await game.press('j', '2');
  expect(verdicts(match)).toEqual([false]);
});

test('pupils pick a team in the lobby, and a game does not start with an empty one', async () => {
  const game = await host(SUMS);
  game.storage.settings.rememberTeams([{ name: 'Meerkats' }, { name: 'Owls' }]);
  await game.clickOn('Teams');
  const [ann, bob] = [await joinByPhone(game, 'Ann'), await joinByPhone(game, 'Bob')];
  await bob.act({ type: 'pickTeam', value: 0 });
  expect(ann.view.company!.people.rows.map(({ name, remark }) => [name, remark])).toEqual([
    ['Meerkats', '2: you, Bob'],
    ['Owls', 'nobody yet'],
    ['Host', 'watching'],
  ]);
  expect((await game.press('1')).text).toContain('A team has nobody in it');
  expect(game.room.sitting).toBeUndefined();
});

test('the teacher ends the lesson, and plays the missed questions with the same teams', async () => {
  const { game, room, phones } = await lesson(4, { minutes: 20 });
  const seats = phones.map(({ view }) => view.race!.seat);
  const asked = phones[0].view.moment!.card!.text;
  for (const phone of phones) await vote(phone, false);
  expect((await phones[0].wait(5000)).view.time!.clock!.words).toBe('19:55');
  expect((await phones[0].act({ type: 'revise' })).refused).toMatch(/Only the host/);
  await (await (await game.press('q')).clickOn('End the game at once')).rest();
  expect(phones[0].view.end!.cards).toMatchObject({
    verdict: expect.stringMatching(/^A tie/),
    questions: [{ text: asked, isMissed: true }],
  });
  expect(JSON.stringify(phones[0].view.end)).not.toContain('Pupil');
  await game.press('m');
  await phones[0].settled();
  expect(phones.filter(({ view }) => view.end)).toEqual([]);
  expect((room.sitting!.match as RaceMatch).definition.decks.get('questions')).toMatchObject([
    { text: asked },
  ]);
  expect(phones.map(({ view }) => view.race!.seat)).toEqual(seats);
});

test('a lesson that is resumed keeps its teams and its time', async () => {
  const { game, phones } = await lesson(4, { minutes: 20 });
  const seats = phones.map(({ view }) => view.race!.seat);
  await phones[0].wait(30_000);
  await game.close();
  const again = await (await openMenu({ home: game.home })).press('1', 'j', 'j');
  await again.until('Go on with the game');
  const back = [];
  for (const phone of phones) back.push(await phone.comeBack(again));
  await again.press('1');
  await back[0].settled();
  expect([back.map(({ view }) => view.race!.seat), back[0].view.time!.clock!.words]).toEqual([
    seats,
    '19:30',
  ]);
});

test('among friends, only whoever answered along last time is waited for', async () => {
  const { ann, bob, match } = await twoPhones(SUMS);
  const [first, second] = ann.view.moment!.turn!.roll ? [ann, bob] : [bob, ann];
  const goOn = async (phone: Phone) => void (phone.view.moment!.card && (await phone.play()));
  await first.play();
  await vote(second, true);
  await vote(first, true);
  await goOn(second);
  await vote(await second.play(), true);
  expect(verdicts(match as RaceMatch)).toHaveLength(2);
  await (await first.wait(5000)).settled();
  await goOn(first);
  await vote(await first.play(), true);
  expect(verdicts(match as RaceMatch)).toHaveLength(2);
  await first.wait(LAST_CALL_SECONDS.half * 1000);
  expect(verdicts(match as RaceMatch)).toHaveLength(3);
});
