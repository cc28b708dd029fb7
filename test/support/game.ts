import { EventEmitter } from 'node:events';
import { loadBoardFile } from '../../src/boards/load';
import type { SeatWish } from '../../src/match/seats';
import { startMatch, type Match } from '../../src/match/start-match';
import { openHosting } from '../../src/net/hosting';
import type { Reception } from '../../src/net/link';
import type { Hosting, HostRequest } from '../../src/room/hosting';
import type { Games } from '../../src/storage/games';
import type { Preferences } from '../../src/storage/settings';
import { Terminal } from '../../src/terminal/terminal';
import { App } from '../../src/ui/app';
import { playScene } from '../../src/ui/games/play';
import { QUIET_MS } from '../../src/ui/key-gate';
import type { LocalShell } from '../../src/ui/shell/scene';
import { startApp } from '../../src/ui/start';
import { withRecords } from '../../src/ui/games/with-records';
import { Emulator } from './emulator';
import { FakeClock, QueuedJobs } from './fakes';
import { newHome, removeHomes } from './homes';
import { PictureEmulator, type PictureOptions } from './picture-emulator';
import { seeds } from './seeds';
import { openStorage } from './storage';

export interface GameOptions extends Partial<Preferences> {
  size?: [columns: number, rows: number];
  home?: string;
  env?: Record<string, string>;
  /** Whether the emulator draws ambiguous characters two columns wide. */
  wide?: boolean;
  /** For a terminal that shows pictures. */
  graphics?: PictureOptions;
  /** Whether screens wait for saves. The real disk keeps no step with the fake clock. */
  waitsForDisk?: boolean;
}

const running: Game[] = [];

function dropReceipts(games: Games) {
  const autosave = games.autosave.bind(games);
  Object.assign(games, {
    autosave(...args: Parameters<Games['autosave']>) {
      const save = autosave(...args);
      return () => void save();
    },
  });
}

/** The whole game on fake streams and a fake clock, seen through a terminal emulator. */
export class Game {
  readonly screen: Emulator;
  readonly clock = new FakeClock();
  readonly jobs = new QueuedJobs();
  readonly home: string;
  readonly storage;
  readonly app: App & LocalShell;
  /** Everything sent to the terminal. */
  sent = '';
  ended: string | undefined;
  hosting: Hosting | undefined;
  reception: Reception | undefined;
  /** While set, jobs are left waiting. */
  holdJobs = false;
  private readonly input = Object.assign(new EventEmitter(), {
    setRawMode() {},
    resume() {},
    pause() {},
  });
  private readonly output;
  private readonly terminal: Terminal;

  constructor({
    size: [columns, rows] = [80, 24],
    home = newHome(),
    env = {},
    wide,
    graphics,
    waitsForDisk = false,
    ...settings
  }: GameOptions = {}) {
    running.push(this);
    this.home = home;
    this.screen = graphics
      ? new PictureEmulator(columns, rows, graphics)
      : new Emulator(columns, rows, wide);
    this.screen.xterm.onData((answer) => this.input.emit('data', answer));
    const write = (text: string) => {
      this.sent += text;
      this.screen.write(text);
    };
    this.output = Object.assign(new EventEmitter(), { columns, rows, write });
    this.storage = openStorage(home);
    this.storage.settings.override(settings);
    if (!waitsForDisk) dropReceipts(this.storage.games);
    this.terminal = new Terminal({ input: this.input, output: this.output }, env);
    const { terminal, storage, jobs, clock } = this;
    const quit = (how: string) => {
      this.ended = how;
      this.app.pause();
      terminal.leave();
    };
    const app = new App({
      terminal,
      storage,
      jobs,
      clock,
      locale: 'en',
      quit,
      host: (request) => this.host(request),
      suspend: () => this.app.pause(),
    });
    this.app = withRecords(app);
  }

