import { Worker } from 'node:worker_threads';
import type { JobInput, JobName, JobResult, JobRunner } from './jobs';

interface Waiter {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs jobs in a thread, which starts with the first job and is ended to cancel them. */
export class WorkerRunner implements JobRunner {
  private thread: { worker: Worker; waiters: Waiter[] } | undefined;

  constructor(private readonly script: string) {}

  run<N extends JobName>(name: N, input: JobInput<N>): Promise<JobResult<N>> {
    const { worker, waiters } = (this.thread ??= this.start());
    return new Promise((resolve, reject) => {
      waiters.push({ resolve, reject });
      worker.ref();
      worker.postMessage({ name, input });
    });
  }

  cancelAll(): void {
    if (!this.thread?.waiters.length) return;
    this.thread.waiters.length = 0;
    void this.thread.worker.terminate();
    this.thread = undefined;
  }

  private start(): { worker: Worker; waiters: Waiter[] } {
    const worker = new Worker(this.script);
    const waiters: Waiter[] = [];
    worker.on('message', (result) => {
      waiters.shift()?.resolve(result);
      // An idle thread must not keep the process alive.
      if (waiters.length === 0) worker.unref();
    });
    worker.on('error', (error) => {
      if (this.thread?.worker === worker) this.thread = undefined;
      for (const waiter of waiters.splice(0)) waiter.reject(error);
    });
    return { worker, waiters };
  }
}
