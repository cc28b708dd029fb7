import type { Definition } from '../boards/format/definition';
import type { Clock } from '../core/tick-loop';
import type { Thread } from '../jobs/jobs';
import { ThreadPool } from '../jobs/thread-pool';
import type { Match } from '../match/start-match';
import type { Receipt } from '../match/table';
import type { Invitation } from './doors';
import type { Farewell } from './farewell';
import type { Removed } from './former-guests';
import { ROOM_LIMITS } from './limits';
import { Person, type Dismiss } from './person';
import type { BoardOffer, NextBoard } from './plan';
import { Room, type RoomParts } from './room';
import { digestOf, newSecret } from './secrets';
import { SharedJobs } from './shared-jobs';

export interface HallParts extends Pick<
  RoomParts,
  'clock' | 'pacing' | 'newSeed' | 'log' | 'teamNames'
> {
  readonly code: string;
  /** What keeps a room's match saved. */
  saver(match: Match, room: Room): ReturnType<RoomParts['saver']>;
  /** The boards that somebody may look through and pick from. */
  boards(game: Definition['game'], person: Person): readonly BoardOffer[];
  /** What a new room starts with. */
  firstBoard(): NextBoard;
  newRunner(): Thread;
  /** A room's own work has thrown. The room has been closed. */
  failed(error: unknown): void;
}

/** Where a server's rooms are stored. */
export interface Archive {
  /** Is called at every change. */
  keep(room: Room): void;
  keepGame(room: Room): Receipt | void;
  /** The room has ended for good. */
  discard(room: Room): void;
}

interface Lease {
  /** What the log calls the room. */
  readonly number: number;
  readonly jobs: SharedJobs;
  /** Set while nobody is in it. */
  vacancy?: { readonly since: number; stop(): void };
}

/** All that lies behind one code: everybody who has come in, and their rooms. */
export class Hall {
  /** A host's own room, which is then the only one. */
  only: Room | undefined;
  /** The ways in, of which the first is the one on show. */
  invitations: readonly Invitation[] = [];
  archive: Archive | undefined;
  isClosed = false;
  private readonly leases = new Map<Room, Lease>();
  private readonly people = new Map<string, Person>();
  private readonly reserved = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private readonly threads = new ThreadPool(() => this.parts.newRunner());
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

  roomOf(person: Person): Room | undefined {
    return this.rooms.find((room) => room.has(person));
  }

  roomExpecting({ key }: Pick<Person, 'key'>): Room | undefined {
    return this.rooms.find(({ former }) => former.expectedAs(key));
  }

  /** Whether whoever has this token was removed, and has been told before. */
  takeRemoval(token: string): Removed | undefined {
    const key = digestOf(token);
    return this.rooms.flatMap((room) => room.takeRemoval(key) ?? []).at(0);
  }

  /** Whoever has the token with this digest keeps it, for a stored table that is not open. */
  reserve(key: string): void {
    this.reserved.add(key);
  }

  newcomer(shown: string): { person: Person; token: string } {
    const token = this.reserved.has(digestOf(shown)) ? shown : newSecret();
    return { person: new Person(digestOf(token)), token };
  }

  /** Somebody who will be known by the token that has this digest. */
  expect(key: string): Person {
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
    else this.roomOf(person)?.notePresence(person);
  }

  disconnect(person: Person, dismiss: Dismiss): void {
    if (person.dismiss !== dismiss) return;
    person.dismiss = undefined;
    const room = this.roomOf(person);
    if (room) room.notePresence(person);
    else this.forget(person);
  }

  /** Nothing, if there are as many rooms as may be, and none can give way. */
  open(board = this.parts.firstBoard()): Room | undefined {
    const { parts, leases } = this;
    if (leases.size >= ROOM_LIMITS.rooms) {
      const spare = this.spareRoom();
      if (!spare) return undefined;
      this.closeRoom(spare, 'left');
    }
    const number = ++this.opened;
    const lease: Lease = { number, jobs: new SharedJobs(this.threads) };
    const fail = (error: unknown): void => {
      this.closeRoom(room, 'failed');
      parts.failed(error);
    };
    const room: Room = new Room(board, {
      ...parts,
      clock: guardedClock(parts.clock, fail),
      jobs: lease.jobs,
      saver: (match) => parts.saver(match, room),
      log: (event, facts) => parts.log(event, { table: number, ...facts }),
      released: (person, reason) => this.released(room, person, reason),
      fail,
    });
    leases.set(room, lease);
    room.watch(() => this.follow(room, lease));
    room.parts.log('opened');
    this.followVacancy(room, lease);
    return room;
  }

  close(): void {
    const reason = this.only ? 'roomClosed' : 'stopped';
    this.isClosed = true;
    this.listeners.clear();
    for (const room of this.rooms)
      this.closeRoom(room, this.only?.unfinished ? 'hostLeft' : reason);
    for (const person of [...this.people.values()]) person.dismiss?.(reason);
  }

  /** One without a game, or else the one whose game has stood longest, if that is no short break. */
  private spareRoom(): Room | undefined {
    const longAgo = this.parts.clock.now() - ROOM_LIMITS.forgetMs;
    const vacant = [...this.leases]
      .flatMap(([room, { vacancy }]) => (vacancy ? { room, since: vacancy.since } : []))
      .sort((a, b) => a.since - b.since);
    const unstarted = vacant.find(({ room }) => !room.unfinished);
    return (unstarted ?? vacant.find(({ since }) => since <= longAgo))?.room;
  }

  private follow(room: Room, lease: Lease): void {
    this.followVacancy(room, lease);
    this.archive?.keep(room);
    this.tell();
  }

  private followVacancy(room: Room, lease: Lease): void {
    const { clock } = this.parts;
    const { forgetMs, pauseMs } = ROOM_LIMITS;
    if (room.isAttended) {
      lease.vacancy?.stop();
      lease.vacancy = undefined;
    } else if (!lease.vacancy) {
      const close = (): void => this.closeRoom(room, 'left');
      const vacancy = {
        since: clock.now(),
        stop: clock.after(forgetMs, () => {
          if (room.unfinished) vacancy.stop = clock.after(pauseMs - forgetMs, close);
          else close();
        }),
      };
      lease.vacancy = vacancy;
    }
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
    lease.vacancy?.stop();
    room.close();
    if (!this.isClosed) this.archive?.discard(room);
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
