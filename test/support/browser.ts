import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  chromium,
  type Browser,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';

/** The shell has the same engine without the windows, and does a third to a half less work. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

const executablePath = PROGRAMS.flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
).find((path) => existsSync(path));

export const hasBrowser = executablePath !== undefined;

/** Left alone, Chromium calls its maker at every start. */
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const PATIENCE_MS = 20_000;

const handheld = (width: number, height: number, deviceScaleFactor: number) => ({
  viewport: { width, height },
  deviceScaleFactor,
  hasTouch: true,
  isMobile: true,
});

export const DEVICES = {
  phone: handheld(390, 844, 2),
  smallPhone: handheld(360, 640, 2),
  laptop: { viewport: { width: 1280, height: 720 } },
} satisfies Record<string, BrowserContextOptions>;

/** `describe`, unless the machine has no Chromium: then it says what it skips. */
export function describeInBrowser(name: string, tests: () => void) {
  if (!executablePath) process.stderr.write(`Skipped "${name}": there is no chromium on PATH.\n`);
  (executablePath ? describe : describe.skip)(name, tests);
}

export const launchBrowser = () => chromium.launch({ executablePath, args: FLAGS });

/** The game's page in a tab. */
export class Tab {
  /** Every address that it has asked for, WebSockets included. */
  readonly requests: string[] = [];
  /** Its exceptions, and whatever its content security policy has refused. */
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly touch: boolean,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('request', (request) => this.requests.push(request.url()));
    page.on('websocket', (socket) => this.requests.push(socket.url()));
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) this.errors.push(line.text());
    });
  }

  /** All that can be read, without what lies under a sheet. */
  text() {
    return this.page.locator('#app').innerText();
  }

  async waitForText(text: string | RegExp) {
    const shown = this.page
      .locator('main, [role=dialog], .toasts')
      .getByText(text)
      .filter({ visible: true });
    try {
      await shown.first().waitFor();
    } catch (cause) {
      throw new Error(`${text} is not on the screen:\n${await this.text()}`, { cause });
    }
  }

  /** The first button in reach with this in its name. */
  button(name: string | RegExp) {
    return this.page.getByRole('button', { name }).first();
  }

  /** With a finger or the mouse, as the device has it, once it looks ready. */
  async press(target: string | RegExp | Locator) {
    const control =
      typeof target === 'string' || target instanceof RegExp ? this.button(target) : target;
    try {
      await (this.touch ? control.tap() : control.click());
    } catch (cause) {
      throw new Error(`${target} cannot be pressed on:\n${await this.text()}`, { cause });
    }
  }

  /** Picks from the list of a setting. */
  choose(setting: string, label: string) {
    return this.page.getByRole('combobox', { name: setting }).selectOption({ label });
  }

  /** Fills in the field that is on the screen, such as the name. */
  async answer(text: string) {
    await this.page.getByRole('textbox').fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Fingers come down on the first points, move through the next ones, and lift. */
  async stroke(...steps: { x: number; y: number }[][]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const [at, touchPoints] of steps.entries())
      await devTools.send('Input.dispatchTouchEvent', {
        type: at === 0 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await devTools.detach();
  }

  /** Until nothing slides any more, and the canvases are painted. */
  async settled() {
    await this.page.evaluate(async () => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** Closes the whole device. */
  close() {
    return this.page.context().close();
  }
}

export interface TabOptions extends BrowserContextOptions {
  /** Runs before the page is loaded, to add routes or scripts. */
  prepare?(page: Page): Promise<unknown>;
}

/** Opens a link on a device of its own, which shares no storage with any other. */
export async function openTab(
  browser: Browser,
  url: string,
  device: keyof typeof DEVICES,
  { prepare, ...options }: TabOptions = {},
) {
  const context = await browser.newContext({ locale: 'en-US', ...DEVICES[device], ...options });
  const tab = new Tab(await context.newPage(), device !== 'laptop');
  await prepare?.(tab.page);
  await tab.page.goto(url);
  return tab;
}
