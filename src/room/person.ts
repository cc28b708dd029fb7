import type { Farewell } from './farewell';

/** Ends somebody's connection. */
export type Dismiss = (reason: Farewell) => void;

/** Somebody who has come in. They stay the same person through any number of connections. */
export class Person {
  name = '';
  /** Whether they would rather watch than have a seat. */
  watches = false;
  /** From 0, the team that they have picked for games of partners, or the seat that they share. */
  team: number | undefined;
  /** A projector or a television, which cannot lead. */
  isScreen = false;
  /** Ends their present connection, if they have one. */
  dismiss: Dismiss | undefined;

  /** `key` is the digest of their token. The host, at this machine, has none. */
  constructor(readonly key?: string) {}

  get isHost(): boolean {
    return this.key === undefined;
  }

  get isHere(): boolean {
    return this.isHost || this.dismiss !== undefined;
  }
}
