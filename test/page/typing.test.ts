import { describeInBrowser } from '../support/browser';
import { KEY } from '../support/emulator';
import { scriptedVisits } from './scripted-host';

const field = { title: 'Your name', initial: '' };

describeInBrowser('typing on the page', () => {
  const visit = scriptedVisits();

  test('a Chinese name is sent when it is composed, and offered again next time', async () => {
    const { host, page } = await visit('phone', { locale: 'zh-CN' });
    await host.offer({ field });
    const input = page.getByRole('textbox');
    await input.tap();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Input.imeSetComposition', {
      text: 'xiaoming',
      selectionStart: 8,
      selectionEnd: 8,
    });
    await page.keyboard.press('Enter');
    await page.keyboard.insertText('小明');
    await page.getByRole('button', { name: '加入' }).tap();
    expect(await host.hears('answer')).toEqual({ type: 'answer', text: '小明' });

    await page.reload();
    await host.hears('hello', 2);
    await host.offer({ field });
    expect(await input.inputValue()).toBe('小明');
  });

  test('a refused answer stays to be mended, and then the keys work without a click', async () => {
    const { host, page } = await visit('laptop');
    await host.offer({ field });
    await page.keyboard.type('Ann\n');
    await host.offer({ field: { ...field, problem: 'Ann is here already.' } });
    expect(await page.getByRole('alert').textContent()).toBe('Ann is here already.');
    await page.keyboard.type('a\n');
    await host.offer({ main: { id: 0, label: 'roll' } });
    for (const key of ['j', 'ArrowUp', 'Enter', 'Space', '?', 'Control+c'])
      await page.keyboard.press(key);
    await host.caughtUp();
    expect(host.all('answer').map(({ text }) => text)).toEqual(['Ann', 'Anna']);
    expect(host.keys).toBe(`j${KEY.up}\r ?`);
    expect(await page.getByRole('button').count()).toBe(0);
  });

  test('a key that an input method has taken counts by its place', async () => {
    const { host, page } = await visit('laptop');
    await page.dispatchEvent('body', 'keydown', { key: 'Process', code: 'KeyJ', keyCode: 229 });
    expect((await host.hears('keys')).data).toBe('j');
  });

  test('on a laptop, / opens the chat, and Enter and Esc give the keys back', async () => {
    const { host, page } = await visit('laptop');
    await host.talk();
    await page.keyboard.type('/hello\nw/');
    await page.keyboard.press('Escape');
    await page.keyboard.press('s');
    await host.caughtUp();
    expect(host.all('say')).toEqual([{ type: 'say', text: 'hello' }]);
    expect(host.keys).toBe('ws');
  });

  test('new lines get a bubble and a badge, and markup stays text', async () => {
    const { host, tab, page } = await visit('phone');
    const old = { id: 1, name: 'Ann', text: 'before you came' };
    await host.talk(old);
    await host.talk(old, { id: 2, name: '<b>Bo</b>', text: '<img src=x>' });
    expect(await page.getByRole('log').textContent()).toBe('<b>Bo</b> <img src=x>');
    await tab.press('Chat, 1 unread');
    expect(await page.getByRole('dialog').textContent()).toContain('<b>Bo</b> <img src=x>');
    expect(await page.locator('b, img, input:focus').count()).toBe(0);
    await tab.press('Ha ha!');
    expect(await host.hears('emote')).toEqual({ type: 'emote', index: 1 });
  });

  test('a line that is too long is kept back', async () => {
    const { host, tab, page } = await visit('phone');
    await host.talk();
    await tab.press('Chat');
    for (const length of [31, 30]) {
      await page.getByRole('textbox').fill('好'.repeat(length));
      await tab.press('Send');
    }
    expect((await host.hears('say')).text).toBe('好'.repeat(30));
  });
});
