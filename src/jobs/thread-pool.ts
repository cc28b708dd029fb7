import type { JobRunner, Thread } from './jobs';

/** A hold on a thread, which ends with its last one. */
export interface Lent {
  readonly runner: JobRunner;
  giveBack(): void;
}

/**
 * A thread for each kind of game. Tables that play the same one need the same solving, and share
 * it. The others never wait for it.
 */
export class ThreadPool {
  private readonly threads = new Map<string, { readonly thread: Thread; holders: number }>();

  constructor(private readonly newThread: () => Thread) {}

  borrow(key: string): Lent {
    const kept = this.threads.get(key) ?? { thread: this.newThread(), holders: 0 };
    this.threads.set(key, kept);
    kept.holders++;
    const giveBack = (): void => {
      if (--kept.holders > 0) return;
      this.threads.delete(key);
      kept.thread.close();
    };
    return { runner: kept.thread, giveBack };
  }
}
