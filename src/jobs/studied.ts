import { sum } from '../core/lists';
import { createGame } from '../race/game';
import { outcome } from '../race/outcome';
import { joinReviews, type Review } from '../simulation/review';
import type { GamePosition, GameSoFar, JobRunner } from './jobs';

/** Has a game's odds worked out in many short jobs, so that no other job waits long behind them. */
export async function studied(
  jobs: JobRunner,
  { id, board, players }: GameSoFar,
  owner: AbortSignal,
): Promise<void> {
  for (let slice = 0; !(await jobs.run('study', { id, board, players, slice }, owner)); slice++);
}

/** Reviews a game stretch by stretch, for the same reason. Nothing, where no odds can be trusted. */
export async function reviewed(
  jobs: JobRunner,
  stretches: readonly GamePosition[],
  owner: AbortSignal,
): Promise<Review | undefined> {
  await studied(jobs, stretches[0], owner);
  const all = Math.max(1, sum(stretches.map(({ actions }) => actions.length)));
  let [whole, done]: [Review | undefined, number] = [undefined, 0];
  const game = createGame(stretches[0].board, stretches[0].players);
  // A review ends with the first place.
  for (const stretch of stretches.filter(({ from }) => !from || !outcome(game, from))) {
    const share = stretch.actions.length / all;
    const part = await jobs.run('review', { ...stretch, share }, owner);
    if (!part) return undefined;
    whole = whole ? joinReviews(whole, part, done) : part;
    done += stretch.actions.length;
  }
  return whole;
}
