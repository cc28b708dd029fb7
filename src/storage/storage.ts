import { Disk } from './disk';
import { Games } from './games';
import type { Places } from './places';
import { Settings } from './settings';
import { Shelf } from './shelf';

/** Everything that the game keeps between runs. */
export class Storage {
  readonly settings: Settings;
  readonly games: Games;
  readonly shelf: Shelf;
  /** Called once, when something first cannot be written. */
  onFailure: (code: string) => void = () => undefined;
  private readonly disk = new Disk((code) => this.onFailure(code));

  constructor(readonly places: Places) {
    this.settings = new Settings(places.config, this.disk);
    this.games = new Games(places.data, this.disk);
    this.shelf = new Shelf(places.boards);
  }

  /** Settles once everything so far is on the disk, or has failed to get there. */
  flush(): Promise<void> {
    return this.disk.flush();
  }
}
