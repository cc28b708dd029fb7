import type { FromPage, Hello, PageNote, ToPage } from '../net/protocol';
import type { Farewell } from '../room/farewell';

export type Standing =
  | { readonly is: 'connected' }
  /** `tries` have failed in a row. */
  | { readonly is: 'connecting' | 'reconnecting'; readonly tries: number }
  | { readonly is: 'ended'; readonly reason: Farewell; readonly words: string };

export interface ConnectionListener {
  hello(): Hello;
  onScreen(bytes: Uint8Array): void;
  onNote(note: PageNote): void;
  /** `connected` comes before the first bytes of each connection. */
  onStanding(standing: Standing): void;
}

const SILENCE_MS = 15_000;
/** A socket that is opened while the network is away can hang for minutes. */
const OPENING_MS = 4000;
const RETRY_MS = [100, 400, 800, 1500, 2500];
const MAY_RETURN: readonly Farewell[] = ['hostLeft', 'stopped'];
const HOST_LEFT_RETRY_MS = 5000;
/** After so long out of sight, a phone's socket may look open and lead nowhere. */
const DOUBT_MS = 6000;

/** Keeps a WebSocket to the host open, until the host ends it with a reason. */
export class Connection {
  private socket: WebSocket | undefined;
  private standing: Standing = { is: 'connecting', tries: 0 };
  private timer: number | undefined;
  private heardAt = 0;

  constructor(
    private readonly listener: ConnectionListener,
    /** Off on a phone, where a forgotten tab would take the seat from the one in use. */
    private readonly retriesUnseen: boolean,
  ) {
    document.addEventListener('visibilitychange', () => this.wake());
    addEventListener('online', () => this.wake());
    addEventListener('pageshow', ({ persisted }) => persisted && this.wake());
  }

  /** Connects now, also after a farewell. */
  open(): void {
    const { standing } = this;
    this.stand(standing.is === 'ended' ? { is: 'connecting', tries: 0 } : standing);
    this.dial();
  }

  /** What cannot be sent now is dropped: later it would mean something else. */
  send(message: FromPage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private dial(): void {
    this.hangUp();
    const { origin, pathname, search } = location;
    const socket = (this.socket = new WebSocket(origin.replace(/^http/, 'ws') + pathname + search));
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.send(this.listener.hello());
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => this.receive(data);
    socket.onclose = () => this.lose();
    this.after(OPENING_MS, () => this.lose());
  }

  private receive(data: string | ArrayBuffer): void {
    this.heardAt = Date.now();
    this.after(SILENCE_MS, () => this.lose());
    const message = typeof data === 'string' ? (JSON.parse(data) as ToPage) : new Uint8Array(data);
    if ('type' in message && message.type === 'bye') {
      this.stand({ is: 'ended', reason: message.reason, words: message.words });
      return this.lose();
    }
    if (this.standing.is !== 'connected') this.stand({ is: 'connected' });
    if (!('type' in message)) this.listener.onScreen(message);
    else if (message.type === 'beat') this.send(message);
    else this.listener.onNote(message);
  }

  private lose(): void {
    const { standing } = this;
    this.hangUp();
    if (standing.is === 'ended') return this.retryIn(HOST_LEFT_RETRY_MS);
    const next =
      standing.is === 'connected'
        ? ({ is: 'reconnecting', tries: 0 } as const)
        : { ...standing, tries: standing.tries + 1 };
    this.stand(next);
    this.retryIn(RETRY_MS[Math.min(next.tries, RETRY_MS.length - 1)]);
  }

  private get isOver(): boolean {
    return this.standing.is === 'ended' && !MAY_RETURN.includes(this.standing.reason);
  }

  private retryIn(delay: number): void {
    if (!this.isOver)
      this.after(delay, () => (this.retriesUnseen || !document.hidden) && this.dial());
  }

  private wake(): void {
    if (document.hidden || this.isOver) return;
    const isAlive =
      this.socket?.readyState === WebSocket.OPEN && Date.now() - this.heardAt < DOUBT_MS;
    if (isAlive) return;
    if (this.standing.is === 'connected') this.stand({ is: 'reconnecting', tries: 0 });
    this.dial();
  }

  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private after(delay: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, delay);
  }

  private stand(standing: Standing): void {
    this.standing = standing;
    this.listener.onStanding(standing);
  }
}
