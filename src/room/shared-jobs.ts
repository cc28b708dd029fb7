import type { JobInput, JobName, JobResult, JobRunner } from '../jobs/jobs';
import { ownedBy } from '../jobs/owner';
import type { Lent, ThreadPool } from '../jobs/thread-pool';

const ANSWERS_KEPT = 16;

/** A room's share of a thread, with all that it has asked there. */
interface Share extends Lent {
  readonly key: string;
  readonly asked: AbortController;
  readonly answers: Map<string, Promise<unknown>>;
}

/**
 * Every screen of a room asks the same about its game, which is worked out once. The work belongs
 * to the room, so that a guest who leaves cannot end the thread for the others.
 */
export class SharedJobs implements JobRunner {
  /** One for its latest game, and one for what the lobby asks. */
  private readonly shares = new Map<'game' | 'lobby', Share>();

  constructor(private readonly pool: ThreadPool) {}

  run<N extends JobName>(name: N, input: JobInput<N>, owner: AbortSignal): Promise<JobResult<N>> {
    if (!('id' in input)) return this.share('lobby').runner.run(name, input, owner);
    const { runner, asked, answers } = this.share('game', input.id);
    // The id stands for the board.
    const key = JSON.stringify([name, { ...input, board: undefined }]);
    const answer = answers.get(key) ?? runner.run(name, input, asked.signal);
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
    for (const share of this.shares.values()) end(share);
    this.shares.clear();
  }

  private share(purpose: 'game' | 'lobby', key: string = purpose): Share {
    const before = this.shares.get(purpose);
    if (before?.key === key) return before;
    // A screen may still be waiting for something about the game before.
    if (before) void Promise.allSettled(before.answers.values()).then(() => end(before));
    const share = {
      ...this.pool.borrow(key),
      key,
      asked: new AbortController(),
      answers: new Map(),
    };
    this.shares.set(purpose, share);
    return share;
  }
}

function end(share: Share): void {
  share.asked.abort();
  share.giveBack();
}
