import { Refusal } from '../match/stored-json';
import type { Receipt } from '../match/table';
import type { Archive, Hall } from '../room/hall';
import { keptTableOf, restoreTable, type KeptTable } from '../room/kept-table';
import { ROOM_LIMITS } from '../room/limits';
import { NextBoard } from '../room/plan';
import type { Room } from '../room/room';
import type { BoardOffers } from '../storage/board-offers';
import type { ServerFolder, StoredTable } from '../storage/servers';
import { messagesFor } from '../text/messages';

interface Filed {
  readonly path: string;
  /** As it was last written. A closing room has let go of it by the time that its game is saved. */
  stored?: StoredTable;
}

const isSame = (a: KeptTable, b: KeptTable): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Keeps each of a server's tables in a file of its own, and brings them back. */
export class ServedTables implements Archive {
  private readonly files = new Map<Room, Filed>();

  constructor(
    private readonly folder: ServerFolder,
    private readonly offers: BoardOffers,
  ) {}

  /** Call it before the hall is given this archive, which would write each table half filled. */
  restore(hall: Hall): void {
    const { folder } = this;
    const offers = [...this.offers.of('race'), ...this.offers.of('snake')];
    const offerOf = (id: string) => offers.find((offer) => offer.id === id);
    const wanted: (StoredTable & { path: string })[] = [];
    const placed = new Set<string>();
    for (const { path, time } of folder.tables()) {
      const stored = folder.openTable(path);
      if (stored instanceof Refusal) {
        hall.parts.log('unreadable', { file: path, why: stored.wording(messagesFor('en')) });
        continue;
      }
      const { table, match } = stored;
      if ((match && !offerOf(match.header.boardId)) || wanted.length >= ROOM_LIMITS.rooms) {
        this.withhold(hall, path, time, table);
        continue;
      }
      // Somebody who is in two files belongs to the later one.
      const people = table.gathering.people.filter(({ key }) => !placed.has(key));
      for (const { key } of people) placed.add(key);
      const gathering = { ...table.gathering, people };
      if (people.length > 0) wanted.unshift({ path, match, table: { ...table, gathering } });
      else folder.discardTable(path);
    }
    for (const { path, table, match } of wanted) {
      const { id, options } = table.board;
      const definition = offerOf(id)?.open();
      const room = hall.open(definition && new NextBoard(id, definition, options)) as Room;
      restoreTable(hall, room, table, match);
      this.files.set(room, { path, stored: { table: keptTableOf(room), match } });
    }
  }

  keep(room: Room): void {
    const file = this.files.get(room) ?? { path: this.folder.newTablePath() };
    this.files.set(room, file);
    const [table, match] = [keptTableOf(room), room.unfinished?.match];
    if (file.stored && file.stored.match === match && isSame(file.stored.table, table)) return;
    file.stored = { table, match };
    this.keepGame(room);
  }

  keepGame(room: Room): Receipt | void {
    const file = this.files.get(room);
    if (file?.stored) return this.folder.keepTable(file.path, file.stored);
  }

  discard(room: Room): void {
    const file = this.files.get(room);
    this.files.delete(room);
    if (file) this.folder.discardTable(file.path);
  }

  /** A game on a board that is no longer offered stays in its file, where no guest sees it. */
  private withhold(hall: Hall, path: string, time: number, table: KeptTable): void {
    if (Date.now() - time > ROOM_LIMITS.pauseMs) return this.folder.discardTable(path);
    hall.parts.log('withheld', { file: path, board: table.board.id });
    for (const { key } of table.gathering.people) hall.reserve(key);
  }
}
