import type { Match } from '../../match/start-match';
import { Refusal } from '../../match/stored-json';
import { DoorError } from '../../room/doors';
import type { Hosting, HostRequest } from '../../room/hosting';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Messages } from '../../text/messages';
import { askToExport } from '../games/export';
import { playScene } from '../games/play';
import { bind, type Binding } from '../shell/intents';
import type { LocalShell, Scene } from '../shell/scene';
import { RoomScene } from '../together/room-scene';
import { ask } from '../widgets/dialogs';
import { emptyPanes } from '../widgets/list';

/** The host's lobby, which the room does not outlast. */
export class HostScene extends RoomScene {
  constructor(
    shell: LocalShell,
    private readonly hosting: Hosting,
  ) {
    const { hall, room, host } = hosting;
    const quit = (): void => shell.home();
    const exportMatch = (match: Match): void => askToExport(shell, match);
    super({ shell, hall, room, person: host, quit, left: quit, export: exportMatch });
  }

  override close(): void {
    super.close();
    void this.hosting.close();
  }

  whyNotSuspend(): string {
    return this.company.shell.messages.together.noSuspend;
  }

  rescue(): Promise<string> {
    const { together } = this.company.shell.messages;
    const words = this.hosting.room.unfinished ? together.closedWithGame : together.closed;
    return this.hosting.close().then(() => words);
  }
}

export function doorTrouble({ code, door, address, port }: DoorError, messages: Messages): string {
  const { doorTrouble: words } = messages.together;
  const flag = door === 'ssh' ? '--ssh' : '--port';
  if (code === 'EADDRINUSE') return words.inUse(port, flag);
  if (code === 'EACCES') return words.forbidden(port, flag);
  const isAddress = ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL'].includes(code);
  return isAddress ? words.noSuchAddress(address) : words.other(address, port, code);
}

/** Stands for the moment that the doors take to open. */
export class OpeningScene implements Scene {
  private state: 'new' | 'waiting' | 'left' = 'new';

  constructor(
    private readonly shell: LocalShell,
    private readonly request: Omit<HostRequest, 'name'> = {},
  ) {}

  focus(): void {
    const { shell } = this;
    if (this.state !== 'new') return;
    this.state = 'waiting';
    const opened = shell
      .host({ ...this.request, name: shell.messages.together.hostName })
      .catch((error: unknown) => {
        if (error instanceof DoorError) return error;
        throw error;
      });
    shell.load(opened, (outcome) => this.arrive(outcome));
  }

  close(): void {
    this.state = 'left';
  }

  bindings(): Binding[] {
    const { shell } = this;
    return [bind('back', shell.messages.hints.cancel, () => shell.pop())];
  }

  panes(area: Rect): PaneContent[] {
    return emptyPanes(this.shell, area, this.shell.messages.together.opening);
  }

  private arrive(outcome: Hosting | DoorError): void {
    const { shell } = this;
    if (this.state === 'left') return void (outcome instanceof DoorError || outcome.close());
    shell.home(this);
    if (!(outcome instanceof DoorError)) return shell.replace(new HostScene(shell, outcome));
    shell.pop();
    shell.notify(doorTrouble(outcome, shell.messages));
  }
}

/** Goes on with a saved game, by `show`. A hosted one opens no door without being asked to. */
export function resumeGame(
  shell: LocalShell,
  match: Match,
  path: string,
  show: (scene: Scene) => void,
): void {
  const here = (): void => show(playScene(shell, match, { resumedFrom: path }));
  const { messages } = shell;
  const { hosted } = shell.records;
  const way = match.over ? undefined : hosted.of(match);
  if (way instanceof Refusal)
    shell.notify(messages.storage.refused(hosted.pathOf(match), way.wording(messages)));
  if (!way || way instanceof Refusal) return here();
  const { resuming } = messages.together;
  const alone = (): void => {
    hosted.forget(match);
    here();
  };
  ask(shell, resuming.title, resuming.text, [
    {
      label: resuming.invite,
      run: () => show(new OpeningScene(shell, { resumed: { match, path, way } })),
    },
    { label: resuming.here, run: alone },
  ]);
}
