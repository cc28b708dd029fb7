import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { WAIT_SECONDS } from '../../src/room/absentees';
import { ROOM_LIMITS } from '../../src/room/limits';
import { KEY } from '../support/emulator';
import { closeGames, openMenu } from '../support/game';
import { Guest, host, hostAndAnn, join } from '../support/guests';
import { newHome, putFile } from '../support/homes';

afterEach(closeGames);

const LONG = { track: { length: 200 } };

test('a reload costs no move, and the seat is back with the first frame', async () => {
  const { game, ann, match } = await hostAndAnn(LONG);
  await game.press('j');
  await (await ann.drop()).wait(ROOM_LIMITS.graceMs - 1000);
  const back = await ann.comeBack();
  expect([back.title, match.history.length]).toEqual(['Your turn! - Ann - Flight chess', 1]);
  await back.press('j');
  expect([match.history.length, match.assisted]).toEqual([2, false]);
});

test('a computer plays for whoever stays away, until they are back', async () => {
  const { game, ann, match } = await hostAndAnn(LONG);
  await game.press('j');
  await (await ann.drop()).wait(ROOM_LIMITS.graceMs);
  expect((await game.settled()).hintLine).toContain('Ann is away');
  await ann.wait(WAIT_SECONDS * 1000);
  await game.press('j');
  expect(match.history).toHaveLength(4);
  game.clock.advance(10 * ROOM_LIMITS.forgetMs);
  const back = await ann.comeBack();
  expect(back.text).toContain('A computer looked after your seat');
  expect((await back.wait(6000)).text).not.toContain('looked after');
  await game.press('j');
  expect((await back.wait(3000)).hintLine).toContain('J roll');
  expect(match.history).toHaveLength(5);
});

test('nobody else gets the seat by its name or by a wrong token, unless the host gives it', async () => {
  const { game, ann, room } = await hostAndAnn(LONG);
  await ann.drop();
  const other = await new Guest(game, { token: 'aaaaaaaaaaaa' }).settled();
  expect((await other.answer('ann')).text).toContain('Ann is away, and has a place');
  await other.answer('Ann 2');
  const holder = () => room.sitting!.holders[1]!.name;
  expect(holder()).toBe('Ann');
  await game.press(KEY.esc, '5');
  await game.clickOn('Ann 2  ');
  await game.clickOn("Give them Ann's seat");
  expect(holder()).toBe('Ann 2');
  expect((await ann.comeBack()).hintLine).toContain('watching');
  expect(holder()).toBe('Ann 2');
});

test('a second window takes over from the first', async () => {
  const { ann, room } = await hostAndAnn(LONG);
  const second = await ann.comeBack();
  expect(ann.farewell!.reason).toBe('replaced');
  expect(second.hintLine).toContain("Host's turn");
  expect(room.attendance.away).toEqual([]);
});

test('whoever leaves gives their seat to a computer for good', async () => {
  const { game, ann, match } = await hostAndAnn(LONG);
  await ann.press(KEY.esc);
  await (await ann.click('Leave the room')).click('Leave the room');
  expect(ann.farewell!.reason).toBe('left');
  await game.press('j');
  expect(match.history).toHaveLength(2);
});

test('an ssh guest is given the line that leads back to their seat', async () => {
  const game = await host(LONG, { doors: { ssh: 2222 } });
  const bob = await join(game, 'Bob');
  const line = new RegExp(`ssh -p 2222 ${game.reception!.code}-(\\w+)@192.168.1.20`);
  const [, token] = line.exec(bob.text)!;
  await game.press('1');
  await bob.press('\x03');
  expect(bob.farewell!.words).toMatch(line);
  expect(game.ended).toBeUndefined();
  expect((await new Guest(game, { token }).settled()).title).toContain('Bob');
});

