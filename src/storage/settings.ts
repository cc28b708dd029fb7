import { existsSync, promises as fs } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../boards/format/problem';
import { decoded } from '../boards/source/decode';
import { Refusal } from '../match/stored-json';
import { replaceFile } from './atomic-write';
import { markFor } from './byte-order-mark';
import { errorCode, MAX_STORED_BYTES, readStoredFile } from './disk';
import { editedSettings, freshSettings } from './settings-edit';
import {
  DEFAULTS,
  readSettings,
  type LastPlayed,
  type Preferences,
  type SettingsFile,
  type SetUp,
  type StoredSettings,
} from './settings-format';
import type { Job, WriteQueue } from './write-queue';

export { GLYPH_MODES, PACES, THEMES } from './settings-format';
export type { Pace, Preferences, SetUp } from './settings-format';

type Change = (settings: StoredSettings) => StoredSettings;

export class Settings {
  readonly path: string;
  /** Why the file was not used, if it was not. */
  readonly refusal: Refusal | undefined;
  /** What was wrong in a file whose other values are in use. */
  readonly problems: readonly Problem[];
  private stored: StoredSettings;
  private overrides: Partial<Preferences> = {};
  /** The changes that are not in the file yet, and the job that will put them there. */
  private readonly unwritten: Change[] = [];
  private job: Job | undefined;

  constructor(
    folder: string,
    private readonly queue: WriteQueue,
  ) {
    this.path = join(folder, 'settings.json');
    const text = existsSync(this.path) ? readStoredFile(this.path) : '';
    const file = text instanceof Refusal ? text : readSettings(text);
    this.refusal = file instanceof Refusal ? file : undefined;
    this.problems = file instanceof Refusal ? [] : file.problems;
    this.stored = file instanceof Refusal ? {} : file.settings;
  }

  get<K extends keyof Preferences>(key: K): Preferences[K] {
    const stored: Partial<Preferences> = this.stored;
    return this.overrides[key] ?? stored[key] ?? DEFAULTS[key];
  }

  /** For command-line flags: they hold for this run, or until the setting is changed. */
  override(overrides: Partial<Preferences>): void {
    this.overrides = overrides;
  }

  set<K extends keyof Preferences>(key: K, value: Preferences[K]): void {
    this.overrides = { ...this.overrides, [key]: undefined };
    this.update((settings) => ({ ...settings, [key]: value }));
  }

  setUpOf(boardId: string): SetUp {
    return this.stored.boards?.find(({ id }) => id?.normalize() === boardId.normalize()) ?? {};
  }

  rememberSetUp(id: string, setUp: SetUp): void {
    this.update(({ boards = [], ...others }) => {
      const index = boards.findIndex((board) => board.id?.normalize() === id.normalize());
      const place = index < 0 ? boards.length : index;
      return { ...others, boards: boards.toSpliced(place, 1, { id, ...setUp }) };
    });
  }

  get teams(): SetUp['seats'] {
    return this.stored.teams?.seats;
  }

  rememberTeams(seats: SetUp['seats']): void {
    this.update((all) => ({ ...all, teams: { seats } }));
  }

  get lastPlayed(): LastPlayed {
    const last = { ...this.stored.lastPlayed };
    for (const game of ['race', 'snake'] as const) last[game] &&= last[game].normalize();
    return last;
  }

  rememberPlayed(game: 'race' | 'snake', boardId: string): void {
    if (this.lastPlayed.game === game && this.lastPlayed[game] === boardId) return;
    this.update((all) => ({ ...all, lastPlayed: { ...all.lastPlayed, game, [game]: boardId } }));
  }

  private update(change: Change): void {
    this.stored = change(this.stored);
    this.unwritten.push(change);
    if (this.job) this.queue.cancel(this.job);
    this.job = { saves: this.path, run: () => this.write() };
    this.queue.add(this.job);
  }

  /** The changes are made to the file as it is by now, which another copy may have changed. */
  private async write(): Promise<void> {
    const changes = [...this.unwritten];
    const { file, mark } = await readAgain(this.path);
    if (file instanceof Refusal && file.cause === 'newer') return;
    const readable = file instanceof Refusal ? undefined : file;
    // With no file to change, the new one gets all that this copy knows.
    const base = readable?.text.trim() ? readable.settings : this.stored;
    const wanted = changes.reduce((all, change) => change(all), base);
    const edited = readable && editedSettings(readable, wanted);
    if (edited === undefined) await setAside(this.path);
    await replaceFile(this.path, edited === undefined ? freshSettings(wanted) : mark + edited);
    this.unwritten.splice(0, changes.length);
  }
}

/** Throws if the file is there but out of reach, since that does not make it damaged. */
async function readAgain(path: string): Promise<{ file?: SettingsFile | Refusal; mark: string }> {
  try {
    const stats = await fs.stat(path);
    if (!stats.isFile() || stats.size > MAX_STORED_BYTES) return { mark: '' };
    const bytes = await fs.readFile(path);
    const text = decoded(bytes)?.text;
    return { file: text === undefined ? undefined : readSettings(text), mark: markFor(bytes) };
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    return { file: readSettings(''), mark: '' };
  }
}

function setAside(path: string): Promise<void> {
  return fs.rename(path, `${path}.damaged-${Date.now()}`);
}
