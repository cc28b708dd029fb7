import type { JobInput, JobName, JobResult, JobRunner, Thread } from '../jobs/jobs';
import { ownedBy } from '../jobs/owner';

const ANSWERS_KEPT = 16;

/**
 * Every screen of a room asks the same about its game, which is worked out once. The work belongs
 * to the room, so that a guest who leaves cannot end the thread for the others.
 */
export class SharedJobs implements JobRunner {
  private readonly answers = new Map<string, Promise<unknown>>();
  private readonly room = new AbortController();

  constructor(private readonly runner: Thread) {}

  run<N extends JobName>(name: N, input: JobInput<N>, owner: AbortSignal): Promise<JobResult<N>> {
    if (!('id' in input)) return this.runner.run(name, input, owner);
    const { answers } = this;
    // The id stands for the board.
    const key = JSON.stringify([name, { ...input, board: undefined }]);
    const answer = answers.get(key) ?? this.runner.run(name, input, this.room.signal);
    answers.set(key, answer);
    if (answers.size > ANSWERS_KEPT) answers.delete([...answers.keys()][0]);
    // Every asker may have gone by the time that it fails.
    answer.catch(() => undefined);
    return ownedBy(owner, (resolve, reject) => {
      (answer as Promise<JobResult<N>>).then(resolve, reject);
      return () => undefined;
    });
  }

  close(): void {
    this.room.abort();
    this.runner.close();
  }
}
