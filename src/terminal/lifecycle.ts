import { constants } from 'node:os';
import { inspect } from 'node:util';
import type { Terminal } from './terminal';

/** What runs in the terminal. */
export interface Tenant {
  /** Stops whatever moves, and starts saving. */
  pause(): void;
  redraw(): void;
  /** Settles when everything is saved. */
  flush(): Promise<void>;
  /** Saves what is left, and returns what to print now that the screen is gone. */
  end(): Promise<string[]>;
  crashReport(error: unknown): string;
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** A disk that hangs must not keep the game from ending. */
const SAVE_WAIT_MS = 5000;

export function signalStatus(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** The one way out, whether by a menu, a signal or a crash, and the way to the shell and back. */
export class Lifecycle {
  private tenant: Tenant | undefined;
  private ending = false;

  constructor(private readonly terminal: Terminal) {}

  watch(tenant: Tenant): void {
    this.tenant = tenant;
    // Node would print its warnings, such as one about contrib's use of Buffer, across the board.
    process.removeAllListeners('warning');
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.exit(signalStatus(signal)));
    process.on('uncaughtException', (error) => this.exit(1, error));
    // A closed window shows as a stream that ends or fails, with or without a signal.
    const hangUp = (): void => this.exit(signalStatus('SIGHUP'));
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.on('error', hangUp);
    if (process.platform === 'win32') return;
    process.on('SIGTSTP', this.onStop);
  }

  exit(status: number, crash?: unknown): void {
    if (this.ending) return;
    this.ending = true;
    attempt(() => this.tenant?.pause());
    attempt(() => this.terminal.close());
    const print = (line: string): void => attempt(() => process.stderr.write(`${line}\n`));
    if (crash !== undefined) print(this.tenant?.crashReport(crash) ?? inspect(crash));
    const saved = this.tenant?.end().then((lines) => lines.forEach(print));
    const gaveUp = new Promise((resolve) => setTimeout(resolve, SAVE_WAIT_MS));
    void Promise.race([saved, gaveUp]).finally(() => process.exit(status));
  }

  /** Ctrl-Z. In raw mode the terminal no longer sends the signal, so we do. */
  suspend(): void {
    if (process.platform === 'win32' || this.ending) return;
    this.tenant?.pause();
    this.terminal.leave();
    void this.tenant?.flush().then(() => {
      process.off('SIGTSTP', this.onStop);
      // To the whole group, so that `npm start` stops too. This returns once we are continued,
      // or at once where no shell could continue us.
      process.kill(0, 'SIGTSTP');
      process.on('SIGTSTP', this.onStop);
      this.terminal.enter();
      this.tenant?.redraw();
    });
  }

  private readonly onStop = (): void => {
    if (this.terminal.isActive) this.suspend();
  };
}

/** On the way out, one step that fails must not keep the others from running. */
function attempt(step: () => unknown): void {
  try {
    step();
  } catch {
    // The terminal may be gone already.
  }
}
