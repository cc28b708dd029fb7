import type { Match } from '../match/start-match';
import { gatheringOf, holdersOf, regather, type Gathering, type Holders } from './gathering';
import type { Hall } from './hall';
import type { BoardOptions } from './plan';
import type { Room } from './room';

/** What outlasts a server of one of its tables, besides the game itself. */
export interface KeptTable {
  readonly board: { readonly id: string; readonly options: BoardOptions };
  readonly gathering: Gathering;
  readonly holders: Holders;
  /** Whether the game was being played, and not adjourned. */
  readonly isPlaying: boolean;
}

export function keptTableOf(room: Room): KeptTable {
  const { id, options } = room.arranged.board;
  return {
    board: { id, options },
    gathering: gatheringOf(room),
    holders: room.unfinished ? holdersOf(room) : [],
    isPlaying: room.unfinished?.keeper !== undefined,
  };
}

/** Fills a room that has just been opened. Its people are away until they show their tokens. */
export function restoreTable(hall: Hall, room: Room, table: KeptTable, match?: Match): void {
  const seats = match?.seats.map((_, seat) => table.holders.at(seat) ?? null) ?? [];
  const holders = regather(hall, room, table.gathering, seats);
  if (!match || !room.leader) return;
  room.seat(match, holders);
  // Pages come back by themselves, and a duel must not begin while nobody is looking.
  if (table.isPlaying && match.kind === 'race') room.takeUp(room.leader);
}
