import { ROOM_LIMITS } from '../../src/room/limits';
import { KEY } from '../support/emulator';
import { closeGames } from '../support/game';
import { hostAndAnn, join } from '../support/guests';

afterEach(closeGames);

const LONG = { track: { length: 200 } };
const said = (guest) => guest.talk.lines.filter(({ name }) => name).map(({ text }) => text);

test('a line typed at the keyboard reaches every screen, and its letters roll no dice', async () => {
  const { game, ann, match } = await hostAndAnn(LONG, {}, { door: 'ssh' });
  const bob = await join(game, 'Bob');
  await game.press('/');
  expect(game.hintLine).not.toContain('/ chat');
  await game.press('just 你好', KEY.enter);
  expect((await ann.settled()).hintLine).toContain('Host: just 你好');
  expect([said(await bob.settled()), match.history.length]).toEqual([['just 你好'], 0]);
  expect((await ann.wait(6000)).hintLine).not.toContain('你好');
});

test("an emote is shown in each guest's language", async () => {
  const { game, ann } = await hostAndAnn(LONG, {}, { env: { LANG: 'zh_CN.UTF-8' } });
  await game.press('/', KEY.tab, KEY.enter);
  expect(game.hintLine).toContain('Host: Nice one!');
  expect(said(await ann.settled())).toEqual(['👍 漂亮！']);
  await ann.ask({ type: 'emote', index: 99 });
  expect(said(ann)).toHaveLength(1);
});

test('tags and escape sequences stay text, and a line is cut to its limit', async () => {
  const { game, ann } = await hostAndAnn(LONG);
  game.sent = '';
  await ann.ask({ type: 'say', text: '{red-fg}\x1b]0;mine\x07\u202e\nx' });
  expect((await game.settled()).hintLine).toContain('Ann: {red-fg}');
  expect(game.sent).not.toMatch(/\]0;mine\p{Cc}|\u202e/u);
  await ann.ask({ type: 'say', text: 'a'.repeat(4000) });
  expect(said(ann)[1]).toHaveLength(ROOM_LIMITS.chatColumns);
});

test('a chatterer is slowed, and only the latest lines are kept', async () => {
  const { game, ann, room } = await hostAndAnn(LONG);
  for (let line = 0; line < 20; line++) ann.listener!.onRequest({ type: 'say', text: `${line}` });
  expect(said(await ann.settled())).toHaveLength(ROOM_LIMITS.chatBurst);
  expect(ann.text).toContain('Not so fast');
  for (let line = 0; line < 2 * ROOM_LIMITS.chatKept; line++) {
    game.clock.advance(ROOM_LIMITS.chatGapMs);
    room.chat.say(room.leader!, { text: 'more' });
  }
  expect((await ann.settled()).talk!.lines).toHaveLength(ROOM_LIMITS.chatKept);
});

test('where the hints have a narrow corner, a long line takes their last rows', async () => {
  const { game, ann } = await hostAndAnn('aeroplane', {}, { door: 'ssh', size: [120, 30] });
  await game.press('/', 'I will catch you before the lane', KEY.enter);
  expect((await ann.settled()).screen.lines.slice(-3).join('\n')).toMatch(
    /Host's turn.*\n.*Host: I will catch you.*\n.*the lane/,
  );
});

test("on a page the chat's key and its hint open the page's own chat", async () => {
  const { ann } = await hostAndAnn(LONG);
  const told = jest.spyOn(ann, 'tell');
  expect((await ann.press('/')).text).not.toContain('Nice one!');
  expect(told).toHaveBeenCalledWith({ type: 'openChat' });
});
