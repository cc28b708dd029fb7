import type { WebSocket } from 'ws';
import type { Farewell } from '../room/farewell';
import type { Caller } from './caller';
import type { Guard } from './guard';
import { GuardedLink, type Wire } from './guarded-link';
import { pageEnvironment, readMessage } from './page-messages';
import type { FromPage, Hello, ToPage } from './protocol';

const CLOSE = { normal: 1000, refused: 1008 };

/** Calls back with whether the guest may come in, at once or later. */
export type HelloCheck = (hello: Hello, then: (mayEnter: boolean) => void) => void;

/** A page's WebSocket: its hello, and then its messages on their way to a link. */
export class PageLink implements Wire {
  private link: GuardedLink | undefined;
  private state: 'new' | 'greeted' | 'ended' = 'new';

  constructor(
    private readonly guard: Guard,
    private readonly caller: Caller,
    private readonly socket: WebSocket,
    private readonly check: HelloCheck,
  ) {}

  listen(): void {
    const { socket, caller } = this;
    socket.on('error', ({ code }: NodeJS.ErrnoException) => {
      if (this.link && code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') this.link.flood();
      else this.refuseMessage();
    });
    socket.on('message', (data: Buffer, isBinary) => {
      if (this.state !== 'ended') this.receive(isBinary ? undefined : readMessage(data.toString()));
    });
    socket.on('ping', () => this.link?.accepts());
    caller.meterTraffic();
  }

  get unsentBytes(): number {
    return this.socket.bufferedAmount;
  }

  write(text: string): void {
    this.socket.send(Buffer.from(text), this.link?.checkDrain);
  }

  tell(message: ToPage): void {
    this.socket.send(JSON.stringify(message), this.link?.checkDrain);
  }

  stopReading(): void {
    this.socket.pause();
  }

  hangUp(reason: Farewell, words: string): void {
    this.tell({ type: 'bye', reason, words });
    this.end(CLOSE.normal);
  }

  private receive(message: FromPage | undefined): void {
    if (!message || (message.type === 'hello') !== (this.state === 'new'))
      return this.refuseMessage();
    const { link } = this;
    if (message.type === 'hello') this.greet(message);
    else if (message.type === 'beat') link?.accepts();
    else if (message.type === 'keys') link?.receiveBytes(Buffer.from(message.data));
    else if (message.type === 'size')
      link?.receiveSize({ width: message.columns, height: message.rows });
    else link?.receiveRequest(message);
  }

  private greet(hello: Hello): void {
    const { token, touch, columns: width, rows: height } = hello;
    this.state = 'greeted';
    this.check(hello, (mayEnter) => {
      if (!mayEnter || this.state === 'ended') return this.end(CLOSE.refused);
      const arrival = {
        token,
        touch,
        size: { width, height },
        env: pageEnvironment(hello.language),
      };
      this.link = new GuardedLink(this.guard, this.caller, this, arrival);
      this.link.enter();
    });
  }

  private refuseMessage(): void {
    this.guard.report('refused', this.caller, 'bad message');
    this.end(CLOSE.refused);
  }

  private end(code: number): void {
    this.state = 'ended';
    this.socket.close(code);
    this.caller.dismiss();
  }
}
