import type { Browser } from 'playwright-core';
import type { Language } from '../../src/text/common/language';
import { messagesFor } from '../../src/text/messages';
import { QUIET_MS } from '../../src/ui/key-gate';
import { NAMES, TOGETHER_SCENES } from '../gallery/together';
import { THEMES } from '../gallery/looks';
import { Studio } from '../gallery/studio';
import { openTab, type Tab } from '../support/browser';
import { CELL } from '../support/glyph-outlines';
import { render } from '../support/picture';
import { sleep } from '../support/pty';
import { startServer } from '../support/server';

const HOST: [number, number] = [80, 30];
const PHONE = { width: 390, height: 780 };
const LOCALES = { en: 'en-US', zh: 'zh-CN' };
const GAP = 12;
const MOST_TAPS = 300;

/** Both roll and move until one of them has a choice, some turns into the game. */
async function playToChoice(tabs: Tab[]) {
  for (let tap = 0; tap < MOST_TAPS; tap++) {
    const { page } = tabs[tap % tabs.length];
    if (tap > 50 && (await page.locator('.pick').count()) > 1) return;
    if (await page.locator('#main.primary').isVisible())
      await page.locator('#main').tap({ force: true });
    await sleep(QUIET_MS);
  }
  throw new Error('Nobody got a choice');
}

async function phones(browser: Browser, language: Language) {
  const { together, setup } = messagesFor(language);
  const server = await startServer();
  const tabs: Tab[] = [];
  const names = NAMES[language].slice(0, 2);
  for (const name of names) {
    const options = { locale: LOCALES[language], viewport: PHONE };
    const tab = await openTab(browser, server.url, 'phone', options);
    await tab.answer(name);
    await tab.press(tabs.length === 0 ? together.openTable : names[0]);
    tabs.push(tab);
  }
  await tabs[0].waitForText(names[1]);
  await tabs[0].press(setup.start);
  await playToChoice(tabs);
  await tabs[1].page.locator('#chat-button').tap();
  await tabs[1].press(together.emotes.beware);
  await sleep(2500);
  const shots = [];
  for (const { page } of tabs) shots.push(await page.screenshot());
  await server.stop();
  return shots;
}

/** The host's lobby beside two phones. A room's dice cannot be seeded, so each picture differs. */
export async function companyPicture(browser: Browser, language: Language) {
  const studio = new Studio('together', { ...THEMES.dark, language, size: HOST });
  const [, lobby] = await TOGETHER_SCENES['together-lobby'](studio);
  const [left, height] = [HOST[0] * CELL.width, HOST[1] * CELL.height];
  const width = Math.round((height * PHONE.width) / PHONE.height);
  const images = (await phones(browser, language)).map(
    (png, at) =>
      `<image x="${left + GAP + at * (width + GAP)}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString('base64')}"/>`,
  );
  const whole = left + images.length * (width + GAP);
  // At twice the size, so that the phones can be read.
  return render(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * whole}" height="${2 * height}" viewBox="0 0 ${whole} ${height}">${lobby.svg}${images.join('')}</svg>`,
  ).asPng();
}
