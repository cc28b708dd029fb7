import type { Definition } from '../boards/format/definition';
import type { Match } from '../match/start-match';
import type { DoorOptions } from './doors';
import type { Hall } from './hall';
import type { Person } from './person';
import type { Room } from './room';
import type { WayBack } from './way-back';

export interface HostRequest {
  /** What the host is called until they say. */
  readonly name: string;
  readonly doors?: DoorOptions;
  readonly board?: { readonly id: string; readonly definition: Definition };
  /** A hosted game to go on with, and the save that it was opened from. */
  readonly resumed?: { readonly match: Match; readonly path: string; readonly way: WayBack };
}

/** A room on this machine, with its doors open. */
export interface Hosting {
  readonly hall: Hall;
  readonly room: Room;
  readonly host: Person;
  /** Saves the game, tells the guests, and shuts the doors. */
  close(): Promise<void>;
}
