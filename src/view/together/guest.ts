import type { Hall } from '../../room/hall';
import type { Person } from '../../room/person';
import type { Room } from '../../room/room';
import { LANGUAGES } from '../../text/common/language';
import { messagesFor } from '../../text/messages';
import type { Reader } from '../menus/preferences';

/** Whom a view is for: somebody in a hall, who may also be its host. */
export interface Guest extends Reader {
  readonly hall: Hall;
  readonly person: Person;
}

/** The same once they are of a room. */
export interface Member extends Guest {
  readonly room: Room;
}

export function asMember(guest: Guest): Member | undefined {
  const room = guest.hall.roomOf(guest.person);
  return room && { ...guest, room };
}

export function leads({ room, person }: Pick<Member, 'room' | 'person'>): boolean {
  return room.leader === person;
}

/** Nothing for a host who has not said what they are called. */
export function ownName(person: Person | undefined): string | undefined {
  const isRole = LANGUAGES.some((each) => messagesFor(each).together.hostName === person?.name);
  return isRole ? undefined : person?.name;
}

const ids = new WeakMap<object, string>();

/**
 * What views and actions call a table, a game or a person. It tells nothing of a token, and is not
 * counted up, or an action from before a restart would mean somebody else after it.
 */
export function idOf(thing: object): string {
  const id = ids.get(thing) ?? crypto.randomUUID().slice(-12);
  ids.set(thing, id);
  return id;
}

export function withId<T extends object>(things: readonly T[], id?: string): T | undefined {
  return things.find((thing) => idOf(thing) === id);
}
