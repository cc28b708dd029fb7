import type { Clock } from '../../core/tick-loop';
import type { JobRunner } from '../../jobs/jobs';
import type { Hosting, HostRequest } from '../../room/hosting';
import type { Drafts } from '../../storage/drafts';
import type { Games } from '../../storage/games';
import type { Settings } from '../../storage/settings';
import type { Shelf } from '../../storage/shelf';
import type { Storage } from '../../storage/storage';
import type { Display } from '../../terminal/display';
import type { Rect } from '../../terminal/geometry';
import type { Input } from '../../terminal/keys';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import type { Messages } from '../../text/messages';
import type { Paragraph } from '../canvas/paragraphs';
import type { Easel } from '../easel/easel';
import type { Theme } from '../look/theme';
import type { Binding } from './intents';

/** One screen of the game. Only the topmost of the stack takes keys and ticks. */
export interface Scene {
  /** Whether the scene beneath stays visible. */
  readonly overlay?: boolean;
  /** `area` is the screen without the hint line. */
  panes(area: Rect): PaneContent[];
  /** Where the hints go instead, for a scene that needs the screen's last line. */
  hintArea?(area: Rect): Rect | undefined;
  bindings(): Binding[];
  /** Keys that still work while other scenes lie above it. */
  bindingsBeneath?(): Binding[];
  /** Stands before the keys in the hint line. */
  status?(): Span[];
  /** Follows the status, also while other scenes lie above it. */
  news?(): Span[];
  /** What somebody has just said, which is shown likewise. */
  chatter?(): Paragraph | undefined;
  /** Why the program must not be stopped by Ctrl-Z. */
  whyNotSuspend?(): string;
  /** What the help says before the keys. */
  help?(): Paragraph[];
  /** Sees an input before the bindings do; returns whether it has used it. */
  intercept?(input: Input): boolean;
  tickDelay?(): number | undefined;
  /** Returns 'moved' if nothing changed but what its panes' `animate` paints. */
  tick?(): 'moved' | void;
  /** The player can see the scene: for the first time, or again after `pause`. */
  focus?(): void;
  /** The player can no longer see the scene: it is covered, suspended, or the game is ending. */
  pause?(): void;
  /** The game is ending: stores work that would be lost, and says in words what became of it. */
  rescue?(): Promise<string> | undefined;
  /** The scene has left the stack. */
  close?(): void;
}

/** What a drawing needs to know. */
export interface Looks {
  readonly messages: Messages;
  readonly theme: Theme;
  /** If the terminal shows real pictures. */
  readonly easel?: Easel;
}

/** What every scene can ask of the program around it. None of it leads to a file. */
export interface Shell extends Looks {
  readonly preferences: Pick<Settings, 'get' | 'set'>;
  readonly jobs: JobRunner;
  readonly display: Display;
  push(scene: Scene): void;
  pop(): void;
  replace(scene: Scene): void;
  /** Back to a scene of the stack; by default the first, which is the main menu. */
  home(scene?: Scene): void;
  /** Shows a message until the next key, or at most for so long. */
  notify(message: string, ms?: number): void;
  /** Sets the window's title, or puts its own back, and may ring the bell. */
  announce(title: string | undefined, rings?: boolean): void;
  /** For what a table or a room calls a scene for. If it throws, only this screen pays. */
  attempt(work: () => void): void;
  /** Something has come up by itself: keys are dropped until there has been a short quiet. */
  awaitQuiet(how?: { readonly isLong: boolean }): void;
  /** Carries on with a result that comes later, unless it was abandoned, and redraws. */
  when<T>(promise: Promise<T>, then: (value: T) => void): void;
  /** Asks for a frame. However often it is asked at once, one is painted. */
  redraw(): void;
}

/** What belongs to the machine that the game runs on. A scene names those that it needs. */
interface Capabilities {
  /** For setting up a table. */
  readonly clock: Clock;
  readonly records: Games;
  readonly boards: Shelf;
  readonly drafts: Drafts;
  readonly setUps: Pick<
    Settings,
    'setUpOf' | 'rememberSetUp' | 'lastPlayed' | 'rememberPlayed' | 'teams' | 'rememberTeams'
  >;
  /** Opens a room and its doors. Rejects with a `DoorError` if they do not open. */
  host(request: HostRequest): Promise<Hosting>;
  /** Carries on with the code of an `import()`. Keys wait meanwhile, for the screen that it opens. */
  load<T>(code: Promise<T>, then: (module: T) => void): void;
  quit(): void;
}

export type ShellWith<K extends keyof Capabilities> = Shell & Pick<Capabilities, K>;
export type LocalShell = Shell & Capabilities;
/** What there is from the start. `withRecords` makes a local shell of it. */
export type TitleShell = Omit<LocalShell, 'records'> & { readonly storage: Storage };
