import { promises as fs, opendirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readTextFile } from '../boards/source/text-file';
import { MAX_RECORD_BYTES } from '../match/limits';
import { Refusal } from '../match/stored-json';
import { PRIVATE, replaceFile, type WriteOptions } from './atomic-write';
import { errorCode, NO_ANSWER, patiently } from './patience';
import { originalOf, QuickCopies, quickCopyOf, readQuickCopy } from './quick-copies';
import type { Job, WriteQueue } from './write-queue';

export { errorCode };

/** A record is the largest thing stored. */
export const MAX_STORED_BYTES = MAX_RECORD_BYTES;

/** Replaces a file in one step, and only once its new content is safely on the disk. */
export function writeAtomically(
  path: string,
  content: string | Buffer,
  options?: WriteOptions,
): Promise<void> {
  return patiently(() => replaceFile(path, content, options));
}

export function readStoredFile(path: string): string | Refusal {
  const text = readTextFile(path, MAX_STORED_BYTES);
  return typeof text === 'string' ? text : new Refusal(({ problems }) => text(problems));
}

const isStoredName = (name: string): boolean => name.endsWith('.json');

/** A change that has not reached the disk. Without content it is a removal. */
interface Change {
  readonly content: (() => string) | undefined;
  readonly time: number;
  readonly job: Job;
}

interface Move {
  outdated: boolean;
  tried?: Promise<void>;
}

/**
 * Writes in the background, in order, and reads as if it had finished. What cannot be written
 * stays readable from memory while the queue tries again. Only their owner can read the files.
 */
export class Disk {
  private readonly unwritten = new Map<string, Change>();
  /** The moves still to be made, by where they lead. */
  private readonly moves = new Map<string, Move>();
  private readonly copies = new QuickCopies((path) => this.queue.warn(NO_ANSWER, path));

  constructor(private readonly queue: WriteQueue) {}

  /** `content` is asked for when its turn comes, and not at all if a later write overtakes it. */
  write(path: string, content: () => string): void {
    this.change(path, content, () => replaceFile(path, content(), { mode: PRIVATE }));
  }

  /**
   * Like `write`, for JSON that somebody waits for. Resolves once a kill would no longer lose it,
   * which takes no flush, or else once the disk has failed to take it.
   */
  writeQuickly(path: string, content: () => string): Promise<void> {
    // Before a move has been made, the copy would be a second file.
    const copied = this.copies.write(path, content, this.moves.get(path)?.tried);
    this.change(path, content, async (isLatest) => {
      await copied;
      await replaceFile(path, content(), { mode: PRIVATE });
      if (isLatest()) await this.copies.remove(path);
    });
    return copied;
  }

  /** The file stays on the disk if its `replacement` did not get there. */
  remove(path: string, replacement?: string): void {
    this.change(path, undefined, async (isLatest) => {
      if (replacement !== undefined) await fs.access(replacement);
      await fs.rm(path, { force: true });
      if (isLatest()) await this.copies.remove(path);
    });
  }

  /** Moves a file in one step, unless somebody else has taken it away meanwhile. */
  move(from: string, to: string): void {
    const move: Move = { outdated: false };
    this.moves.set(to, move);
    this.change(from, undefined, async () => {
      if (readQuickCopy(from) !== undefined)
        await fs.rename(quickCopyOf(from), from).catch(unlessGone);
      await fs.rm(quickCopyOf(from), { force: true });
      // A move that is tried again must not undo what has happened to `to` since.
      await (move.outdated ? fs.unlink(from) : fs.rename(from, to)).catch(unlessGone);
      this.moves.delete(to);
    });
    move.tried = this.queue.flush();
  }

  read(path: string): string | Refusal {
    return this.unwritten.get(path)?.content?.() ?? readQuickCopy(path) ?? readStoredFile(path);
  }

  /** The files that exist only in memory. */
  unwrittenFiles(): { path: string; text: string }[] {
    return [...this.unwritten].flatMap(([path, { content }]) =>
      content ? [{ path, text: content() }] : [],
    );
  }

  /** Looks no further than the first file, however many there are. */
  hasFiles(folder: string): boolean {
    if (this.pendingIn(folder).length > 0) return true;
    try {
      const dir = opendirSync(folder);
      let entry = dir.readSync();
      while (entry && !this.isStored(folder, originalOf(entry.name))) entry = dir.readSync();
      dir.closeSync();
      return entry !== null;
    } catch {
      return false;
    }
  }

  /** The stored files of a folder, the latest first. */
  list(folder: string): { path: string; time: number }[] {
    const times = new Map<string, number>();
    for (const name of namesIn(folder).filter((each) => this.isStored(folder, originalOf(each)))) {
      const path = join(folder, originalOf(name));
      times.set(path, Math.max(times.get(path) ?? 0, modifiedAt(join(folder, name))));
    }
    for (const [path, { time }] of this.pendingIn(folder)) times.set(path, time);
    const files = [...times].map(([path, time]) => ({ path, time }));
    return files.sort(
      (a, b) => b.time - a.time || basename(b.path).localeCompare(basename(a.path)),
    );
  }

  private isStored(folder: string, name: string): boolean {
    return isStoredName(name) && !this.unwritten.has(join(folder, name));
  }

  private pendingIn(folder: string): [string, Change][] {
    return [...this.unwritten].filter(([path, { content }]) => content && dirname(path) === folder);
  }

  private change(
    path: string,
    content: Change['content'],
    task: (isLatest: () => boolean) => Promise<void>,
  ): void {
    const overtaken = this.unwritten.get(path);
    if (overtaken) this.queue.cancel(overtaken.job);
    const isLatest = (): boolean => this.unwritten.get(path)?.job === job;
    const job: Job = {
      saves: content && path,
      run: async () => {
        await task(isLatest);
        const move = this.moves.get(path);
        if (move) move.outdated = true;
        if (isLatest()) this.unwritten.delete(path);
      },
    };
    this.unwritten.set(path, { content, time: Date.now(), job });
    this.queue.add(job);
  }
}

function unlessGone(error: unknown): void {
  if (errorCode(error) !== 'ENOENT') throw error;
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function modifiedAt(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}
