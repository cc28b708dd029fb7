import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { WebSocketServer, type WebSocket } from 'ws';
import type { FromPage, Said, ToPage } from '../../src/net/protocol';
import type { Controls } from '../../src/ui/shell/controls';
import {
  launchBrowser,
  openTab,
  type DEVICES,
  type Tab,
  type TabOptions,
} from '../support/browser';

const COLORS = {
  page: '#000000',
  text: '#ffffff',
  dim: '#888888',
  accent: '#ffd43b',
  onAccent: '#000000',
};
const EMOTES = ['👍 Nice one!', '😂 Ha ha!'];

/** Serves the built page, says only what a test tells it to, and keeps what it hears. */
export class ScriptedHost {
  readonly heard: FromPage[] = [];
  socket!: WebSocket;
  isReachable = true;
  serial = 0;
  private readonly server = createServer((_, response) =>
    response.end(readFileSync(join(__dirname, '../../dist/page.html'))),
  );
  private readonly sockets = new WebSocketServer({
    server: this.server,
    verifyClient: () => this.isReachable,
  });

  async open() {
    this.sockets.on('connection', (socket) => {
      this.socket = socket;
      socket.on('message', (data) => this.hear(JSON.parse(String(data))));
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  get url() {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/code`;
  }

  /** All that has been typed. */
  get keys() {
    return this.all('keys')
      .map(({ data }) => data)
      .join('');
  }

  all<Type extends FromPage['type']>(type: Type) {
    return this.heard.filter((each): each is FromPage & { type: Type } => each.type === type);
  }

  tell(message: ToPage) {
    this.socket.send(JSON.stringify(message));
  }

  write(text: string) {
    this.socket.send(Buffer.from(text));
  }

  offer(controls: Partial<Controls>) {
    const none = { options: [], more: [], steers: false };
    this.tell({ type: 'controls', serial: ++this.serial, controls: { ...none, ...controls } });
    return this.caughtUp();
  }

  talk(...lines: Said[]) {
    this.tell({ type: 'talk', talk: { emotes: EMOTES, lines } });
    return this.caughtUp();
  }

  /** Settles when the page has read all that was sent, and all that it sent before is here. */
  async caughtUp() {
    const beats = this.all('beat').length;
    this.tell({ type: 'beat' });
    await this.hears('beat', beats + 1);
  }

  /** Waits for the nth message of a type. */
  async hears<Type extends FromPage['type']>(type: Type, nth = 1) {
    const signal = AbortSignal.timeout(20_000);
    while (this.all(type).length < nth) await once(this.sockets, 'heard', { signal });
    return this.all(type)[nth - 1];
  }

  close() {
    for (const socket of this.sockets.clients) socket.terminate();
    this.server.close().closeAllConnections();
  }

  private hear(message: FromPage) {
    this.heard.push(message);
    if (message.type === 'hello') {
      this.tell({ type: 'welcome', token: message.token ?? `token ${this.all('hello').length}` });
      this.tell({
        type: 'look',
        language: message.language.startsWith('zh') ? 'zh' : 'en',
        colors: COLORS,
      });
    }
    this.sockets.emit('heard');
  }
}

/** Sets up a browser for a block of tests, and gives the way to open a page with a host of its own. */
export function scriptedVisits() {
  let browser: Browser;
  const visits: { host: ScriptedHost; tab: Tab }[] = [];
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const { host, tab } of visits.splice(0)) {
      await tab.close();
      host.close();
      expect(tab.errors).toEqual([]);
    }
  });
  return async (device: keyof typeof DEVICES, options?: TabOptions) => {
    const host = await new ScriptedHost().open();
    const tab = await openTab(browser, host.url, device, options);
    visits.push({ host, tab });
    const hello = await host.hears('hello');
    await host.caughtUp();
    return { host, tab, page: tab.page, hello };
  };
}
