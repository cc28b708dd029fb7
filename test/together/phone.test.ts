import { KEY } from '../support/emulator';
import { closeGames } from '../support/game';
import { host, hostAndAnn, join, served, type Guest, type GuestOptions } from '../support/guests';

afterEach(closeGames);

const UPRIGHT: GuestOptions = { touch: true, size: [60, 44] };
const SIDEWAYS: GuestOptions = { touch: true, size: [80, 24] };
const LONG = { track: { length: 200 } };

/** The buttons that the screen lists as well, as a menu does, behind their numbers. */
function listedTwice({ controls, text }: Guest) {
  expect(controls.optionsAre).toBe('menu');
  return controls.options.filter(({ label }, at) => text.includes(`${at + 1} ${label}`));
}

test.each([UPRIGHT, SIDEWAYS])('on %j no menu stands on the screen too', async (phone) => {
  const ann = await join(served(), 'Ann', phone);
  expect(listedTwice(ann)).toEqual([]);
  expect(listedTwice(await ann.tap('Open a table'))).toEqual([]);
  for (const item of ['Board', 'House rules', 'Guests and door', 'Your settings']) {
    expect(listedTwice(await ann.tap(item))).toEqual([]);
    await ann.tap('back');
  }
  expect((await ann.tap('House rules')).text).toContain('computer');
  expect((await (await ann.tap('back')).tap('leave')).text).toContain('Leave the room?');
});

test('with keys, the same menu is on the screen', async () => {
  const ann = await join(served(), 'Ann', { ...UPRIGHT, touch: false });
  expect(listedTwice(await ann.tap('Open a table'))).toHaveLength(ann.controls.options.length);
});

test('a long menu leaves empty the rows that its buttons rise over', async () => {
  const ann = await (await join(served(), 'Ann', UPRIGHT)).tap('Open a table');
  const lastRows = () => ann.screen.lines.slice(-13).join('');
  expect(lastRows()).toBe('');
  await ann.tap('Board');
  expect(lastRows()).toBe('');
});

test("under a browser's bars a phone still has drawn planes, a log and a legend", async () => {
  const game = await host('aeroplane');
  const ann = await join(game, 'Ann', UPRIGHT);
  for (const name of ['Bob', 'Cy']) await join(game, name);
  await game.press('1');
  const { screen } = await ann.settled();
  expect(screen.find('Aeroplane chess').y).toBe(30);
  expect(screen.find('Log').y).toBe(screen.find('Legend').y);
});

test('a turn is told behind help, and to a page that its chat covers', async () => {
  const { game, ann } = await hostAndAnn(LONG, {}, UPRIGHT);
  await ann.tap('help');
  expect([ann.text.includes('Your turn'), ann.part?.call]).toEqual([false, undefined]);
  await game.press('j');
  await ann.wait(3000);
  expect([ann.text.includes('Your turn'), ann.part?.call]).toEqual([true, 'Your turn']);
  await (await ann.press(KEY.esc)).wait(3000);
  expect((await ann.tap('roll')).part?.call).toBeUndefined();
});

test('a result tells a guest who starts the next game', async () => {
  const tiles = { home: { at: [1, 2, 3, 4, 5, 6], effect: { goto: 9 } } };
  const { game, ann } = await hostAndAnn({ track: { length: 10 }, tiles }, {}, UPRIGHT);
  await game.press('j');
  await ann.wait(3000);
  expect(listedTwice(ann)).toEqual([]);
  expect([ann.text.includes('Standings'), ann.controls.status]).toEqual([
    true,
    'Waiting for the host to start',
  ]);
  expect(game.hintLine).not.toContain('Waiting');
});

test("a leader's buttons stress starting, and offer each way once", async () => {
  const venue = served();
  const ann = await (await join(venue, 'Ann', UPRIGHT)).tap('Open a table');
  const stressed = () => ann.controls.options.filter((each) => each.primary).map((it) => it.label);
  expect(stressed()).toEqual(['Start']);
  await ann.tap('Start');
  await ann.tap('concede');
  await ann.tap('Concede');
  await ann.wait(10_000);
  expect([stressed(), ann.controls.options.length]).toEqual([['Play again'], 1]);
  expect(ann.controls.back?.label).toBe('Back to the lobby');
});

test('a guest who is taken to the lobby is told that the game is paused', async () => {
  const { game, ann } = await hostAndAnn(LONG, {}, UPRIGHT);
  game.room.adjourn(game.room.leader);
  expect((await ann.settled()).controls.status).toBe('Paused until the host goes on');
});

test('a leader can pause without scrolling', async () => {
  const ann = await (await join(served(), 'Ann', UPRIGHT)).tap('Open a table');
  await (await ann.tap('Start')).tap('menu');
  expect(ann.controls.options[1].label).toBe('Take everybody to the lobby');
  expect((await ann.tap('to the lobby')).controls.options[0].label).toBe('Go on with the game');
});
