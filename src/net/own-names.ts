import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import type { DoorOptions } from '../room/doors';
import { unbracketed } from './addresses';

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/;

/** Keeps out other sites' scripts, including those that have pointed their own name at us. */
export class OwnNames {
  private readonly names: readonly (string | undefined)[];
  private readonly outside: URL | undefined;

  constructor({ listen, url }: DoorOptions, machine: string) {
    this.outside = url ? new URL(url) : undefined;
    const [short] = machine.split('.');
    const names = ['localhost', machine, short, `${short}.local`, listen, this.outside?.hostname];
    this.names = names.map((name) => name?.toLowerCase());
  }

  /** The hosts under which a request may have been made. None, if it is not meant for us. */
  hostsOf(headers: IncomingHttpHeaders): string[] {
    const { outside } = this;
    const host = headers.host?.toLowerCase() ?? '';
    const origin = headers.origin?.toLowerCase();
    const name = HOST.exec(host)?.[1].replace(/\.$/, '');
    if (!name || !(isIP(unbracketed(name)) || this.names.includes(name))) return [];
    // Only a browser sends an origin, and only a browser can be misled.
    if (![undefined, `http://${host}`, `https://${host}`, outside?.origin].includes(origin))
      return [];
    return outside ? [host, outside.host] : [host];
  }
}
