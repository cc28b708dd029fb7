import { WebSocket, type ClientOptions } from 'ws';
import type { FromPage, Hello, Talk, ToPage } from '../../src/net/protocol';
import type { Controls } from '../../src/ui/shell/controls';
import { Emulator } from './emulator';

export interface PageOptions extends Partial<Omit<Hello, 'type'>> {
  /** Whether to keep a screen that can be read. It answers the game's questions, as xterm does. */
  emulate?: boolean;
  /** Without a hello, nothing is sent unasked. */
  greets?: boolean;
  answersBeats?: boolean;
  socket?: ClientOptions;
}

/** Looks again and again, since what is awaited comes over a real socket. */
export async function eventually(holds: () => unknown, what = () => '', patienceMs = 20_000) {
  for (const deadline = Date.now() + patienceMs; !(await holds());) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${holds}\n${what()}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

/** What the guests' page does on its WebSocket, without a browser. */
export class PageClient {
  readonly socket: WebSocket;
  readonly screen: Emulator | undefined;
  /** Rejects if the door refuses, with the HTTP status in the message. */
  readonly opened: Promise<void>;
  /** With the WebSocket's closing code. */
  readonly closed: Promise<number>;
  token: string | undefined;
  controls: Controls | undefined;
  serial = 0;
  talk: Talk | undefined;
  look: Extract<ToPage, { type: 'look' }> | undefined;
  bye: Extract<ToPage, { type: 'bye' }> | undefined;
  beats = 0;
  /** Of the screen, and of all else but beats. */
  screenBytes = 0;
  noteBytes = 0;
  onScreen: ((bytes: Buffer) => void) | undefined;
  onNote: ((note: ToPage) => void) | undefined;

  /** Settles once the guest has been welcomed or turned away. */
  static async join(url: string, options: PageOptions = {}) {
    const page = new PageClient(url, options);
    await page.opened;
    await new Promise((resolve) => page.socket.once('message', resolve).once('close', resolve));
    return page;
  }

  constructor(
    url: string,
    private readonly options: PageOptions = {},
  ) {
    const { columns = 80, rows = 24, language = 'en-US', touch = false, token } = options;
    this.socket = new WebSocket(url, { origin: new URL(url).origin, ...options.socket });
    this.screen = options.emulate ? new Emulator(columns, rows) : undefined;
    this.screen?.xterm.onData((answer) => this.type(answer));
    this.opened = new Promise((resolve, reject) =>
      this.socket.on('error', reject).on('open', () => {
        if (options.greets ?? true)
          this.send({ type: 'hello', token, columns, rows, language, touch });
        resolve();
      }),
    );
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('message', (data: Buffer, isBinary) =>
      isBinary ? this.show(data) : this.note(data),
    );
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send(message: FromPage) {
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  type(data: string) {
    this.send({ type: 'keys', data });
  }

  press({ id }: { id: number }) {
    this.send({ type: 'press', serial: this.serial, id });
  }

  answer(text: string) {
    this.send({ type: 'answer', text });
  }

  say(text: string) {
    this.send({ type: 'say', text });
  }

  resize(columns: number, rows: number) {
    this.screen?.xterm.resize(columns, rows);
    this.send({ type: 'size', columns, rows });
  }

  /** A text needs `emulate`. */
  until(wanted: string | (() => unknown), patienceMs?: number) {
    const text = () => this.screen?.text ?? '';
    const holds = typeof wanted === 'string' ? () => text().includes(wanted) : wanted;
    return eventually(holds, () => `${wanted}\n${text()}`, patienceMs);
  }

  /** Stops reading, as a frozen tab does. It hears no beats either, but can still send. */
  stall() {
    this.socket.pause();
  }

  resume() {
    this.socket.resume();
  }

  leave() {
    this.socket.close();
    return this.closed;
  }

  /** Without a word, as when the network goes. */
  drop() {
    this.socket.terminate();
    return this.closed;
  }

  private show(bytes: Buffer) {
    this.screenBytes += bytes.length;
    this.screen?.xterm.write(bytes);
    this.onScreen?.(bytes);
  }

  private note(data: Buffer) {
    const note = JSON.parse(data.toString()) as ToPage;
    if (note.type === 'beat') {
      this.beats++;
      if (this.options.answersBeats ?? true) this.send(note);
    } else this.noteBytes += data.length;
    if (note.type === 'welcome') this.token = note.token;
    if (note.type === 'controls') ({ controls: this.controls, serial: this.serial } = note);
    if (note.type === 'talk') this.talk = note.talk;
    if (note.type === 'look') this.look = note;
    if (note.type === 'bye') this.bye = note;
    this.onNote?.(note);
  }
}
