import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { newHome } from './homes';
import { COMMAND, gameEnvironment } from './pty';

/** Tests open no door to the network. */
export const LOOPBACK = ['--listen', '127.0.0.1', '--port', '0'];

const running = new Set<ChildProcess>();

/** Starts the built `serve --json`. `program` is node, its options and the command. */
export async function startServer(
  flags: string[] = [],
  program = [process.execPath, COMMAND],
  home = newHome(),
) {
  const [node, ...args] = program;
  const child = spawn(node, [...args, 'serve', '--json', ...LOOPBACK, ...flags], {
    env: gameEnvironment(home),
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
  });
  running.add(child);
  const [printed, log]: string[][] = [[], []];
  const lines = createInterface(child.stdout!).on('line', (line) => printed.push(line));
  createInterface(child.stderr!).on('line', (line) => log.push(line));
  const ended = once(child, 'close').then(([status]) => {
    running.delete(child);
    return status as number | null;
  });
  await Promise.race([once(lines, 'line'), ended]);
  if (printed.length === 0) throw new Error(`serve did not start:\n${log.join('\n')}`);
  const { url, ssh } = JSON.parse(printed[0]);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { child, url: url as string, ssh, printed, log, stop };
}

export function killServers() {
  for (const child of running) child.kill('SIGKILL');
}
