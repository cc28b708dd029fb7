import { basename, join } from 'node:path';
import { freshSeed } from '../core/random';
import { openRecord } from '../match/open-record';
import type { Match } from '../match/start-match';
import { parseStored, Refusal } from '../match/stored-json';
import type { Receipt } from '../match/table';
import { memoized } from '../race/memoized';
import { printableJson } from '../text/json';
import { writeAtomically, type Disk } from './disk';
import { HostedGames } from './hosted';
import { achievementOn, countedOnce, countsAsScore } from './leaderboards';
import { RESULT_FORMAT, resultOf, resultSchema, type GameResult } from './result';
import { Reviews } from './reviews';
import type { Storage } from './storage';

export interface StoredResult {
  readonly path: string;
  readonly result: GameResult | Refusal;
}

/** Keeps one match saved. */
export type Autosave = () => Receipt;

const recordText = (match: Match): string => `${match.toText()}\n`;

/**
 * Unfinished games, finished ones and their results. Each file is only ever written by the copy
 * of the game that named it, so copies running at once need no locks and lose nothing.
 */
export class Games {
  readonly hosted: HostedGames;
  readonly reviews: Reviews;
  private readonly folder: string;
  private readonly disk: Disk;
  private readonly saves: string;
  private readonly finished: string;
  private readonly resultFolder: string;

  constructor({ places: { data: folder }, disk, saves }: Storage) {
    this.folder = folder;
    this.disk = disk;
    this.saves = saves;
    this.finished = join(folder, 'games');
    this.resultFolder = join(folder, 'results');
    this.hosted = new HostedGames(join(folder, 'hosted'), disk);
    this.reviews = new Reviews(join(folder, 'reviews'), disk);
  }

  /** The latest first. */
  unfinished(): { path: string; time: number }[] {
    return this.disk.list(this.saves);
  }

  open(path: string): Match | Refusal {
    const text = this.disk.read(path);
    return text instanceof Refusal ? text : openRecord(text);
  }

  discard(path: string): void {
    this.disk.remove(path);
  }

  /** A resumed game moves to a new name, in case another copy is still playing it. */
  autosave(match: Match, resumedFrom?: string): Autosave {
    const { disk } = this;
    let name = newFileName();
    let previous = resumedFrom;
    let wasAssisted = match.assisted;
    let wasOver = false;
    const save = join(this.saves, name);
    const record = (): string => recordText(match);
    return () => {
      if (previous !== undefined) disk.move(previous, save);
      previous = undefined;
      const written = disk.writeQuickly(save, record);
      // An end that was undone leaves no result.
      if (wasOver && !match.over)
        for (const folder of [this.resultFolder, this.finished]) disk.remove(join(folder, name));
      wasOver = match.over;
      // The score from before the autopilot took over keeps its own result.
      if (match.assisted && !wasAssisted) name = newFileName();
      wasAssisted = match.assisted;
      const result = resultOf(match, new Date());
      const finished = join(this.finished, name);
      if (match.over) disk.write(finished, record);
      if (match.over || (match.run && countsAsScore(match)))
        disk.write(join(this.resultFolder, name), () => `${printableJson(result)}\n`);
      if (match.over) disk.remove(save, finished);
      return { written };
    };
  }

  /** The latest first, without those that repeat a game. */
  results(): StoredResult[] {
    const stored = this.disk.list(this.resultFolder).map(({ path }) => {
      const text = this.disk.read(path);
      return {
        path,
        result: text instanceof Refusal ? text : parseStored(text, resultSchema, RESULT_FORMAT),
      };
    });
    const counted = new Set(countedOnce(readableResults(stored)));
    return stored.filter(({ result }) => result instanceof Refusal || counted.has(result));
  }

  /** The best of the other runs on a match's level and with its options, if it is a run. */
  scoreToBeat(match: Match): number | undefined {
    if (!match.run) return undefined;
    const others = readableResults(this.results()).filter(
      ({ gameId }) => gameId !== match.header.id,
    );
    return achievementOn(others, match.header.boardId, match.run).best;
  }

  /** The record that belongs to a finished game's result. */
  recordPath(resultPath: string): string {
    return join(this.finished, basename(resultPath));
  }

  suggestExportPath(match: Match): string {
    const board = match.header.boardId.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 30);
    const id = match.header.id.replace(/\W/g, '').slice(0, 6);
    return join(this.folder, 'exports', `${board}-${id}.json`);
  }

  export(match: Match, path: string): Promise<void> {
    return writeAtomically(path, recordText(match));
  }
}

export const gamesIn = memoized((storage: Storage) => new Games(storage));

export function readableResults(stored: readonly StoredResult[]): GameResult[] {
  return stored.flatMap(({ result }) => (result instanceof Refusal ? [] : [result]));
}

function newFileName(): string {
  return `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${freshSeed()}.json`;
}
