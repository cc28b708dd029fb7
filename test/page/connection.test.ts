import type { Page } from 'playwright-core';
import { describeInBrowser } from '../support/browser';
import { scriptedVisits } from './scripted-host';

const withClock = { prepare: (page: Page) => page.clock.install() };
const comeBack = (page: Page) =>
  page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');

describeInBrowser("the page's connection", () => {
  const visit = scriptedVisits();

  test('a reload shows the same token, and another code does not', async () => {
    const { host, page } = await visit('phone');
    await page.reload();
    await host.hears('hello', 2);
    await page.goto(`${host.url}2`);
    await host.hears('hello', 3);
    expect(host.all('hello').map(({ token }) => token)).toEqual([undefined, 'token 1', undefined]);
  });

  test('a drop is shown and mended, also where storage is refused', async () => {
    const refuse =
      'Object.defineProperty(window, "localStorage", { get() { throw new Error("off"); } })';
    const { host, page } = await visit('phone', { prepare: (page) => page.addInitScript(refuse) });
    host.isReachable = false;
    host.socket.terminate();
    await page.getByText('Reconnecting').waitFor();
    host.isReachable = true;
    expect((await host.hears('hello', 2)).token).toBe('token 1');
    await page.getByRole('alert').waitFor({ state: 'hidden' });
  });

  test('a long silence counts as a drop', async () => {
    const { host, page } = await visit('phone', withClock);
    await page.clock.runFor(15_200);
    expect((await host.hears('hello', 2)).token).toBe('token 1');
  });

  test('a phone that is unlocked connects without waiting for a timer', async () => {
    const { host, page } = await visit('phone', withClock);
    await page.clock.pauseAt(Date.now() + 10_000);
    await page.clock.setSystemTime(Date.now() + 60_000);
    await comeBack(page);
    expect((await host.hears('hello', 2)).token).toBe('token 1');
  });

  test('a tab that has been replaced stays away until it is asked', async () => {
    const { host, tab, page } = await visit('phone', withClock);
    host.tell({ type: 'bye', reason: 'replaced', words: 'You are in another window.' });
    await page.getByText('You are in another window.').waitFor();
    await page.clock.runFor(60_000);
    await comeBack(page);
    await tab.button('Play here').waitFor();
    expect(tab.requests.filter((url) => url.startsWith('ws'))).toHaveLength(1);
    await tab.press('Play here');
    expect((await host.hears('hello', 2)).token).toBe('token 1');
  });

  test.each(['hostLeft', 'stopped'] as const)(
    'after %s, it is back with the host',
    async (reason) => {
      const { host, page } = await visit('phone', withClock);
      host.tell({ type: 'bye', reason, words: 'The host has left.' });
      await page.getByText('The host has left.').waitFor();
      await page.clock.runFor(5000);
      expect((await host.hears('hello', 2)).token).toBe('token 1');
      await page.getByRole('alert').waitFor({ state: 'hidden' });
    },
  );
});
