import { setImmediate as nextTurn } from 'node:timers/promises';
import { reviewed } from '../../jobs/studied';
import type { RaceMatch } from '../../match/race-match';
import { Refusal } from '../../match/stored-json';
import { outcome } from '../../race/outcome';
import { waitsForPlayer } from '../../race/state';
import type { StoredResult } from '../../storage/games';
import { mistakeTable, showsSkill, type MistakeRow } from '../../storage/leaderboards';
import type { GameResult } from '../../storage/result';
import type { SeatCounts } from '../../storage/reviews';
import { STRETCHES } from '../../view/race/hindsight';
import type { ShellWith } from '../shell/scene';

/** Each game that has not been counted takes a second or two. */
const LATEST_GAMES = 200;

interface Counted {
  readonly path: string;
  readonly result: GameResult;
  counts: SeatCounts | undefined;
}

/** People's mistakes in the latest games. Those not yet counted are, one by one, while it runs. */
export class MistakeCounts {
  rows: readonly MistakeRow[] = [];
  private readonly games: readonly Counted[];
  private owner: AbortController | undefined;

  constructor(
    private readonly shell: ShellWith<'records'>,
    stored: readonly StoredResult[],
  ) {
    this.games = stored
      .flatMap(({ path, result }) =>
        result instanceof Refusal || !showsSkill(result) ? [] : { path, result },
      )
      .sort((a, b) => Date.parse(b.result.time) - Date.parse(a.result.time))
      .slice(0, LATEST_GAMES)
      .map((game) => ({ ...game, counts: shell.records.reviews.of(game.path) }));
    this.rows = mistakeTable(this.games);
  }

  /** How many games are still to be counted. */
  get left(): number {
    return this.games.filter(({ counts }) => !counts).length;
  }

  start(): void {
    this.stop();
    this.owner = new AbortController();
    this.countNext(this.owner.signal);
  }

  stop(): void {
    this.owner?.abort();
  }

  private countNext(owner: AbortSignal): void {
    const game = this.games.find(({ counts }) => !counts);
    if (!game || owner.aborted) return;
    this.shell.when(this.count(game.path, owner), (counts) => {
      game.counts = counts;
      this.rows = mistakeTable(this.games);
      this.countNext(owner);
    });
  }

  private async count(path: string, owner: AbortSignal): Promise<SeatCounts> {
    const { records, jobs } = this.shell;
    // Keys get a turn, also between games that need no job.
    await nextTurn();
    const match = records.open(records.recordPath(path));
    if (match instanceof Refusal || match.kind !== 'race') return [];
    const choices = choicesIn(match);
    // A party is no contest, and a game that was given up is only part of one.
    const isJudged =
      !match.definition.forParties &&
      match.conceded === undefined &&
      !match.stopped &&
      match.seats.some(({ player }, seat) => player === 'human' && choices[seat] > 0);
    const review = isJudged ? await reviewed(jobs, match.stretches(STRETCHES), owner) : undefined;
    const counts = review?.seats.map(({ mistakes }, seat) => ({
      choices: choices[seat],
      mistakes,
    }));
    records.reviews.keep(path, counts ?? []);
    return counts ?? [];
  }
}

/** By seat, up to the first place, where a review ends. */
function choicesIn({ game, history, seats }: RaceMatch): number[] {
  const choices = seats.map(() => 0);
  for (const { before } of history)
    if (waitsForPlayer(before) && !outcome(game, before)) choices[before.turn]++;
  return choices;
}
