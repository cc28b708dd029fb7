import type { Locator } from 'playwright-core';
import { range } from '../../src/core/lists';
import { startRace } from '../../src/match/start-match';
import { pieceSpot, planFor } from '../../src/picture/race/plan';
import { messagesFor } from '../../src/text/messages';
import { seatingOf } from '../../src/view/race/cast';
import { race } from '../support/boards';
import { describeInBrowser, type Tab } from '../support/browser';
import { BOTH, cardMatch } from '../support/card-games';
import { eventually } from '../support/page-client';
import { withHouses } from './house';
import { atChoice, beforeTheEnd, pieceOnLanding, seatsOf } from './positions';

const SEATS = seatsOf('Ann', 'Bob');
const SPRINT = { track: { length: 12 } };

async function middleOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Wherever it lands, and whether or not that looks ready. */
const tapAt = ({ page }: Tab, { x, y }: { x: number; y: number }) => page.touchscreen.tap(x, y);

/** The page's time then passes only as a test lets it. */
async function stopClock({ page }: Tab) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
}

describeInBrowser('the page under a finger', () => {
  const house = withHouses();
  const annAndBob = async () =>
    [await house().enter('Ann'), await house().companion('Bob')] as const;

  test('a tap on the board only selects, and a piece wins over a landing cell', async () => {
    const [ann] = await annAndBob();
    const match = house().seat(pieceOnLanding(SEATS));
    await ann.button('Move plane 1').waitFor();
    const [seating, box] = [
      seatingOf(match, messagesFor('en')),
      (await ann.page.locator('.board').boundingBox())!,
    ];
    const plan = planFor(seating.board, box);
    const unit = Math.min(box.width / plan.width, box.height / plan.height);
    const tapStep = (step: number) => {
      const { x, y } = pieceSpot(plan, seating, 0, step);
      return tapAt(ann, {
        x: box.x + box.width / 2 + (x - plan.width / 2) * unit,
        y: box.y + box.height / 2 + (y - plan.height / 2) * unit,
      });
    };
    for (const [step, plane] of [
      [2, 1],
      [2, 1],
      [5, 2],
      [5, 2],
      [2, 1],
      [8, 2],
    ]) {
      await tapStep(step);
      await ann.button(`Move plane ${plane}`).waitFor();
    }
    expect(match.state.steps).toEqual([2, 5, 1, 1]);
    await ann.press('Move plane 2');
    await eventually(() => match.state.steps[1] !== 5);
    expect(match.state.steps).toEqual([2, 8, 1, 1]);
  });

  test('a second tap removes nobody, and removing asks first, away from the finger', async () => {
    const [ann] = await annAndBob();
    await ann.press('Guests and door');
    await ann.button('Bob').tap({ trial: true });
    await stopClock(ann);
    await ann.press('Bob');
    await ann.button('Remove').waitFor();
    await ann.page.clock.runFor(180);
    await tapAt(ann, await middleOf(ann.button('Remove')));
    expect(await ann.text()).not.toContain('Remove Bob from the room?');
    await ann.page.clock.runFor(400);
    const first = await middleOf(ann.button('Remove'));
    await tapAt(ann, first);
    await ann.waitForText('Remove Bob from the room?');
    expect(Math.abs((await middleOf(ann.button('Remove'))).y - first.y)).toBeGreaterThan(300);
    expect(house().room.people).toHaveLength(2);
    await ann.page.clock.resume();
    await ann.press('Remove');
    await eventually(() => house().room.people.length === 1);
    await ann.page.getByRole('dialog', { name: 'Guests and door' }).waitFor();
  });

  test('a second tap does not roll, and however many follow, the button is ready in time', async () => {
    const [ann] = await annAndBob();
    house().setRules({ pace: 'instant' });
    const match = house().seat(
      startRace(race({ track: { length: 99 } }), 'solo', seatsOf('Ann'), 'solo'),
    );
    await ann.button('Roll').tap({ trial: true });
    await stopClock(ann);
    const spot = await middleOf(ann.button('Roll'));
    await tapAt(ann, spot);
    await ann.page.locator('.log li').waitFor();
    const looksReady = [];
    while (match.history.length === 1 && looksReady.length < 15) {
      await ann.page.clock.runFor(180);
      looksReady.push(await ann.button('Roll').isEnabled());
      await tapAt(ann, spot);
      if (looksReady.at(-1)) await eventually(() => match.history.length === 2);
    }
    expect(looksReady).toEqual([false, false, true]);
  });

  test('a late tap starts no game, and each keeps the result and can get it back', async () => {
    const [ann, bob] = [await house().enter('Ann'), await house().enter('Bob')];
    const match = house().seat(beforeTheEnd(SPRINT, SEATS));
    await ann.press('Roll');
    const roll = await middleOf(ann.page.locator('.bar'));
    await ann.button('Play again').tap({ trial: true });
    await tapAt(ann, roll);
    await ann.press('Watch the replay');
    await ann.button('Back to the result').waitFor();
    await ann.page.evaluate('history.back()');
    await ann.button('Play again').waitFor();
    expect(house().room.sitting!.match).toBe(match);
    await ann.press('Play again');
    await bob.waitForText('The next game has begun');
    await ann.press('Roll');
    await bob.page.getByRole('alert').getByText('Your turn').waitFor();
    expect(await bob.page.title()).toContain('Your turn');
    await bob.waitForText('1st · Ann');
    await bob.press('On to the next game');
    await bob.press('Menu');
    await bob.press('Result of the last game');
    await bob.waitForText('1st · Ann');
  });

  test('an answer is picked and then handed in, and the others see which was wrong', async () => {
    const [ann, bob] = [await house().enter('Ann'), await house().enter('Bob')];
    const match = house().seat(cardMatch(BOTH));
    await ann.press('Roll');
    await ann.press(ann.page.getByRole('radio', { name: 'A turtle' }));
    await ann.press(ann.page.getByRole('radio', { name: 'A hen' }));
    await bob.waitForText('Which lays eggs?');
    expect([match.history.length, await bob.page.getByRole('radio').count()]).toEqual([1, 4]);
    await ann.press('Confirm');
    expect(await bob.page.locator('.answer.wrong').innerText()).toMatch(/A hen\s+Ann/);
    expect(await bob.page.locator('.answer.right').innerText()).toContain('A and B');
    await bob.press('Continue');
    await bob.button('Roll').waitFor();
  });

  test('the board can be pinched and dragged, and no choice moves it', async () => {
    const [ann] = await annAndBob();
    const match = house().seat(atChoice(SEATS, 3));
    const board = ann.page.locator('.board');
    await ann.button('Move plane').waitFor();
    const picture = async () => (
      await ann.settled(),
      board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
    );
    const [box, whole, { x, y }] = [
      await board.boundingBox(),
      await picture(),
      await middleOf(board),
    ];
    await ann.stroke(
      ...range(5).map((at) => [-1, 1].map((side) => ({ x: x + side * (30 + at * 20), y }))),
    );
    const enlarged = await picture();
    await ann.stroke(...range(4).map((at) => [{ x: x + at * 30, y }]));
    expect(new Set([whole, enlarged, await picture()]).size).toBe(3);
    await ann.press('Show the whole board');
    await ann.button('Show the whole board').waitFor({ state: 'detached' });
    expect((await picture()) === whole).toBe(true);
    const played = match.history.length;
    await ann.press('Move plane');
    await ann.page.locator('.log').waitFor();
    expect([await board.boundingBox(), match.history.length]).toEqual([box, played + 1]);
  });

  test('a duel is steered by the pad and by swipes, and tells whose snake is whose and who paused', async () => {
    const [ann, bob] = [await house().enter('Ann'), await house().enter('Bob')];
    await ann.press('Board');
    await ann.press('Snake duel');
    await ann.press('Open field');
    await bob.waitForText('Snake: Open field');
    await bob.press('Help');
    await bob.waitForText('Steer with the four arrows');
    expect(await bob.text()).not.toMatch(/\bW\b|\([A-Z]\)/);
    await ann.press('Start');
    await ann.press('Pause');
    await bob.waitForText('Paused until Ann goes on');
    expect(await bob.page.getByRole('dialog').count()).toBe(0);
    await ann.press('Continue');
    const { match } = house().room.sitting!;
    if (match.kind !== 'snake') throw new Error('No duel has begun.');
    const { x, y } = await middleOf(bob.page.locator('.board'));
    await bob.stroke([{ x, y }], [{ x, y: y - 40 }]);
    await ann.press('Down');
    await eventually(() => match.state.steps > 0);
    expect(match.stateAt(1).snakes.map(({ heading }) => heading)).toEqual(['down', 'up']);
    await bob.waitForText('You are blue');
  });

  test('a duel is played to its end, and tapping on at the pad leaves its result', async () => {
    const ann = await house().enter('Ann');
    await ann.press('Board');
    await ann.press('Snake duel');
    await ann.press('Open field');
    await ann.press('House rules');
    await ann.choose('Rounds to win', '1');
    await ann.press('Close');
    await ann.press('Start');
    const pad = await Promise.all(
      ['Up', 'Down', 'Left', 'Right'].map((way) => middleOf(ann.button(way))),
    );
    const { match } = house().room.sitting!;
    await ann.press('Left');
    await stopClock(ann);
    await house().skipToTheEnd();
    await ann.button('Play again').waitFor();
    for (const spot of [...pad, ...pad]) {
      await ann.page.clock.runFor(300);
      await tapAt(ann, spot);
    }
    await ann.page.clock.resume();
    await ann.press('Watch the replay');
    await ann.button('Back to the result').waitFor();
    expect([match.over, house().room.sitting!.match]).toEqual([true, match]);
  });

  test('the chat shows what was typed, keeps a line that is refused, and Back closes it', async () => {
    const [ann, bob] = await annAndBob();
    const line = '👨‍👩‍👧 👍🏽 ❤️ <b>hi</b>';
    await ann.press('Chat');
    await ann.answer(line);
    expect(await ann.page.locator('.said').innerText()).toBe(`Ann ${line}`);
    await ann.answer('long '.repeat(80));
    await ann.waitForText('That is too long');
    expect(await ann.page.getByRole('textbox').inputValue()).toBe('long '.repeat(80));
    await ann.page.evaluate('history.back()');
    await ann.page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(ann.page.url()).toBe(house().url);
    await bob.act({ type: 'say', value: 'Hello' });
    await ann.waitForText('Hello');
    await ann.press('Chat, 1 unread');
    expect(await ann.page.getByRole('textbox').inputValue()).toBe('long '.repeat(80));
  });

  test('the invitation is copied and shared, and boards have previews', async () => {
    const share = 'navigator.share = async (what) => { window.shared = what.url; }';
    const ann = await house().enter('Ann', 'phone', {
      permissions: ['clipboard-read'],
      prepare: (page) => page.addInitScript(share),
    });
    await ann.press('Invite a friend');
    await ann.press('Copy');
    await ann.press('Share');
    expect(
      await ann.page.evaluate('Promise.all([navigator.clipboard.readText(), shared])'),
    ).toEqual([house().url, house().url]);
    await ann.press('Close');
    await ann.press('Board');
    await ann.button('Ludo').locator('canvas').waitFor();
    await ann.settled();
    const pictures = await ann.page
      .locator('.boards canvas')
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
    expect(new Set(pictures).size).toBe(await ann.page.locator('.boards button').count());
  });

  test('a wide board is turned upright, a long one can be seen whole, and adjourning asks first', async () => {
    const [ann] = await annAndBob();
    house().seat(startRace(race('classic'), 'classic', SEATS, 'wide'));
    await ann.button('Roll').waitFor();
    await ann.settled();
    const { width, height } = (await ann.page.locator('.board').boundingBox())!;
    expect([height > 1.3 * width, await ann.button('Show the whole').count()]).toEqual([true, 0]);
    house().seat(startRace(race({ track: { length: 500 } }), 'long', SEATS, 'long'));
    await ann.press('Show the whole board');
    await ann.button('Follow the pieces').waitFor();
    await ann.press('Menu');
    await ann.press('Take everybody to the lobby');
    await ann.waitForText('Pause the game for everybody?');
    expect(house().room.sitting!.keeper).toBeDefined();
  });

  test('house rules are picked from lists or typed', async () => {
    const ann = await house().enter('Ann');
    await ann.press('House rules');
    await ann.choose('Turn timer', '30 seconds');
    await ann.choose('Take off on', 'Type your own…');
    await ann.answer('9');
    await ann.page.getByRole('alert').getByText('Rolls from 1 to 6').waitFor();
    await ann.answer('1 6');
    await ann.waitForText('1 6');
    const { rules, board } = house().room.arranged;
    expect([rules.turnSeconds, board.options.houseRules]).toEqual([30, { launchOn: [1, 6] }]);
  });
});
