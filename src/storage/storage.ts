import { join, relative } from 'node:path';
import { freshSeed } from '../core/random';
import { PRIVATE } from './atomic-write';
import { Disk, writeAtomically } from './disk';
import { Drafts } from './drafts';
import { Games } from './games';
import type { Places } from './places';
import { rescueWith } from './rescue';
import { Servers } from './servers';
import { Settings } from './settings';
import { Shelf } from './shelf';
import { WriteQueue, type Unsaved } from './write-queue';

/** Everything that the game keeps between runs. */
export class Storage {
  readonly settings: Settings;
  readonly games: Games;
  readonly shelf: Shelf;
  readonly drafts: Drafts;
  readonly servers: Servers;
  /** Called once, when something first cannot be written. */
  onFailure: (code: string, folder: string) => void = () => undefined;
  private readonly queue = new WriteQueue((code, path) =>
    this.onFailure(code, path === this.settings.path ? this.places.config : this.places.data),
  );
  private readonly disk = new Disk(this.queue);

  constructor(readonly places: Places) {
    this.settings = new Settings(places.config, this.queue);
    this.games = new Games(places.data, this.disk);
    this.shelf = new Shelf(places.boards);
    this.drafts = new Drafts(places, this.disk);
    this.servers = new Servers(join(places.data, 'servers'), this.disk);
  }

  /** Settles once everything so far is on the disk, or has failed to get there. */
  flush(): Promise<void> {
    return this.queue.flush();
  }

  /** Like `flush`, but what failed earlier is written again. */
  finish(): Promise<void> {
    return this.queue.finish();
  }

  /** Puts the games and drafts that are not on the disk, if any, in a folder laid out like the data folder. */
  async rescue(): Promise<string | undefined> {
    const files = this.disk.unwrittenFiles();
    if (files.length === 0) return undefined;
    return rescueWith(async (place) => {
      const folder = join(place, `flight-chess-unsaved-${freshSeed()}`);
      await Promise.all(
        files.map(({ path, text }) =>
          writeAtomically(join(folder, relative(this.places.data, path)), text, { mode: PRIVATE }),
        ),
      );
      return folder;
    });
  }

  /** The files whose latest content is not on the disk, and why. */
  unsaved(): Unsaved[] {
    return this.queue.unsaved();
  }
}
