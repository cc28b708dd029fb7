import { existsSync, promises as fs } from 'node:fs';
import { readTextFile } from '../boards/source/text-file';
import { MAX_RECORD_BYTES } from '../match/limits';
import { replaceUnflushed } from './atomic-write';
import { NO_ANSWER, errorCode, patiently, within } from './patience';

const SUFFIX = '.latest';
/** A disk that hangs must not stop the game for longer. */
const LONGEST_WAIT_MS = 5000;

export const quickCopyOf = (path: string): string => path + SUFFIX;

/** The name of the file that a quick copy belongs to. Any other name stays as it is. */
export const originalOf = (name: string): string =>
  name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : name;

/** What a file's quick copy holds, unless it has none or a power cut has torn it. */
export function readQuickCopy(path: string): string | undefined {
  if (!existsSync(quickCopyOf(path))) return undefined;
  const text = readTextFile(quickCopyOf(path), MAX_RECORD_BYTES);
  if (typeof text !== 'string') return undefined;
  try {
    JSON.parse(text);
    return text;
  } catch {
    return undefined;
  }
}

interface Write {
  content: () => string;
  readonly outcome: Promise<void>;
}

/**
 * Flushing can take seconds on a busy disk. Until that is done, a JSON file's newest content lies
 * beside it in a copy that is not flushed: the copy outlives a kill, and the file a power cut.
 */
export class QuickCopies {
  /** The last step for each file that has steps to go. */
  private readonly tails = new Map<string, Promise<void>>();
  /** The writes that have not begun, which later ones join. */
  private readonly waiting = new Map<string, Write>();

  constructor(private readonly onHang: (path: string) => void) {}

  /** Begins after `ready`. Resolves once the copy is written, has failed, or has taken too long. */
  write(path: string, content: () => string, ready?: Promise<void>): Promise<void> {
    const joined = this.waiting.get(path);
    if (joined) return Object.assign(joined, { content }).outcome;
    const written = this.inTurn(path, async () => {
      await ready;
      if (this.waiting.get(path) === write) this.waiting.delete(path);
      await patiently(() => replaceUnflushed(quickCopyOf(path), write.content()));
    });
    const outcome = within(LONGEST_WAIT_MS, written).catch((error: unknown) => {
      // Any other failure is met again, and reported, by the write of the file itself.
      if (errorCode(error) === NO_ANSWER) this.onHang(path);
    });
    const write: Write = { content, outcome };
    this.waiting.set(path, write);
    return outcome;
  }

  remove(path: string): Promise<void> {
    this.waiting.delete(path);
    return this.inTurn(path, () => fs.rm(quickCopyOf(path), { force: true }));
  }

  private inTurn(path: string, step: () => Promise<void>): Promise<void> {
    const done = (this.tails.get(path) ?? Promise.resolve()).then(step);
    const forget = (): void => void (this.tails.get(path) === tail && this.tails.delete(path));
    const tail = done.then(forget, forget);
    this.tails.set(path, tail);
    return done;
  }
}
