import type { DoorOptions } from './doors';
import type { Gathering, Holders } from './gathering';

/** How the guests of an unfinished game get back to it. */
export interface WayBack {
  readonly code: string;
  /** As they were asked for. */
  readonly doors: DoorOptions;
  /** The ports that were in use, to which the guests will come back. */
  readonly port: number;
  readonly sshPort?: number;
  readonly gathering: Gathering;
  readonly holders: Holders;
}
