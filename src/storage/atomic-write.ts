import { promises as fs } from 'node:fs';
import { dirname, join } from 'node:path';

// The write-file-atomic package takes a write cut short by a full disk for a whole one, and its
// temporary files cannot be told from a user's backups.

const TEMPORARY_NAME = /^\.flight-chess-(\d+)-[a-z\d]+\.tmp$/;

/** The process that made a temporary file, if the name is one of ours. */
export function writerOf(name: string): number | undefined {
  const match = TEMPORARY_NAME.exec(name);
  return match ? Number(match[1]) : undefined;
}

const ignore = (): undefined => undefined;

/** Replaces a file in one step, once its new content is on the disk. Links, mode and owner stay. */
export async function replaceFile(path: string, text: string): Promise<void> {
  await fs.mkdir(dirname(path), { recursive: true });
  const target = await fs.realpath(path).catch(() => path);
  const old = await fs.stat(target).catch(ignore);
  const unique = Math.random().toString(36).slice(2);
  const temporary = join(dirname(target), `.flight-chess-${process.pid}-${unique}.tmp`);
  const file = await fs.open(temporary, 'wx', old?.mode);
  try {
    try {
      await file.writeFile(text);
      // Not every user or file system may set these.
      if (old) await file.chown(old.uid, old.gid).catch(ignore);
      if (old) await file.chmod(old.mode).catch(ignore);
      await file.sync();
    } finally {
      await file.close();
    }
    await fs.rename(temporary, target);
  } catch (error) {
    await fs.unlink(temporary).catch(ignore);
    throw error;
  }
}
