import { rollOf } from '../../src/race/action';
import { Person } from '../../src/room/person';
import type { Room } from '../../src/room/room';
import { seatInTeams } from '../../src/room/seating';
import { closeGames } from '../support/game';
import { host, join, setRules } from '../support/guests';
import { joinByPhone, playOut } from '../support/phones';
import { FOUR, played, SMALL_LOOP, WELLS } from '../support/teams';

afterEach(closeGames);

const seated = (room: Room) => room.lineup.holders.map((person) => person?.name ?? '-').join(' ');

test.each([
  ['A B', 'A B - -'],
  ['A B0', 'A - B -'],
  ['A1 B', '- B - A'],
  ['A B0 C D', 'A C B D'],
  ['A0 B0 C0', 'A B C -'],
  ['A B2', 'A B - -'],
  ['A B2 C D E', 'A - C D E B'],
])('people who pick as in "%s" sit as "%s"', (picks, seats) => {
  const people = picks
    .split(' ')
    .map(([name, team]) =>
      Object.assign(new Person(), { name, team: team ? Number(team) : undefined }),
    );
  const holders = seatInTeams(people, seats.split(' ').length);
  expect(holders.map((person) => person?.name ?? '-').join(' ')).toBe(seats);
});

test('the host turns partners on, guests pick teams on a page and on ssh, and a computer fills up', async () => {
  const game = await host('ludo');
  const [ann, bob] = [await joinByPhone(game, 'Ann'), await join(game, 'Bob')];
  expect((await ann.act({ type: 'pickTeam', value: 0 })).refused).toMatch(/no longer on offer/);
  const partners = { type: 'setHouseRule', rule: 'partners', value: true } as const;
  expect((await ann.act(partners)).refused).toMatch(/Only the host/);
  await (await (await game.clickOn('House rules')).clickOn('Partners')).press('q');
  expect(seated(game.room)).toBe('Host Ann Bob -');
  await (await bob.settled()).click('Your team');
  await ann.act({ type: 'pickTeam', value: 0 });
  expect(seated(game.room)).toBe('Host Bob Ann -');
  expect((await ann.act({ type: 'pickTeam', value: 2 })).refused).toMatch(/no longer on offer/);
  expect(ann.view.company!.people.rows[2]).toMatchObject({ name: 'Ann', team: 'team 1' });
  expect((await game.settled()).text).toMatch(/1 .*Host[^]*1 .*Ann[^]*2 .*Bob[^]*2 .*computer/);
  await game.press('1');
  const { seats } = game.room.sitting!.match;
  expect(seats.map(({ player }) => player).join()).toBe('human,human,human,normal');
  expect((await ann.settled()).view.race!.seat).toBe(2);
  expect((await ann.act({ type: 'pickTeam', value: 1 })).refused).toMatch(/no longer on offer/);
});

/** The host only watches. */
async function phonesAt(board: object, ...names: string[]) {
  const game = await host(board);
  const { room } = game;
  room.change(room.leader!, { watches: true });
  setRules(room, { pace: 'instant' });
  const phones = [];
  for (const name of names) phones.push(await joinByPhone(game, name));
  return { game, room, phones };
}

test('a third who picks a team takes the place of the second', async () => {
  const { room, phones } = await phonesAt(SMALL_LOOP, 'A', 'B', 'C');
  for (const phone of phones) await phone.act({ type: 'pickTeam', value: 0 });
  expect(seated(room)).toBe('A B C -');
});

test('both winners stay on, as a team', async () => {
  const { game, room, phones } = await phonesAt(SMALL_LOOP, ...'ABCDEF');
  await game.press('1');
  await playOut(phones);
  const { winners, seats } = room.sitting!.match;
  const [first, second] = winners.map((seat) => seats[seat].name);
  expect(phones[5].view.end!.headline).toBe(`${first} and ${second} win`);
  const next = seated(room).split(' ');
  expect(winners.map((seat) => next[seat]).sort()).toEqual([first, second]);
  expect(next).toEqual(expect.arrayContaining(['E', 'F']));
});

test('after a draw in which all are held, nobody stays on', async () => {
  const board = { ...WELLS, players: { max: 2 } };
  const { room, phones } = await phonesAt(board, ...'ABCD');
  const match = played(board, '2', FOUR.slice(0, 2));
  jest.spyOn(match, 'playChance').mockImplementation(() => match.play(rollOf([3])));
  room.seat(match, room.lineup.holders);
  room.takeUp(room.leader!);
  await playOut(phones);
  expect(phones[0].view.end!.lines[0]).toContain('every player is held');
  expect(seated(room)).toBe('C D');
});
