import type { Browser } from 'playwright-core';
import { describeInBrowser, launchBrowser, openTab, Tab } from '../support/browser';
import { killServers, startServer } from '../support/server';

describeInBrowser('the page as it is served', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => {
    killServers();
    return browser.close();
  });

  test('a phone keeps its place through a reload and a second tab, and asks nobody else', async () => {
    const { url, stop } = await startServer();
    const phone = await openTab(browser, url, 'phone', { locale: 'zh-CN' });
    await phone.answer('小明');
    await phone.press('创建房间');
    await phone.waitForText(/小明 +你，房主/);
    await phone.page.reload();
    await phone.waitForText(/小明 +你，房主/);

    const second = new Tab(await phone.page.context().newPage(), true);
    await second.page.goto(url);
    await second.waitForText(/小明 +你，房主/);
    await phone.press('改在这里玩');
    await second.button('改在这里玩').waitFor();
    await phone.waitForText('房间里有 1 人');

    await stop();
    await phone.page.getByText('服务器已停止').waitFor();
    expect(new Set(phone.requests)).toEqual(new Set([url, url.replace('http', 'ws')]));
    expect(phone.errors).toEqual([]);
  });
});
