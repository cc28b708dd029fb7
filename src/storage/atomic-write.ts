import { promises as fs, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './patience';
import { temporaryIn } from './temporaries';

// The write-file-atomic package takes a write cut short by a full disk for a whole one, and its
// temporary files cannot be told from a user's backups.

/** The mode of a file that only its owner may read. */
export const PRIVATE = 0o600;

export interface WriteOptions {
  /** Of a new file, and of its temporary one from the first byte on. */
  readonly mode?: number;
}

const ignore = (): undefined => undefined;

/** Replaces a file in one step, once its new content is on the disk. Links, mode and owner stay. */
export async function replaceFile(
  path: string,
  content: string | Buffer,
  { mode }: WriteOptions = {},
): Promise<void> {
  await makeFolder(dirname(path));
  const target = await fs.realpath(path).catch(() => path);
  const old = await fs.stat(target).catch(ignore);
  await throughTemporary(target, content, { mode, flush: true, old }, (temporary) =>
    fs.rename(temporary, target),
  );
  const folders = [dirname(target), ...unflushedParents];
  unflushedParents.clear();
  for (const folder of folders) await flushFolder(folder);
}

/** Replaces a private file in the fewest steps. It outlives a kill, but perhaps not a power cut. */
export async function replaceUnflushed(path: string, content: string): Promise<void> {
  await makeFolder(dirname(path));
  await throughTemporary(path, content, { mode: PRIVATE, flush: false }, (temporary) =>
    fs.rename(temporary, path),
  );
}

/** Makes a file that is whole as soon as it has its name. Fails with EEXIST if that is taken. */
export function createFile(path: string, content: string | Buffer, mode?: number): Promise<void> {
  return throughTemporary(path, content, { mode, flush: true }, (temporary) =>
    moveToFreeName(temporary, path),
  );
}

/** Renames a file within its folder. Fails with EEXIST if the name is taken. */
export async function moveToFreeName(from: string, to: string): Promise<void> {
  // Unlike renaming, linking never replaces. But FAT has no links, and macOS follows symbolic ones.
  if ((await fs.lstat(from)).isFile() && (await link(from, to))) {
    await fs.unlink(from).catch(async (error: unknown) => {
      if (errorCode(error) === 'ENOENT') return;
      await fs.unlink(to);
      throw error;
    });
  } else if (await fs.lstat(to).catch(ignore)) {
    throw Object.assign(new Error(`EEXIST: ${to}`), { code: 'EEXIST' });
  } else await fs.rename(from, to);
  await flushFolder(dirname(to));
}

function link(from: string, to: string): Promise<boolean> {
  return fs.link(from, to).then(
    () => true,
    () => false,
  );
}

async function throughTemporary(
  target: string,
  content: string | Buffer,
  { mode, flush, old }: WriteOptions & { readonly flush: boolean; readonly old?: Stats },
  putInPlace: (temporary: string) => Promise<void>,
): Promise<void> {
  const temporary = await temporaryIn(dirname(target));
  const file = await fs.open(temporary, 'wx', old?.mode ?? mode);
  try {
    try {
      await file.writeFile(content);
      // Not every user or file system may set these.
      if (old) await file.chown(old.uid, old.gid).catch(ignore);
      if (old) await file.chmod(old.mode).catch(ignore);
      if (flush) await file.sync();
    } finally {
      await file.close();
    }
    await putInPlace(temporary);
  } catch (error) {
    await fs.unlink(temporary).catch(ignore);
    throw error;
  }
}

/** The parents of new folders, which the next write that flushes takes along. */
const unflushedParents = new Set<string>();

async function makeFolder(path: string): Promise<void> {
  const made = await fs.mkdir(path, { recursive: true });
  if (made !== undefined) unflushedParents.add(dirname(made));
}

/** A new name outlives a power cut only once its folder is flushed, which Windows does not allow. */
async function flushFolder(path: string): Promise<void> {
  const folder = await fs.open(path, 'r').catch(ignore);
  await folder?.sync().catch(ignore);
  await folder?.close();
}
