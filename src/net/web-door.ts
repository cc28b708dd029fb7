import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { hostname } from 'node:os';
import { WebSocketServer } from 'ws';
import type { DoorOptions } from '../room/doors';
import { newSecret } from '../room/secrets';
import { forwardedAddress, plainAddress, proxiesOf } from './addresses';
import type { Caller } from './caller';
import type { Claim, Guard } from './guard';
import type { Verdict } from './guesses';
import { OwnNames } from './own-names';
import { PageLink, type HelloCheck } from './page-link';
import { NOTICES, ServedPage, type Reply } from './web-replies';

interface Screened {
  readonly caller: Caller;
  readonly claim: Claim;
  readonly hosts: readonly string[];
}

/** The last part of a path. What browsers ask for by themselves, such as favicon.ico, is no code. */
function codeIn(url = ''): string | undefined {
  const last = url.split('?')[0].split('/').filter(Boolean).at(-1);
  return last && !/\.\w+$/.test(last) ? last : undefined;
}

const noticeOf = (verdict: Verdict): Reply => (verdict === 'busy' ? NOTICES.busy : NOTICES.wrong);

/** Serves the page, and its WebSocket, at any path that ends in the code. */
export class WebDoor {
  readonly server: Server = createServer();
  private readonly callers = new WeakMap<Socket, Caller>();
  private readonly sockets: WebSocketServer;
  private readonly names: OwnNames;
  private readonly page: ServedPage;
  private readonly isProxy: (peer: string) => boolean;
  /** A reload cannot show the guest's token, so this tells it from a guess. It is not the code. */
  private readonly cookie = `flight-chess=${newSecret()}`;

  constructor(
    private readonly guard: Guard,
    options: DoorOptions,
    page: string,
  ) {
    this.isProxy = proxiesOf(options);
    this.names = new OwnNames(options, hostname());
    this.page = new ServedPage(page);
    this.sockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      perMessageDeflate: false,
      maxPayload: guard.limits.messageBytes,
    });
    this.server.on('connection', (socket) => {
      const caller = guard.receive('page', socket, this.isProxy);
      if (caller) this.callers.set(socket, caller);
    });
    this.server.on('request', (request, response) =>
      this.serve(request, ({ status, headers, body }) => {
        response.writeHead(status, headers).end(body);
      }),
    );
    this.server.on('upgrade', (request, _, head) => this.upgrade(request, head));
  }

  private serve(request: IncomingMessage, send: (reply: Reply) => void): void {
    const visit = this.screen(request, send);
    if (!visit) return;
    const { guard } = this;
    guard.judge(visit.caller, visit.claim, (verdict) => {
      if (verdict !== 'right') return send(noticeOf(verdict));
      visit.caller.allow(guard.limits.downloadMs);
      const encodings = String(request.headers['accept-encoding']);
      send(this.page.reply(visit.hosts, encodings, this.cookie));
    });
  }

  private upgrade(request: IncomingMessage, head: Buffer): void {
    const { guard } = this;
    const { socket } = request;
    const refuse = ({ status, headers, body }: Reply): void => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join('')}\r\n`);
      socket.end(body, () => socket.destroy());
    };
    const visit = this.screen(request, refuse);
    if (!visit) return;
    const { caller, claim } = visit;
    const open = (check: HelloCheck): void =>
      this.sockets.handleUpgrade(request, socket, head, (opened) =>
        new PageLink(guard, caller, opened, check).listen(),
      );
    if (guard.isSlowed(caller)) {
      // The verdict waits for the hello, whose token may spare the guest the line.
      open(({ token }, then) => {
        const isKnown = claim.isKnown || guard.knows(token);
        guard.judge(caller, { ...claim, isKnown }, (verdict) => then(verdict === 'right'));
      });
    } else {
      guard.judge(caller, claim, (verdict) =>
        verdict === 'right' ? open((_, then) => then(true)) : refuse(noticeOf(verdict)),
      );
    }
  }

  /** Checks all but the code. Returns nothing if it has refused the request. */
  private screen(request: IncomingMessage, refuse: (reply: Reply) => void): Screened | undefined {
    const { guard } = this;
    const { socket, headers, method } = request;
    const caller = this.callers.get(socket);
    // A connection has one request.
    if (!caller) return void socket.destroy();
    this.callers.delete(socket);
    const peer = plainAddress(socket.remoteAddress ?? '');
    const address = forwardedAddress(headers['x-forwarded-for']) ?? peer;
    if (this.isProxy(peer) && !guard.place(caller, address)) return void refuse(NOTICES.busy);
    const hosts = this.names.hostsOf(headers);
    if (hosts.length === 0) {
      guard.report('refused', caller, 'foreign Host or Origin');
      return void refuse(NOTICES.foreign);
    }
    const code = codeIn(request.url);
    if (!code || (method !== 'GET' && method !== 'HEAD')) return void refuse(NOTICES.wrong);
    const isKnown = headers.cookie?.includes(this.cookie) ?? false;
    return { caller, hosts, claim: { code, isKnown } };
  }
}
