import type { Link, LinkListener } from '../../src/net/link';
import type { PageNote, PageRequest, Talk } from '../../src/net/protocol';
import type { Farewell } from '../../src/room/farewell';
import type { HostRequest } from '../../src/room/hosting';
import { loadBoardFile } from '../../src/boards/load';
import type { Room } from '../../src/room/room';
import type { TableRules } from '../../src/room/table-rules';
import { race } from './boards';
import { QUIET_MS } from '../../src/ui/key-gate';
import { OpeningScene } from '../../src/ui/menus/hosting';
import type { Controls } from '../../src/ui/shell/controls';
import { startApp } from '../../src/ui/start';
import { receptionOf } from '../../src/net/reception';
import { servedHall } from '../../src/net/serving';
import { BoardOffers } from '../../src/storage/board-offers';
import { placesFor } from '../../src/storage/places';
import { Storage } from '../../src/storage/storage';
import { FakeClock, QueuedJobs } from './fakes';
import { newHome } from './homes';
import { Emulator } from './emulator';
import { Game, type GameOptions } from './game';
import { seeds } from './seeds';

export interface GuestOptions {
  door?: 'page' | 'ssh';
  size?: [columns: number, rows: number];
  token?: string;
  touch?: boolean;
  env?: Record<string, string>;
}

/** What guests come in to: a reception, and the fake clock and jobs behind it. */
export type Venue = Pick<Game, 'reception' | 'clock' | 'jobs'>;

/** A guest on a link in memory, seen through a terminal emulator. */
export class Guest implements Link {
  readonly screen: Emulator;
  readonly address = '127.0.0.1';
  readonly door;
  readonly token;
  readonly touch;
  readonly env;
  size;
  isBackedUp = false;
  sent = '';
  title = '';
  bells = 0;
  ownToken = '';
  farewell: { reason: Farewell; words: string } | undefined;
  controls!: Controls;
  serial = 0;
  talk: Talk | undefined;
  part: Extract<PageNote, { type: 'part' }> | undefined;
  listener: LinkListener | undefined;

  constructor(
    private readonly venue: Venue,
    {
      door = 'page',
      size: [width, height] = [80, 24],
      token,
      touch = false,
      env,
    }: GuestOptions = {},
  ) {
    [this.door, this.token, this.touch] = [door, token, touch];
    this.env = { LANG: 'en_US.UTF-8', COLORTERM: 'truecolor', ...env };
    this.size = { width, height };
    this.screen = new Emulator(width, height);
    this.screen.xterm.onData((answer) => this.send(answer));
    this.screen.xterm.onTitleChange((title) => (this.title = title));
    this.screen.xterm.onBell(() => this.bells++);
    this.listener = venue.reception!.admit(this);
  }

  get text() {
    return this.screen.text;
  }

  get hintLine() {
    return this.screen.lines.at(-1)!;
  }

  write(text: string) {
    this.sent += text;
    this.screen.xterm.write(text);
  }

  tell(note: PageNote) {
    if (note.type === 'welcome') this.ownToken = note.token;
    if (note.type === 'part') this.part = note;
    if (note.type === 'talk') this.talk = note.talk;
    if (note.type === 'controls') [this.serial, this.controls] = [note.serial, note.controls];
  }

  close(reason: Farewell, words: string) {
    this.farewell = { reason, words };
    this.listener?.onClose();
  }

  /** As a locked phone does. */
  drop() {
    this.listener?.onClose();
    return this.settled();
  }

  send(keys: string) {
    this.listener?.onBytes(Buffer.from(keys));
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.afterReading(() => this.send(key));
    return this;
  }

  /** Presses the button with this label, wherever the page would put it. */
  tap(label: string) {
    const { main, options, more, back } = this.controls;
    const button = [main, ...options, ...more, back].find((each) => each?.label.includes(label));
    if (!button) throw new Error(`No button "${label}" in ${JSON.stringify(this.controls)}`);
    return this.ask({ type: 'press', serial: this.serial, id: button.id });
  }

  answer(text: string) {
    return this.ask({ type: 'answer', text });
  }

  ask(request: PageRequest) {
    return this.afterReading(() => this.listener?.onRequest(request));
  }

  /** As after a reload: a new connection with the same token. */
  comeBack(venue = this.venue) {
    const { door, touch, env, size, ownToken: token } = this;
    return new Guest(venue, { door, touch, env, token, size: [size.width, size.height] }).settled();
  }

  async wait(ms: number) {
    for (let left = ms; left > 0; left -= 100) {
      this.venue.clock.advance(Math.min(left, 100));
      await new Promise(setImmediate);
    }
    return this.settled();
  }

  async settled() {
    for (let round = 0; round < 2; round++) {
      do await new Promise(setImmediate);
      while (this.venue.jobs.runAll());
      await this.screen.drained();
    }
    return this;
  }

  private afterReading(act: () => void) {
    this.venue.clock.time += QUIET_MS;
    act();
    return this.settled();
  }
}

/** Comes in and gives a name. */
export async function join(venue: Venue, name: string, options?: GuestOptions) {
  const guest = await new Guest(venue, options).settled();
  return options?.door === 'ssh' ? guest.press(name, '\r') : guest.answer(name);
}

/** Starts as `host BOARD` does. The board is an id, or else a race board's document. */
export async function host(
  board: string | object,
  { doors, ...options }: GameOptions & Pick<HostRequest, 'doors'> = {},
) {
  const game = new Game(options);
  const [id, definition] =
    typeof board === 'string'
      ? [board, loadBoardFile(game.storage.shelf.find(board)!.path).definition!]
      : ['own', race(board)];
  startApp(game.app, (shell) => new OpeningScene(shell, { board: { id, definition }, doors }));
  await game.settled();
  return Object.assign(game, { room: game.hosting!.room });
}

export function setRules(room: Room, rules: Partial<TableRules>) {
  room.arrange(room.leader!, { rules: { ...room.arranged.rules, ...rules } });
}

/** A game that has just begun, in which the host has the first seat and Ann the second. */
export async function hostAndAnn(
  board: string | object,
  rules: Partial<TableRules> = {},
  options?: GuestOptions,
  hostOptions?: GameOptions,
) {
  const game = await host(board, hostOptions);
  const ann = await join(game, 'Ann', options);
  setRules(game.room, { pace: 'instant', ...rules });
  await game.press('1');
  return { game, ann: await ann.settled(), room: game.room, match: game.room.sitting!.match };
}

/** What `serve` runs, without doors or files. */
export function served({ home = newHome(), boards = [] as string[] } = {}) {
  const [clock, jobs] = [new FakeClock(), new QueuedJobs()];
  const { shelf } = new Storage(placesFor({ FLIGHT_CHESS_HOME: home }));
  const events: string[] = [];
  const offers = BoardOffers.forGuests(
    shelf,
    boards.map((id) => shelf.find(id)!),
  );
  const hall = servedHall(
    { clock, newRunner: () => jobs, newSeed: seeds('room'), log: (event) => events.push(event) },
    offers,
  );
  hall.invitations = [{ url: `http://127.0.0.1:8642/${hall.parts.code}` }];
  return { hall, clock, jobs, events, reception: receptionOf(hall) };
}
