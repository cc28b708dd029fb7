import { openRecord } from '../../src/match/open-record';
import type { RaceMatch } from '../../src/match/race-match';
import { KEY } from '../support/emulator';
import { closeGames, play, type GameOptions } from '../support/game';

afterEach(closeGames);

async function start(board: string, seats: string[], options: GameOptions = {}) {
  const game = await play(board, seats, { pace: 'fast', odds: false, ...options });
  return Object.assign(game, { match: game.match as RaceMatch });
}

describe('handing a seat over', () => {
  test('lets the computer finish the game, which then counts as assisted', async () => {
    const game = await start('ladders', ['Ann', 'easy'], { pace: 'instant' });
    await (await game.press('t')).rest();
    expect([game.match.over, game.match.assisted]).toEqual([true, true]);
  });

  test('is taken back with the same key', async () => {
    const game = await (await start('ladders', ['Ann', 'easy'])).press('t');
    expect(game.text).toMatch(/Ann \(auto\)[^]*Ann is on auto.*T take over/);
    await (await game.wait(3000)).press('t');
    await game.rest();
    expect(game.match.history.length).toBeGreaterThan(1);
    expect(game.hintLine).toMatch(/Your turn +J roll/);
  });

  test("among friends means the seat on turn, and leaves the other's to them", async () => {
    const game = await (await (await start('ladders', ['Ann', 'Bob'])).press('t')).rest();
    expect(game.hintLine).toContain("Bob's turn");
    expect((await game.press('t')).text).toMatch(/Ann is back[^]*Play for Bob/);
  });

  test('ends with an undo, which the computer would otherwise redo at once', async () => {
    const game = await (await start('ladders', ['Ann', 'easy'])).press('t');
    await (await (await game.wait(3000)).press('u')).rest();
    expect(game.hintLine).toContain('Your turn');
  });
});

test('"Roll for me" stops only where there is something to decide', async () => {
  const game = await start('aeroplane', ['Ann', 'easy'], { autoRoll: true, pace: 'instant' });
  for (let choice = 0; choice < 5; choice++) {
    await game.rest();
    expect([game.match.state.turn, game.match.state.waiting]).toEqual([0, 'piece']);
    expect(game.text).toMatch(/▶1 [^]* 2 /);
    await game.press('j');
  }
  expect(game.match.assisted).toBe(false);
});

describe('conceding', () => {
  test('is asked for first, and J keeps the game', async () => {
    const game = await (await start('ladders', ['Ann', 'easy'])).press('x');
    expect(game.text).toContain('Concede and see the result');
    await game.press('j');
    expect([game.match.over, game.hintLine.includes('Your turn')]).toEqual([false, true]);
  });

  test('puts the leader last if it is they who concede, also in the record', async () => {
    const game = await (await start('ladders', ['Ann', 'Bob', 'Cy'])).press('j', 'j');
    await (await game.press('x', '4')).rest();
    expect(game.text).toMatch(/3rd \S+ +Ann/);
    const opened = openRecord(game.match.toText()) as RaceMatch;
    expect([opened.over, opened.conceded, opened.state.places.at(-1)]).toEqual([true, 0, 0]);
  });

  test('is not offered to somebody who plays alone', async () => {
    const game = await (await start('ladders', ['Ann'])).press(KEY.delete);
    expect(game.text).not.toContain('Concede');
  });
});

test('a party shows no odds until they are asked for, and the setting stays', async () => {
  const game = await start('party', ['Ann', 'Bob'], { odds: true });
  expect(game.text).not.toContain('%');
  expect((await game.press('o')).text).toMatch(/\d+%/);
  await game.press('o');
  expect(game.app.preferences.get('odds')).toBe(true);
});

test('a game that is conceded at once has no turning point', async () => {
  const game = await (await start('aeroplane', ['Ann', 'Bob', 'Cy'])).press(...'jjjj');
  await (await game.rest()).press('x', '4');
  expect((await game.rest()).text).toContain('Ann conceded');
  expect(game.text).not.toContain('Turning point');
});
