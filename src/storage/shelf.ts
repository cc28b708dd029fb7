import { existsSync, mkdirSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { packageRoot } from '../boards/package-root';
import { namesIn } from './disk';

export interface BoardFile {
  /** What names it on the command line and in the records. */
  readonly id: string;
  readonly path: string;
  readonly builtIn: boolean;
}

const isBoardName = (name: string): boolean => /^[^.].*\.(jsonc?|nsnake)$/i.test(name);

/** The built-in boards and the user's own. */
export class Shelf {
  constructor(
    readonly userFolder: string,
    private readonly builtInFolder = join(packageRoot(), 'boards'),
  ) {}

  /** A board whose id is taken goes by its whole file name, so that it hides no other. */
  list(): BoardFile[] {
    const taken = new Set<string>();
    return [this.builtInFolder, this.userFolder].flatMap((folder, index) =>
      namesIn(folder)
        .filter(isBoardName)
        .sort()
        .map((name) => {
          const short = parse(name).name;
          const id = taken.has(short.toLowerCase()) ? name : short;
          taken.add(id.toLowerCase());
          return { id, path: join(folder, name), builtIn: index === 0 };
        }),
    );
  }

  /** By id, in any letter case, or else by path. */
  find(reference: string): BoardFile | undefined {
    const boards = this.list();
    const path = resolve(reference);
    const lower = reference.toLowerCase();
    const byId =
      boards.find(({ id }) => id === reference) ??
      boards.find(({ id }) => id.toLowerCase() === lower);
    if (byId && !isBoardName(reference)) return byId;
    if (existsSync(path)) {
      return (
        boards.find((board) => board.path === path) ?? { id: basename(path), path, builtIn: false }
      );
    }
    return byId ?? boards.findLast((board) => basename(board.path).toLowerCase() === lower);
  }

  watchAll(onChange: () => void): () => void {
    try {
      mkdirSync(this.userFolder, { recursive: true });
    } catch {
      // On a read-only disk there are no boards of the user's to watch.
    }
    return watchFolders([this.builtInFolder, this.userFolder], onChange);
  }
}

export function watchBoard(path: string, onChange: () => void): () => void {
  return watchFolders([dirname(path)], onChange);
}

/** An editor's save is several events, and the file may be missing between them. */
const SETTLE_MS = 60;

/** Watches folders rather than files, since many editors save by renaming a new file into place. */
function watchFolders(folders: readonly string[], onChange: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  const settle = (): void => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  };
  const watchers = folders.flatMap((folder): FSWatcher[] => {
    try {
      return [watch(folder, { persistent: false }, settle).on('error', () => undefined)];
    } catch {
      return [];
    }
  });
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}
