import { Worker } from 'node:worker_threads';
import type { JobInput, JobName, JobResult, Thread } from './jobs';
import { ownedBy } from './owner';

interface Task {
  readonly message: { name: JobName; input: unknown };
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** An abandoned job gets this long to end, because ending its thread loses every solved game. */
const GRACE_MS = 200;

/** Runs jobs in a thread, which starts with the first of them. */
export class WorkerRunner implements Thread {
  private worker: Worker | undefined;
  private running: Task | undefined;
  private waiting: Task[] = [];

  constructor(private readonly script: string) {}

  run<N extends JobName>(name: N, input: JobInput<N>, owner: AbortSignal): Promise<JobResult<N>> {
    return ownedBy(owner, (resolve, reject) => {
      const task: Task = { message: { name, input }, resolve, reject };
      this.waiting.push(task);
      this.next();
      return () => this.withdraw(task);
    });
  }

  /** Call it once every owner has aborted. */
  close(): void {
    this.restart();
  }

  private withdraw(task: Task): void {
    this.waiting = this.waiting.filter((other) => other !== task);
    if (task === this.running) setTimeout(() => task === this.running && this.restart(), GRACE_MS);
  }

  private next(): void {
    if (this.running) return;
    this.running = this.waiting.shift();
    // An idle thread must not keep the process alive.
    if (!this.running) return this.worker?.unref();
    this.worker ??= this.start();
    this.worker.ref();
    this.worker.postMessage(this.running.message);
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.on('message', (result) => {
      if (worker !== this.worker) return;
      this.running?.resolve(result);
      this.running = undefined;
      this.next();
    });
    worker.on('error', (error) => {
      if (worker !== this.worker) return;
      this.running?.reject(error);
      this.restart();
    });
    return worker;
  }

  private restart(): void {
    void this.worker?.terminate();
    this.worker = this.running = undefined;
    this.next();
  }
}
