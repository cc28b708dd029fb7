import type { PlayerKind } from '../bots/levels';
import type { BoardText } from '../race/effect';
import type { GameResult } from './result';

export interface WinRow {
  readonly name: string;
  readonly player: PlayerKind;
  readonly boardName: BoardText;
  games: number;
  wins: number;
  /** The games in which undo or a hint was used. */
  assisted: number;
}

/** Wins and games by player and board: people first, then by games played. */
export function winTable(results: readonly GameResult[]): WinRow[] {
  const rows = new Map<string, WinRow>();
  for (const { game, finished, seats, boardId, boardName, assisted } of results) {
    if (!finished || (game === 'snake' && seats.length === 1)) continue;
    for (const { name, player, won } of seats) {
      const key = JSON.stringify([name, player, boardId]);
      const row = rows.get(key) ?? { name, player, boardName, games: 0, wins: 0, assisted: 0 };
      rows.set(key, row);
      row.games++;
      row.wins += Number(won);
      row.assisted += Number(assisted && player === 'human');
    }
  }
  const isBot = ({ player }: WinRow): number => Number(player !== 'human');
  return [...rows.values()].sort((a, b) => isBot(a) - isBot(b) || b.games - a.games);
}

export type HighScore = GameResult & { readonly snake: NonNullable<GameResult['snake']> };

/** Only a person who steered alone all the way sets a high score. */
export function countsAsScore(run: {
  readonly seats: readonly { readonly player: PlayerKind }[];
  readonly assisted: boolean;
}): boolean {
  return !run.assisted && run.seats.length === 1 && run.seats[0].player === 'human';
}

function isScore(result: GameResult): result is HighScore {
  return result.snake !== undefined && countsAsScore(result);
}

/**
 * One ending for each game, though two copies, or one that was killed, may have stored more: the
 * best score, or else the first. A run left midway, as to the autopilot, stands beside its ending.
 */
export function countedOnce(results: readonly GameResult[]): GameResult[] {
  const score = (result: GameResult): number => (isScore(result) ? result.snake.score : -1);
  const ranked = results.toSorted(
    (a, b) => score(b) - score(a) || Date.parse(a.time) - Date.parse(b.time),
  );
  const counted = new Map<string, GameResult>();
  for (const result of ranked) {
    const key = JSON.stringify([result.gameId, result.boardId, result.finished]);
    if (!counted.has(key)) counted.set(key, result);
  }
  return [...counted.values()];
}

export function scoreKey({ boardId, snake }: GameResult): string {
  return JSON.stringify([boardId, snake?.stepMs, snake?.speedUp]);
}

/** The best run for each level and speed, by level and then from slow to fast. */
export function highScores(results: readonly GameResult[]): HighScore[] {
  const best = new Map<string, HighScore>();
  for (const result of results.filter(isScore)) {
    const key = scoreKey(result);
    if (result.snake.score >= (best.get(key)?.snake.score ?? 1)) best.set(key, result);
  }
  return [...best.values()].sort(
    (a, b) => a.boardId.localeCompare(b.boardId) || b.snake.stepMs - a.snake.stepMs,
  );
}
