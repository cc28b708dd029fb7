import { EventEmitter } from 'node:events';
import { constants, openSync, writeSync } from 'node:fs';
import type { WriteStream } from 'node:tty';

const LONGEST_RETRY_MS = 100;

/**
 * Standard output without its blocking. Node's own write to a terminal that is not reading stops
 * the whole program, signal handlers included. Emits "resize", "drain" and "error".
 */
export class TerminalOutput extends EventEmitter {
  private readonly descriptor = openWithoutBlocking();
  private unsent: Buffer = Buffer.alloc(0);

  constructor(private readonly stdout: WriteStream) {
    super();
    stdout.on('resize', () => this.emit('resize'));
    stdout.on('drain', () => this.emit('drain'));
  }

  get columns(): number {
    return this.stdout.columns;
  }

  get rows(): number {
    return this.stdout.rows;
  }

  /** Whether the terminal has yet to take some of what was written. */
  get writableNeedDrain(): boolean {
    return this.unsent.length > 0 || this.stdout.writableNeedDrain;
  }

  write(text: string): void {
    if (this.descriptor === undefined) return void this.stdout.write(text);
    const waiting = this.unsent.length > 0;
    this.unsent = Buffer.concat([this.unsent, Buffer.from(text)]);
    if (!waiting && !this.send(this.descriptor)) this.retry(this.descriptor, 1);
  }

  /** Settles when the terminal has taken everything, or after `patienceMs`. */
  drained(patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      if (!this.writableNeedDrain) return resolve();
      this.once('drain', resolve);
      setTimeout(resolve, patienceMs);
    });
  }

  /** Returns whether nothing is left to send. */
  private send(descriptor: number): boolean {
    try {
      while (this.unsent.length > 0)
        this.unsent = this.unsent.subarray(writeSync(descriptor, this.unsent));
    } catch (error) {
      if (['EAGAIN', 'EINTR'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
      this.unsent = Buffer.alloc(0);
      process.nextTick(() => this.emit('error', error));
    }
    return true;
  }

  private retry(descriptor: number, delayMs: number): void {
    setTimeout(() => {
      const before = this.unsent.length;
      if (this.send(descriptor)) this.emit('drain');
      else if (this.unsent.length < before) this.retry(descriptor, 1);
      else this.retry(descriptor, Math.min(delayMs * 2, LONGEST_RETRY_MS));
    }, delayMs);
  }
}

/** Opens the terminal anew, since the shell shares the flags of the descriptor we were given. */
function openWithoutBlocking(): number | undefined {
  if (process.platform === 'win32') return undefined;
  // The first exists on Linux alone, and is refused after `su`.
  for (const path of ['/proc/self/fd/1', '/dev/tty']) {
    try {
      return openSync(path, constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
    } catch {
      continue;
    }
  }
  return undefined;
}
