import { systemClock } from '../core/tick-loop';
import { WorkerRunner } from '../jobs/worker-runner';
import { receptionOf } from '../net/reception';
import { servedHall } from '../net/serving';
import { sshLine, type DoorOptions } from '../room/doors';
import { printableJson } from '../text/json';
import { print, warn, workerScript, type Context } from './context';
import { explainingDoors, openRoomBoard, ownDoors } from './doors';

export interface ServeOptions extends DoorOptions {
  readonly json?: boolean;
  readonly boards?: readonly string[];
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;

/** Values are quoted as JSON, so that no name can start a line of its own. */
function log(event: string, facts: Readonly<Record<string, string | number>> = {}): void {
  const pairs = Object.entries(facts).map(([key, value]) => `${key}=${printableJson(value)}`);
  warn([new Date().toISOString(), event, ...pairs].join(' '));
}

/** Runs tables without a screen, until a signal comes. The log goes to standard error. */
export async function serve(
  context: Context,
  { json, boards: named = [], ...asked }: ServeOptions,
): Promise<void> {
  const { storage, messages } = context;
  const boards = named.map((reference) => openRoomBoard(reference, context));
  const newRunner = () => new WorkerRunner(workerScript());
  const hall = servedHall({ shelf: storage.shelf, boards, clock: systemClock, newRunner, log });
  const doors = await ownDoors(storage)(receptionOf(hall), asked).catch(explainingDoors(messages));
  hall.invitations = doors.invitations;
  // Node would print its warnings, such as one about contrib's use of Buffer, across several lines.
  process.removeAllListeners('warning');
  process.on('warning', ({ message }) => log('warning', { message }));
  const signalled = new Promise<string>((resolve) => {
    for (const signal of ENDING_SIGNALS) process.once(signal, () => resolve(signal));
  });

  const [first] = doors.invitations;
  const { serving } = messages.together;
  if (json) {
    const door = first.ssh && { port: first.ssh.port, user: first.ssh.user };
    print(printableJson({ url: first.url, ssh: door ?? null }));
  } else {
    const ways = doors.invitations.flatMap((each) => [
      each.url,
      ...(each.ssh ? [sshLine(each.ssh)] : []),
    ]);
    const warning = first.url.startsWith('https:') ? [] : [serving.unencrypted];
    const wsl = first.isInsideWsl ? [messages.together.insideWsl] : [];
    print(serving.ready, ...ways.map((way) => `  ${way}`), ...warning, ...wsl, serving.howToStop);
  }
  log('listening', { port: doors.port, ...(first.ssh && { ssh: first.ssh.port }) });

  const signal = await signalled;
  hall.close();
  await doors.close();
  log('stopped', { signal });
}
