import type { DoorOptions } from './doors';
import type { TableRules } from './table-rules';

/** How the guests of an unfinished game get back to it. */
export interface WayBack {
  readonly code: string;
  /** As they were asked for. */
  readonly doors: DoorOptions;
  /** The ports that were in use, to which the guests will come back. */
  readonly port: number;
  readonly sshPort?: number;
  readonly rules: TableRules;
  /** By seat. A guest has the digest of their token, and the host has no `key`. */
  readonly holders: readonly ({ readonly name: string; readonly key?: string } | null)[];
}
