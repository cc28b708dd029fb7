import type { Page } from 'playwright-core';
import { LANGUAGES } from '../../src/text/common/language';
import { messagesFor } from '../../src/text/messages';
import type { Controls } from '../../src/ui/shell/controls';
import { describeInBrowser } from '../support/browser';
import { KEY } from '../support/emulator';
import { scriptedVisits } from './scripted-host';

const options = (count: number, more = {}) =>
  Array.from({ length: count }, (_, id) => ({
    id,
    label: `Option ${id}`,
    key: `${id + 1}`,
    selected: id === 0,
    ...more,
  }));
const main = { id: 20, label: 'roll' };
const back = { id: 21, label: 'back' };
const STATES: Partial<Controls>[] = [
  { main, back },
  { main, optionsAre: 'moves', options: options(4) },
  { optionsAre: 'answers', options: options(6) },
  { back, optionsAre: 'menu', options: options(20, { value: 'on', steps: [30, 31] }) },
  { back, steers: true },
];

const tooSmall = (page: Page) =>
  page
    .locator('button:visible, input:visible')
    .evaluateAll((all) =>
      all
        .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
const focused = (page: Page) => page.evaluate('document.activeElement.tagName');

describeInBrowser('the page on a phone', () => {
  const visit = scriptedVisits();

  test.each([
    ['phone', undefined],
    ['smallPhone', undefined],
    ['phone', { width: 740, height: 360 }],
  ] as const)(
    '%s %j: buttons suit a finger, and never move the screen',
    async (device, viewport) => {
      const { host, page, hello } = await visit(device, viewport && { viewport });
      const screen = await page.locator('canvas').boundingBox();
      await host.talk();
      for (const controls of STATES) {
        await host.offer(controls);
        expect(await tooSmall(page)).toEqual([]);
        expect(await page.locator('canvas').boundingBox()).toEqual(screen);
      }
      expect(hello.touch).toBe(true);
      expect(host.all('size')).toEqual([]);
    },
  );

  test('each button presses its own id', async () => {
    const { host, tab } = await visit('phone');
    await host.offer({
      main,
      optionsAre: 'moves',
      options: options(2),
      more: [{ id: 7, label: 'hint' }],
    });
    for (const name of ['Option 1', 'Roll', 'More', 'Hint']) await tab.press(name);
    await host.offer(STATES[3]);
    for (const name of ['Option 19: previous', 'Option 19: next', 'Back']) await tab.press(name);
    await host.caughtUp();
    const pressed = host.all('press').map(({ serial, id }) => `${serial}:${id}`);
    expect(pressed).toEqual(['1:1', '1:20', '1:7', '2:30', '2:31', '2:21']);
  });

  test.each(LANGUAGES)(
    'in %s, a way back may replace the main button, but not the menu',
    async (locale) => {
      const { host, page } = await visit('phone', { locale });
      const { hints } = messagesFor(locale);
      await host.offer({ back: { id: 0, label: hints.back } });
      expect(await page.locator('#main').isEnabled()).toBe(true);
      await host.offer({ back: { id: 0, label: hints.menu } });
      expect(await page.locator('#main').isEnabled()).toBe(false);
    },
  );

  test('a tap is a mouse report, and focuses nothing', async () => {
    const { host, page, hello } = await visit('phone');
    const cell = (await page.locator('canvas').boundingBox())!.width / hello.columns;
    await page.locator('canvas').tap({ position: { x: 9.5 * cell, y: 4.5 * 2 * cell } });
    await host.caughtUp();
    expect(host.keys).toBe('\x1b[<0;10;5M\x1b[<0;10;5m');
    expect(await focused(page)).toBe('BODY');
  });

  test('swipes and the pad steer, and a swipe otherwise scrolls', async () => {
    const { host, tab } = await visit('phone');
    await host.offer({ steers: true });
    await tab.swipe([100, 300], [150, 300], [200, 305], [200, 240]);
    await tab.press('Left');
    await host.offer({});
    expect(host.keys).toBe(KEY.right + KEY.up + KEY.left);
    await tab.swipe([100, 300], [100, 240]);
    expect((await host.hears('keys', 4)).data).toContain('[<65;');
  });

  test('a rotation resizes the screen, and a soft keyboard does not', async () => {
    const { host, tab, page } = await visit('phone', { prepare: (page) => page.clock.install() });
    await host.offer({ field: { title: 'Your name', initial: '' } });
    expect(await focused(page)).toBe('BODY');
    await page.getByRole('textbox').tap();
    await page.setViewportSize({ width: 390, height: 380 });
    await page.evaluate('dispatchEvent(new Event("resize"))');
    await page.clock.runFor(1000);
    await tab.press('Join');
    await page.setViewportSize({ width: 844, height: 390 });
    expect(await host.hears('size')).toEqual({ type: 'size', columns: 80, rows: 24 });
  });

  test('an open chat shows a turn, as a button back to the game', async () => {
    const { host, tab, page } = await visit('phone');
    await host.talk();
    await tab.press('Chat');
    expect(await page.locator('#chat-call').isVisible()).toBe(false);
    host.tell({ type: 'part', call: 'Your turn' });
    await tab.press('Your turn');
    expect(await page.locator('#chat').isVisible()).toBe(false);
  });

  test('the title and the bell announce a turn', async () => {
    const prepare = (page: Page) =>
      page.addInitScript('navigator.vibrate = () => (window.buzzed = true)');
    const { host, page } = await visit('phone', { prepare });
    await host.offer({ main });
    host.write('\x1b]2;Your turn!\x07\x07');
    await page.waitForFunction('window.buzzed && tray.getAnimations().length > 0');
    expect(await page.title()).toBe('Your turn!');
  });
});
