import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';

export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | number>>;
  readonly body: Buffer;
}

const POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

function reply(status: number, body: Buffer, headers: Reply['headers'] = {}): Reply {
  return {
    status,
    body,
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Length': body.length,
      'Content-Security-Policy': POLICY,
      // The address holds the code.
      'Referrer-Policy': 'no-referrer',
      'Cache-Control': 'no-store',
      'X-Content-Type-Options': 'nosniff',
      // The page is one request, and an idle connection would only take up a place.
      Connection: 'close',
      ...headers,
    },
  };
}

/** A stranger's language is not known, so there are both. */
function notice(status: number, english: string, chinese: string): Reply {
  const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Flight chess 飞行棋</title><p lang="en">${english}</p><p lang="zh-CN">${chinese}</p>\n`;
  return reply(status, Buffer.from(html));
}

export const NOTICES = {
  wrong: notice(
    404,
    'There is no game at this address. Ask the host for the link.',
    '这个地址没有游戏。请向房主要链接。',
  ),
  busy: notice(
    429,
    'Too many tries from your network. Wait a moment, then try again.',
    '你所在的网络尝试次数太多，请稍等片刻再试。',
  ),
  foreign: notice(
    403,
    'The game is not served under this name. Behind a proxy or tunnel, the host must give its address with --url.',
    '不能通过这个域名进入游戏。如果使用了代理或隧道，房主需要用 --url 指明它的地址。',
  ),
};

/** The guests' page, with a policy that lets it run its own script and reach only this server. */
export class ServedPage {
  private readonly plain: Buffer;
  private zipped: Buffer | undefined;
  private readonly scripts: string;

  constructor(html: string) {
    this.plain = Buffer.from(html);
    const hashes = [...html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].map(([, script]) => {
      // A browser hashes the script as it has parsed it.
      const parsed = script.replace(/\r\n?/g, '\n');
      return `'sha256-${createHash('sha256').update(parsed).digest('base64')}'`;
    });
    this.scripts = hashes.join(' ') || "'none'";
  }

  /** `hosts` are those that the browser may have in its address bar. */
  reply(hosts: readonly string[], acceptedEncodings: string, cookie: string): Reply {
    const isZipped = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(acceptedEncodings);
    // Safari before 15.4 does not count a WebSocket as 'self'. A policy cannot name an IPv6 address.
    const sockets = hosts.flatMap((host) =>
      host.startsWith('[') ? [] : [`ws://${host}`, `wss://${host}`],
    );
    const policy = [
      POLICY,
      `script-src ${this.scripts}`,
      // xterm writes its own style sheets.
      "style-src 'unsafe-inline'",
      'img-src data:',
      ["connect-src 'self'", ...new Set(sockets)].join(' '),
    ];
    return reply(200, isZipped ? (this.zipped ??= gzipSync(this.plain)) : this.plain, {
      'Content-Security-Policy': policy.join('; '),
      'Set-Cookie': `${cookie}; HttpOnly; SameSite=Lax`,
      Vary: 'Accept-Encoding',
      ...(isZipped && { 'Content-Encoding': 'gzip' }),
    });
  }
}