describe('after a kill', () => {
  async function killed() {
    const { game, ann, match } = await hostAndAnn(LONG, { turnSeconds: 60 });
    await game.press('j');
    await game.storage.flush();
    const home = newHome();
    cpSync(game.home, home, { recursive: true });
    const [name] = readdirSync(joinPath(home, 'hosted'));
    return { code: game.reception!.code, ann, match, home, file: joinPath(home, 'hosted', name) };
  }

  async function toContinue(home: string) {
    const game = await openMenu({ home });
    await game.clickOn('Continue');
    return game.text.includes('A game with guests') ? game : game.press('j');
  }

  test('the host continues, and the guests rejoin through the same link', async () => {
    const { code, ann, match, home } = await killed();
    const game = await toContinue(home);
    expect(game.hosting).toBeUndefined();
    await game.clickOn('Open the room again');
    expect(game.reception!.code).toBe(code);
    expect(game.text).toMatch(/Ann +away/);
    const back = await ann.comeBack(game);
    await game.clickOn('Go on with the game');
    await (await back.settled()).press('j');
    const { sitting, arranged } = game.hosting!.room;
    expect(sitting!.match.history).toHaveLength(2);
    expect(sitting!.match.history[0].action).toEqual(match.history[0].action);
    expect(arranged.rules.turnSeconds).toBe(60);
  });

  test('a guest who is not back yet is waited for', async () => {
    const game = await toContinue((await killed()).home);
    await game.clickOn('Open the room again');
    await game.clickOn('Go on with the game');
    await game.wait((WAIT_SECONDS - 1) * 1000);
    expect(game.hintLine).toContain('Waiting for Ann');
    expect(game.hosting!.room.sitting!.match.history).toHaveLength(1);
  });

  test('neither file holds a token, and the save holds no code', async () => {
    const { code, ann, home, file } = await killed();
    const [save] = readdirSync(joinPath(home, 'saves'));
    const record = readFileSync(joinPath(home, 'saves', save), 'utf8');
    expect(record).not.toContain(code);
    expect(record + readFileSync(file, 'utf8')).not.toContain(ann.ownToken);
  });

  test("no other user can look into the folder that holds the room's code", async () => {
    const { game } = await hostAndAnn(LONG);
    expect(statSync(joinPath(game.home, 'hosted')).mode & 0o777).toBe(0o700);
  });

  test("a game that is over leaves no file with the room's code", async () => {
    const { game, ann, match } = await hostAndAnn({ track: { length: 7 } });
    const kept = () => game.storage.flush().then(() => readdirSync(joinPath(game.home, 'hosted')));
    expect(await kept()).toHaveLength(1);
    while (!match.over) await [game, ann][match.state.turn].press('j');
    expect(await kept()).toEqual([]);
  });

  test('the game can be finished at one keyboard', async () => {
    const game = await toContinue((await killed()).home);
    await game.clickOn('Play every seat');
    expect([game.hintLine, game.hosting]).toEqual([
      expect.stringContaining("Ann's turn"),
      undefined,
    ]);
  });

  test('a damaged file of the room costs the way back, and not the game', async () => {
    const { home, file } = await killed();
    putFile(file, '{ "format": 1, "code": ');
    const game = await toContinue(home);
    expect(game.text).toContain('damaged');
    expect(game.hintLine).toContain("Ann's turn");
  });

  test('a hosted game of format 1 opens whole', async () => {
    const home = newHome();
    cpSync(joinPath(__dirname, '../fixtures/hosted-1'), home, { recursive: true });
    const game = await (await toContinue(home)).clickOn('Open the room again');
    const { room, hall } = game.hosting!;
    expect(hall.parts.code).toBe('k7mq2xw9hb4t');
    expect(room.arranged.rules).toEqual({
      pace: 'fast',
      turnSeconds: 30,
      help: true,
      minutes: 0,
      answerSeconds: 0,
      teams: 0,
    });
    expect(room.sitting!.seatOf(hall.find('r5ce8nv3ga6z')!)).toBe(1);
    expect(room.people.map(({ name }) => name)).toEqual(['Mum', '小明']);
  });
});
