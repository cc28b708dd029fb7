import { ROOM_LIMITS } from './limits';
import type { Person } from './person';

/** Somebody who lost their place while they were away, but is still welcome. */
export interface Expected extends Readonly<Pick<Person, 'name' | 'watches'>> {
  readonly key: string;
}

export interface Removed {
  readonly key: string;
  /** Whether they had a connection to be told through, then or since. */
  readonly isTold: boolean;
}

/** Those who are no longer of a room, and did not choose to go. The oldest are forgotten first. */
export class FormerGuests {
  expected: readonly Expected[] = [];
  removed: readonly Removed[] = [];

  expectedAs(key: string | undefined): Expected | undefined {
    return this.expected.find((guest) => guest.key === key);
  }

  expect({ key, name, watches }: Pick<Person, 'key' | 'name' | 'watches'>): void {
    if (key === undefined) return;
    this.forget(key);
    this.expected = [...this.expected, { key, name, watches }].slice(-ROOM_LIMITS.formerGuests);
  }

  noteRemoval(key: string, isTold: boolean): void {
    this.forget(key);
    this.removed = [...this.removed, { key, isTold }].slice(-ROOM_LIMITS.formerGuests);
  }

  forget(key: string | undefined): void {
    this.expected = this.expected.filter((guest) => guest.key !== key);
    this.removed = this.removed.filter((guest) => guest.key !== key);
  }
}
