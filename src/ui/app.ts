import type { Clock } from '../core/tick-loop';
import type { Storage } from '../storage/storage';
import type { LocalShell } from './shell/scene';
import { Stage, type StageParts } from './stage';

export interface AppParts extends Omit<StageParts, 'preferences' | 'interrupt'> {
  readonly storage: Storage;
  readonly host: LocalShell['host'];
  readonly quit: (how: 'chosen' | 'interrupted') => void;
}

/** The stage of whoever started the game, which has all that belongs to their machine. */
export class App extends Stage implements LocalShell {
  readonly storage: Storage;
  readonly setUps;
  readonly records;
  readonly boards;
  readonly drafts;
  readonly clock: Clock;
  readonly host;
  readonly quit: () => void;

  constructor(parts: AppParts) {
    const { storage, quit } = parts;
    super({ ...parts, preferences: storage.settings, interrupt: () => quit('interrupted') });
    this.storage = storage;
    this.setUps = storage.settings;
    this.records = storage.games;
    this.boards = storage.shelf;
    this.drafts = storage.drafts;
    this.clock = parts.clock;
    this.host = parts.host;
    this.quit = () => quit('chosen');
  }

  /** Stores the scenes' unsaved work, and returns what to print about it. */
  async rescue(): Promise<string[]> {
    const outcomes = await Promise.allSettled(
      this.scenes.flatMap((scene) => scene.rescue?.() ?? []),
    );
    return outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  }
}
