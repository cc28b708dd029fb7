import { createBot } from '../bots/bot';
import type { BotLevel } from '../bots/levels';
import { randomStream } from '../core/random';
import type { JobRunner } from '../jobs/jobs';
import type { Decision } from '../race/action';
import type { RaceMatch } from './race-match';

/** What a computer decides now. The expert thinks in a job, so its answer is a promise. */
export function botDecision(
  match: RaceMatch,
  level: BotLevel,
  jobs: JobRunner,
  owner: AbortSignal,
): Decision | Promise<Decision> {
  if (level === 'expert') return jobs.run('decide', match.position(), owner);
  // A stream for each decision, so that undo and resume need not restore one.
  const random = randomStream(match.header.seed, `bot ${match.history.length}`);
  return createBot(level, match.game, random)(match.state);
}
