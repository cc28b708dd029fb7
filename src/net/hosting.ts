import type { Clock } from '../core/tick-loop';
import type { Thread } from '../jobs/jobs';
import { cleanName } from '../match/seats';
import type { Match } from '../match/start-match';
import { DoorError, type DoorOptions, type Doors } from '../room/doors';
import { gatheringOf, holdersOf, regather } from '../room/gathering';
import { Hall } from '../room/hall';
import type { Hosting, HostRequest } from '../room/hosting';
import { Person } from '../room/person';
import { NextBoard } from '../room/plan';
import type { Room } from '../room/room';
import { newSecret } from '../room/secrets';
import type { WayBack } from '../room/way-back';
import { BoardOffers } from '../storage/board-offers';
import { gamesIn } from '../storage/games';
import type { HostedGames } from '../storage/hosted';
import type { Storage } from '../storage/storage';
import { PACING } from '../ui/together/pacing';
import type { Reception } from './link';
import { receptionOf } from './reception';

export interface HostingParts {
  readonly storage: Storage;
  newRunner(): Thread;
  readonly newSeed: () => string;
  readonly clock: Clock;
  openDoors(
    reception: Reception,
    options: DoorOptions & { preferredPort?: number },
  ): Promise<Doors>;
}

/** Opens a room on this machine. A resumed game gets its code, its ports and its people back. */
export async function openHosting(parts: HostingParts, request: HostRequest): Promise<Hosting> {
  const { storage, clock } = parts;
  const { resumed } = request;
  const before = resumed?.way;
  const builtIn = BoardOffers.forGuests(storage.shelf);
  const all = new BoardOffers(() => storage.shelf.list());
  const hall = new Hall({
    code: before?.code ?? newSecret(),
    clock,
    pacing: PACING,
    boards: (game, { isHost }) => (isHost ? all : builtIn).of(game),
    firstBoard: () => firstBoard(request) ?? builtIn.plan(storage.settings.lastPlayed.race),
    newRunner: () => parts.newRunner(),
    newSeed: parts.newSeed,
    teamNames: () => storage.settings.teams?.map(({ name }) => name) ?? [],
    saver: (match) =>
      gamesIn(storage).autosave(match, match === resumed?.match ? resumed.path : undefined),
    log: () => undefined,
    // The host's own game has a bug, which ends the program as it would without guests.
    failed(error) {
      throw error;
    },
  });
  const room = (hall.only = hall.open() as Room);
  const host = new Person();
  host.name = cleanName(storage.settings.get('name')) || request.name;
  room.admit(host);
  if (resumed) reseat(hall, room, resumed.match, resumed.way);

  const asked = request.doors ?? before?.doors ?? {};
  const doors = await reopen(parts, receptionOf(hall), asked, before).catch((error: unknown) => {
    hall.close();
    throw error;
  });
  hall.invitations = doors.invitations;
  const ports = { port: doors.port, sshPort: doors.invitations[0].ssh?.port };
  room.watch(
    keeperOf(gamesIn(storage).hosted, room, { code: hall.parts.code, doors: asked, ...ports }),
  );
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    hall.close();
    return doors.close();
  };
  return { hall, room, host, close: () => (closing ??= close()) };
}

function firstBoard({ board, resumed }: HostRequest): NextBoard | undefined {
  if (!resumed) return board && new NextBoard(board.id, board.definition);
  const { match } = resumed;
  const definition = match.kind === 'race' ? match.undealt : match.definition;
  return new NextBoard(match.header.boardId, definition);
}

/** "Any port" means the one that the guests know, if it is still to be had. */
async function reopen(
  parts: HostingParts,
  reception: Reception,
  asked: DoorOptions,
  before: WayBack | undefined,
): Promise<Doors> {
  if (!before) return parts.openDoors(reception, asked);
  const options = { ...asked, port: asked.port || undefined, preferredPort: before.port };
  try {
    return await parts.openDoors(reception, { ...options, ssh: before.sshPort });
  } catch (error) {
    if (!(error instanceof DoorError) || asked.ssh !== 0) throw error;
    return parts.openDoors(reception, options);
  }
}

function reseat(hall: Hall, room: Room, match: Match, { gathering, holders }: WayBack): void {
  const computers = match.seats.filter(({ player }) => player !== 'human').length;
  const seats = match.seats.map((_, seat) => holders.at(seat) ?? null);
  room.seat(match, regather(hall, room, { ...gathering, computers }, seats));
}

/** Returns what keeps the way back to each of the room's games on the disk, until it is over. */
function keeperOf(
  games: HostedGames,
  room: Room,
  link: Omit<WayBack, 'gathering' | 'holders'>,
): () => void {
  let keptRoom = '';
  let kept: { match: Match; text: string } | undefined;
  return () => {
    const way = { ...link, gathering: gatheringOf(room) };
    const ofRoom = JSON.stringify(way);
    if (ofRoom !== keptRoom) games.keepRoom(way);
    keptRoom = ofRoom;
    if (!room.sitting) return;
    const { match } = room.sitting;
    const holders = holdersOf(room);
    const text = match.over ? '' : JSON.stringify(holders);
    if (kept?.match === match && kept.text === text) return;
    kept = { match, text };
    if (match.over) games.forget(match);
    else games.keep(match, { ...way, holders });
  };
}
