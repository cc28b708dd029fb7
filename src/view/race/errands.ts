import type { JobRunner } from '../../jobs/jobs';
import type { Messages } from '../../text/messages';

/** What it takes to have something worked out for one viewer, and to tell them if it cannot be. */
export interface Errands {
  readonly messages: Messages;
  readonly jobs: JobRunner;
  /** Carries on with a result that comes later, unless it was abandoned. */
  when<T>(promise: Promise<T>, then: (value: T) => void): void;
  notify(message: string): void;
}
