import { existsSync } from 'node:fs';
import type { Definition } from '../boards/format/definition';
import type { Shelf } from './shelf';
import { ShelfEntry } from './shelf-entry';

/** So many files are read before anything is shown: the built-in boards and a screenful more. */
const FILES_AT_ONCE = 32;
/** The others are read in slices that are short enough for keys not to lag. */
const SLICE_MS = 10;

/** The boards of one game, kept in step with their files at a cost that nobody has to wait for. */
export class BoardList {
  /** Built-in boards first, then by `order`, then by id. Complete once `busy` is false. */
  entries: readonly ShelfEntry[] = [];
  /** The boards of every game, by path, in the shelf's order. */
  private all = new Map<string, ShelfEntry>();
  private readonly unchecked = new Set<ShelfEntry>();
  /** The boards that `isBroken` still owes an answer for. */
  private readonly doubtful = new Set<ShelfEntry>();
  private misplaced = false;
  private nextSlice: NodeJS.Immediate | undefined;
  private readonly stopWatching: () => void;

  /** `onChange` is called for what changes between calls to `refresh`. */
  constructor(
    private readonly shelf: Shelf,
    private readonly game: Definition['game'],
    private readonly onChange: () => void,
  ) {
    this.stopWatching = shelf.watchAll((paths) => {
      if (paths) this.follow(paths);
      else this.refresh();
      onChange();
    });
  }

  get busy(): boolean {
    return this.unchecked.size + this.doubtful.size > 0;
  }

  /** Looks at every file again, as not every change is announced, and right away at `first`, a path or id. */
  refresh(first?: string): void {
    this.listFiles();
    const entries = [...this.all.values()];
    const urgent = entries.find((entry) => entry.goesBy(first));
    if (urgent) this.check(urgent);
    this.catchUp(entries);
  }

  /** Does not wait for a board to be compiled: if it turns out broken, that is a change. */
  isBroken(entry: ShelfEntry): boolean {
    if (entry.isLoaded) return !entry.loaded.definition;
    this.doubtful.add(entry);
    this.planSlice();
    return false;
  }

  close(): void {
    this.stopWatching();
    clearImmediate(this.nextSlice);
  }

  private follow(paths: readonly string[]): void {
    if (paths.some((path) => this.all.has(path) !== existsSync(path))) this.listFiles();
    this.catchUp(paths.flatMap((path) => this.all.get(path) ?? []));
  }

  /** Checks the first few, and leaves the others to the slices. */
  private catchUp(entries: readonly ShelfEntry[]): void {
    for (const entry of entries.slice(0, FILES_AT_ONCE)) this.check(entry);
    for (const entry of entries.slice(FILES_AT_ONCE)) this.unchecked.add(entry);
    this.arrange();
    this.planSlice();
  }

  private listFiles(): void {
    const known = this.all;
    this.all = new Map();
    for (const { id, path, builtIn } of this.shelf.list()) {
      const entry = known.get(path) ?? new ShelfEntry(id, path, builtIn);
      // A file of the same name may have come or gone.
      entry.id = id;
      this.all.set(path, entry);
      if (!entry.outline) this.unchecked.add(entry);
    }
    this.misplaced = true;
  }

  private check(entry: ShelfEntry): boolean {
    const before = entry.outline;
    this.unchecked.delete(entry);
    const changed = entry.check();
    const { outline } = entry;
    this.misplaced ||= outline?.game !== before?.game || outline?.order !== before?.order;
    return changed;
  }

  private arrange(): void {
    if (!this.misplaced) return;
    this.misplaced = false;
    this.entries = [...this.all.values()]
      .filter(({ outline }) => outline?.game === this.game)
      .sort((a, b) => Number(b.builtIn) - Number(a.builtIn) || placeOf(a) - placeOf(b));
  }

  private planSlice(): void {
    if (this.busy) this.nextSlice ??= setImmediate(() => this.runSlice());
  }

  private runSlice(): void {
    this.nextSlice = undefined;
    const end = performance.now() + SLICE_MS;
    let changed = false;
    for (const entry of this.unchecked) {
      if (this.check(entry)) changed = true;
      if (performance.now() > end) break;
    }
    for (const entry of this.doubtful) {
      this.doubtful.delete(entry);
      if (!entry.loaded.definition) changed = true;
      if (performance.now() > end) break;
    }
    // Other boards may be in sight after a change, and the next frame asks again.
    if (changed) this.doubtful.clear();
    this.arrange();
    this.planSlice();
    if (changed) this.onChange();
  }
}

function placeOf({ outline }: ShelfEntry): number {
  return outline?.order ?? Number.MAX_SAFE_INTEGER;
}
