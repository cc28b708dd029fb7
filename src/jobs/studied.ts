import type { GameSoFar, JobRunner } from './jobs';

/** Has a game's odds worked out in many short jobs, so that no other job waits long behind them. */
export async function studied(
  jobs: JobRunner,
  { id, board, players }: GameSoFar,
  owner: AbortSignal,
): Promise<void> {
  for (let slice = 0; !(await jobs.run('study', { id, board, players, slice }, owner)); slice++);
}
