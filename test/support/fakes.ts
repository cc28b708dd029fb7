import { serialize } from 'node:v8';
import type { Clock } from '../../src/core/tick-loop';
import {
  runJob,
  type JobInput,
  type JobName,
  type JobResult,
  type JobRunner,
} from '../../src/jobs/jobs';
import { ownedBy } from '../../src/jobs/owner';
import type { Standard } from '../../src/simulation/odds/study';

/** Screens need some odds, not true ones, which take seconds to learn. */
export const QUICK_STUDY: Standard = { games: 25, batchWork: 0, tolerance: 1, work: 25_000_000 };

/** A clock that moves only when told to. */
export class FakeClock implements Clock {
  time = 0;
  private timers: { due: number; callback: () => void }[] = [];

  now() {
    return this.time;
  }

  after(delay: number, callback: () => void) {
    const timer = { due: this.time + delay, callback };
    this.timers.push(timer);
    return () => void (this.timers = this.timers.filter((other) => other !== timer));
  }

  get pending() {
    return this.timers.length;
  }

  /** Runs the next timer, `late` milliseconds after it is due. Returns whether there was one. */
  fire(late = 0) {
    const timer = this.timers.sort((a, b) => a.due - b.due).shift();
    if (!timer) return false;
    this.time = Math.max(this.time, timer.due + late);
    timer.callback();
    return true;
  }

  advance(ms: number) {
    const end = this.time + ms;
    while (this.timers.some(({ due }) => due <= end)) this.fire();
    this.time = end;
  }
}

const workloads = new Map<string, unknown>();

/** Every set-up screen asks for a workload: hundreds of trial games, the same for every call. */
function answer<N extends JobName>(name: N, input: JobInput<N>, standard: Standard) {
  if (name !== 'workload') return runJob(name, input, standard);
  const question = serialize(input).toString('latin1');
  if (!workloads.has(question)) workloads.set(question, runJob(name, input));
  return workloads.get(question) as JobResult<N>;
}

/** Runs jobs on this thread, when told to. Like a worker, it is given a copy of the question. */
export class QueuedJobs implements JobRunner {
  standard = QUICK_STUDY;
  private queue: (() => void)[] = [];

  run: JobRunner['run'] = (name, input, owner) =>
    ownedBy(owner, (resolve) => {
      const job = () => resolve(answer(name, input, this.standard));
      this.queue.push(job);
      return () => (this.queue = this.queue.filter((other) => other !== job));
    });

  close() {}

  /** Returns whether there were any. */
  runAll() {
    const jobs = this.queue.splice(0);
    for (const job of jobs) job();
    return jobs.length > 0;
  }
}
