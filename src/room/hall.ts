import type { Definition } from '../boards/format/definition';
import type { Clock } from '../core/tick-loop';
import type { Thread } from '../jobs/jobs';
import type { Invitation } from './doors';
import type { Farewell } from './farewell';
import type { Removed } from './former-guests';
import { ROOM_LIMITS } from './limits';
import { Person, type Dismiss } from './person';
import type { BoardOffer, BoardPlan } from './plan';
import { Room, type RoomParts } from './room';
import { digestOf, newSecret } from './secrets';
import { SharedJobs } from './shared-jobs';

export interface HallParts extends Pick<RoomParts, 'clock' | 'pacing' | 'saver' | 'log'> {
  readonly code: string;
  /** The boards that somebody may look through and pick from. */
  boards(game: Definition['game'], person: Person): readonly BoardOffer[];
  /** What a new room starts with. */
  firstBoard(): BoardPlan;
  /** Each room has a thread of its own, so that none waits while another's board is solved. */
  newRunner(): Thread;
  /** A room's own work has thrown. The room has been closed. */
  failed(error: unknown): void;
}

interface Lease {
  /** What the log calls the room. */
  readonly number: number;
  readonly jobs: SharedJobs;
  /** Set while nobody is in it. */
  stopExpiry?: () => void;
}

/** All that lies behind one code: everybody who has come in, and their rooms. */
export class Hall {
  /** A host's own room, which is then the only one. */
  only: Room | undefined;
  /** The ways in, of which the first is the one on show. */
  invitations: readonly Invitation[] = [];
  private readonly leases = new Map<Room, Lease>();
  private readonly people = new Map<string, Person>();
  private readonly listeners = new Set<() => void>();
  private opened = 0;

  constructor(readonly parts: HallParts) {}

  get rooms(): Room[] {
    return [...this.leases.keys()];
  }

  /** Hears of every change in every room. Returns what ends the watching. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Whoever has this token, also if they have lost their place and are still expected. */
  find(token: string): Person | undefined {
    const key = digestOf(token);
    const present = this.people.get(key);
    const expected = present ? undefined : this.roomExpecting({ key })?.former.expectedAs(key);
    return expected ? Object.assign(new Person(key), expected) : present;
  }

  roomExpecting({ key }: Pick<Person, 'key'>): Room | undefined {
    return this.rooms.find(({ former }) => former.expectedAs(key));
  }

  /** Whether whoever has this token was removed, and has been told before. */
  takeRemoval(token: string): Removed | undefined {
    const key = digestOf(token);
    return this.rooms.flatMap((room) => room.takeRemoval(key) ?? []).at(0);
  }

  newcomer(): { person: Person; token: string } {
    const token = newSecret();
    return { person: new Person(digestOf(token)), token };
  }

  /** Somebody who will be known by the token that has this digest, unless somebody is already. */
  expect(key: string): Person | undefined {
    if (this.people.has(key)) return undefined;
    const person = new Person(key);
    this.people.set(key, person);
    return person;
  }

  /** A connection that somebody already has is ended. */
  connect(person: Person, dismiss: Dismiss): void {
    const earlier = person.dismiss;
    person.dismiss = dismiss;
    if (person.key !== undefined) this.people.set(person.key, person);
    if (earlier) earlier('replaced');
    else person.room?.notePresence(person);
  }

  disconnect(person: Person, dismiss: Dismiss): void {
    if (person.dismiss !== dismiss) return;
    person.dismiss = undefined;
    if (person.room) person.room.notePresence(person);
    else this.forget(person);
  }

  /** Nothing, if there are as many rooms as may be, and somebody is in each. */
  open(board = this.parts.firstBoard()): Room | undefined {
    const { parts, leases } = this;
    if (leases.size >= ROOM_LIMITS.rooms) {
      const empty = this.rooms.filter((room) => leases.get(room)?.stopExpiry);
      if (empty.length === 0) return undefined;
      this.closeRoom(empty.find((room) => !room.unfinished) ?? empty[0], 'left');
    }
    const number = ++this.opened;
    const lease: Lease = { number, jobs: new SharedJobs(parts.newRunner()) };
    const fail = (error: unknown): void => {
      this.closeRoom(room, 'failed');
      parts.failed(error);
    };
    const room: Room = new Room(board, {
      ...parts,
      clock: guardedClock(parts.clock, fail),
      jobs: lease.jobs,
      log: (event, facts) => parts.log(event, { table: number, ...facts }),
      released: (person, reason) => this.released(room, person, reason),
      fail,
    });
    leases.set(room, lease);
    room.watch(() => this.follow(room, lease));
    room.parts.log('opened');
    return room;
  }

  close(): void {
    const reason = this.only ? 'roomClosed' : 'stopped';
    this.listeners.clear();
    for (const room of this.rooms)
      this.closeRoom(room, this.only?.unfinished ? 'hostLeft' : reason);
    for (const person of [...this.people.values()]) person.dismiss?.(reason);
  }

  private follow(room: Room, lease: Lease): void {
    if (room.isAttended) {
      lease.stopExpiry?.();
      lease.stopExpiry = undefined;
    } else
      lease.stopExpiry ??= this.parts.clock.after(ROOM_LIMITS.forgetMs, () =>
        this.closeRoom(room, 'left'),
      );
    this.tell();
  }

  private released(room: Room, person: Person, reason: Farewell | undefined): void {
    if (reason || this.only) person.dismiss?.(reason ?? 'left');
    if (!person.isHere) this.forget(person);
    if (room.people.length === 0) this.closeRoom(room, 'left');
  }

  private closeRoom(room: Room, reason: Farewell): void {
    const lease = this.leases.get(room);
    if (!lease) return;
    const { people } = room;
    this.leases.delete(room);
    lease.stopExpiry?.();
    room.close();
    lease.jobs.close();
    for (const person of people) {
      person.dismiss?.(reason);
      this.forget(person);
    }
    room.parts.log('closed');
    this.tell();
  }

  private forget({ key }: Person): void {
    if (key !== undefined) this.people.delete(key);
  }

  private tell(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

function guardedClock(clock: Clock, fail: (error: unknown) => void): Clock {
  return {
    now: () => clock.now(),
    after: (delay, callback) =>
      clock.after(delay, () => {
        try {
          callback();
        } catch (error) {
          fail(error);
        }
      }),
  };
}