  /** Opens a room whose doors are only in memory. A guest comes in through `reception`. */
  host(request: HostRequest) {
    const { storage, jobs, clock } = this;
    const openDoors = async (reception: Reception) => {
      this.reception = reception;
      const invitations = ['192.168.1.20', '10.8.0.2'].map((host) => ({
        url: `http://${host}:8642/${reception.code}`,
        ssh: request.doors?.ssh
          ? { host, port: request.doors.ssh, user: reception.code }
          : undefined,
      }));
      return { invitations, port: 8642, close: async () => {} };
    };
    const parts = { storage, newRunner: () => jobs, newSeed: seeds('room'), clock, openDoors };
    return openHosting(parts, request).then((opened) => (this.hosting = opened));
  }

  get text() {
    return this.screen.text;
  }

  get hintLine() {
    return this.screen.lines.at(-1)!;
  }

  /** Sends keys without waiting for the screen. */
  send(keys: string) {
    this.input.emit('data', keys);
  }

  /** Lets the code that the keys ask for load, but gives no job, timer or file a turn. */
  async hit(keys: string) {
    for (const key of keys.startsWith('\x1b') ? [keys] : keys) {
      this.send(key);
      await Promise.resolve();
      await new Promise(process.nextTick);
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      // As a player would, who reads a new screen before answering it.
      while (this.app.gate.closed) this.clock.time += QUIET_MS;
      this.send(key);
      await this.finishWork();
    }
    return this.settled();
  }

  async click(x: number, y: number) {
    return this.press(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  async clickOn(text: string) {
    const { x, y } = this.screen.find(text);
    return this.click(x, y);
  }

  async wait(ms: number) {
    this.clock.advance(ms);
    return this.settled();
  }

  /** Lets time pass until nothing moves. */
  async rest() {
    while (this.clock.fire()) await this.finishWork();
    return this.settled();
  }

  /** For what takes real time, such as a file being noticed. */
  async until(text: string) {
    for (let tries = 0; tries < 500 && !this.text.includes(text); tries++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      await this.settled();
    }
    return this.screen.find(text);
  }

  async resize(columns: number, rows: number) {
    await this.screen.drained();
    this.screen.xterm.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit('resize');
    return this.settled();
  }

  async settled() {
    await this.finishWork();
    await this.screen.drained();
    // The emulator's answer to a question may have caused another frame.
    await this.screen.drained();
    if (this.screen instanceof PictureEmulator) {
      await this.app['easels'].loading;
      do await this.screen.drained();
      while (this.terminal.display.unanswered > 0 && !this.screen.isBusy);
    }
    return this;
  }

  async close() {
    this.app.home();
    this.terminal.close();
    // A write that a test made fail would otherwise be retried after the test has ended.
    await this.storage.finish();
  }

  private async finishWork() {
    do await new Promise(setImmediate);
    while (!this.holdJobs && this.jobs.runAll());
  }
}

export function openMenu(options?: GameOptions) {
  const game = new Game(options);
  startApp(game.app);
  return game.settled();
}

export function openMatch(match: Match, options?: GameOptions) {
  const game = new Game(options);
  startApp(game.app, (shell) => playScene(shell, match));
  return game.settled();
}

/** Starts a board as `play --seats` does. A seat is a bot's level, or else a person's name. */
export async function play(
  board: string,
  seats: string[],
  { seed = 'test', ...options }: GameOptions & { seed?: string } = {},
) {
  const game = new Game(options);
  const definition = loadBoardFile(game.storage.shelf.find(board)!.path).definition!;
  const wishes = seats.map((seat) =>
    /^(easy|normal|expert)$/.test(seat) ? { player: seat } : { player: 'human', name: seat },
  ) as SeatWish[];
  const match = startMatch(definition, board, wishes, game.app.messages, seed);
  startApp(game.app, (shell) => playScene(shell, match));
  return Object.assign(await game.settled(), { match });
}

export async function closeGames() {
  for (const game of running.splice(0)) await game.close();
  removeHomes();
}
