import { errorCode, isHeld, NO_ANSWER, patiently } from './patience';

export interface Job {
  /** The file whose content is lost if the job is never done. Tidying up has none. */
  readonly saves?: string;
  readonly run: () => Promise<void>;
}

export interface Unsaved {
  readonly path: string;
  readonly code: string;
}

const RETRY_MS = 10_000;

/** Runs jobs in order. One that fails is kept, and tried again until it is done or cancelled. */
export class WriteQueue {
  /** In the order given, each with the error of its last try. */
  private readonly jobs = new Map<Job, { error?: unknown }>();
  private tail: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private warned = false;

  /** `onFailure` is called for the first failure only. */
  constructor(private readonly onFailure: (code: string, path?: string) => void) {}

  add(job: Job): void {
    this.jobs.set(job, {});
    this.inTurn(async () => {
      if (!this.jobs.has(job)) return;
      await this.attempt(job, () => patiently(job.run));
      // A write that got through is the sign that the disk has recovered.
      if (job.saves !== undefined && !this.jobs.has(job)) await this.retryFailed();
    });
  }

  cancel(job: Job): void {
    this.jobs.delete(job);
  }

  /** Settles once every job so far has been tried. */
  flush(): Promise<void> {
    return this.tail;
  }

  /** Flushes, then tries what has failed once more. Held files are waited for all together. */
  finish(): Promise<void> {
    const round = async (): Promise<void> => {
      await this.retryFailed();
      for (const { error } of this.jobs.values()) if (error && isHeld(error)) throw error as Error;
    };
    this.inTurn(() => patiently(round).catch(() => undefined));
    return this.tail;
  }

  warn(code: string, path?: string): void {
    if (this.warned) return;
    this.warned = true;
    this.onFailure(code, path);
  }

  unsaved(): Unsaved[] {
    return [...this.jobs].flatMap(([{ saves }, { error }]) =>
      saves === undefined ? [] : [{ path: saves, code: error ? errorCode(error) : NO_ANSWER }],
    );
  }

  private inTurn(step: () => Promise<void>): void {
    this.tail = this.tail.then(step);
  }

  private async retryFailed(): Promise<void> {
    for (const [job, { error }] of this.jobs) if (error) await this.attempt(job, job.run);
  }

  private async attempt(job: Job, run: () => Promise<void>): Promise<void> {
    try {
      await run();
      this.jobs.delete(job);
    } catch (error) {
      if (this.jobs.has(job)) this.jobs.set(job, { error });
      this.retryLater();
      this.warn(errorCode(error), job.saves);
    }
  }

  private retryLater(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.inTurn(() => this.retryFailed());
    }, RETRY_MS).unref();
  }
}
