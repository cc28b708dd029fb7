import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { newHome } from './homes';
import { Pty, type PtyOptions } from './pty';

export const hasOpenSsh = !spawnSync('ssh', ['-V']).error;

/** `describe` where OpenSSH's client is installed. Elsewhere it says what it skips. */
export function describeWithOpenSsh(name: string, tests: () => void) {
  if (hasOpenSsh) return describe(name, tests);
  process.stderr.write(`Skipped, because OpenSSH's client (ssh) is not installed: ${name}\n`);
  describe.skip(name, tests);
}

export interface OpenSshOptions extends Omit<PtyOptions, 'program'> {
  /** Appended to the user name, to get a seat back. */
  token?: string;
  /** More of ssh's own, such as -T. */
  flags?: string[];
  command?: string;
}

/**
 * The real client on a pseudo-terminal, aimed at 127.0.0.1. It reads nothing of the user's, and
 * keeps its known hosts in `home`. End it with `killPtys`.
 */
export function openSsh(door: { port: number; user: string }, options: OpenSshOptions = {}) {
  const { token, flags = [], command, home = newHome(), ...pty } = options;
  const settings = [
    `UserKnownHostsFile=${join(home, 'known_hosts')}`,
    'GlobalKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=accept-new',
    'IdentityAgent=none',
    'IdentityFile=none',
    'IdentitiesOnly=yes',
    'SendEnv=LANG LC_* COLORTERM',
    'LogLevel=ERROR',
  ];
  const args = [
    ...['-F', '/dev/null', '-p', String(door.port), ...flags],
    ...settings.flatMap((setting) => ['-o', setting]),
    `${door.user}${token ? `-${token}` : ''}@127.0.0.1`,
    ...(command ? [command] : []),
  ];
  return new Pty(args, { ...pty, home, program: ['ssh'] });
}
