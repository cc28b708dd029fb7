import { TickLoop, type Clock } from '../core/tick-loop';
import type { JobRunner } from '../jobs/jobs';
import { ignoreAbandoned } from '../jobs/owner';
import type { Storage } from '../storage/storage';
import type { Display } from '../terminal/display';
import { contains, rect, splitTop } from '../terminal/geometry';
import { FOREIGN, type Input } from '../terminal/keys';
import type { PaneContent } from '../terminal/pane';
import type { Hotspot } from '../terminal/surface';
import type { Terminal } from '../terminal/terminal';
import type { Language } from '../text/common/language';
import { messagesFor, type Messages } from '../text/messages';
import { foreignKeyAdvice } from './foreign-keys';
import { KeyGate } from './key-gate';
import type { Theme } from './look/theme';
import { themeFor } from './look/theme-for';
import { hintLine, noticePane, tooSmallPane } from './shell-panes';
import { bind, dispatch, type Binding } from './shell/intents';
import type { Scene, LocalShell } from './shell/scene';
import { isLargeEnough, isPortrait } from './shell/sizes';
import { helpScene } from './widgets/help';

export interface AppParts {
  readonly terminal: Terminal;
  readonly storage: Storage;
  readonly jobs: JobRunner;
  readonly clock: Clock;
  /** The language when the settings name none. */
  readonly locale: Language;
  quit(how: 'chosen' | 'interrupted'): void;
  suspend(): void;
}

/** Holds the stack of scenes, and gives the topmost its keys, its ticks and the screen. */
export class App implements LocalShell {
  readonly storage: Storage;
  readonly preferences;
  readonly setUps;
  readonly records;
  readonly boards;
  readonly clock: Clock;
  readonly jobs: JobRunner;
  readonly display: Display;
  readonly gate: KeyGate;
  private readonly scenes: Scene[] = [];
  private readonly loop: TickLoop;
  private hotspots: readonly Hotspot[] = [];
  private notice: string | undefined;
  /** Whether the top scene has been told that it cannot be seen. */
  private away = false;
  private frameWanted = false;
  private lastTheme: Theme | undefined;

  constructor(private readonly parts: AppParts) {
    this.storage = parts.storage;
    this.preferences = this.setUps = parts.storage.settings;
    this.records = parts.storage.games;
    this.boards = parts.storage.shelf;
    this.clock = parts.clock;
    this.jobs = parts.jobs;
    this.display = parts.terminal.display;
    this.gate = new KeyGate(parts.clock);
    this.loop = new TickLoop(parts.clock, {
      tickDelay: () => (this.away ? undefined : this.scenes.at(-1)?.tickDelay?.()),
      tick: () => {
        if (this.top.tick?.() !== 'moved' || !this.display.animate()) this.paint();
      },
    });
    parts.terminal.listener = {
      onInputs: (inputs) => this.receive(inputs),
      onChange: () => this.resume(),
    };
  }

  get messages(): Messages {
    const language = this.preferences.get('language');
    return messagesFor(language === 'auto' ? this.parts.locale : language);
  }

  get theme(): Theme {
    return (this.lastTheme = themeFor(
      this.storage.settings,
      this.parts.terminal.capabilities,
      this.lastTheme,
    ));
  }

  push(scene: Scene): void {
    this.scenes.at(-1)?.pause?.();
    this.scenes.push(scene);
    scene.focus?.();
  }

  pop(): void {
    this.drop();
    this.top.focus?.();
  }

  replace(scene: Scene): void {
    this.drop();
    this.push(scene);
  }

  home(): void {
    while (this.scenes.length > 1) this.drop();
    this.top.focus?.();
  }

  notify(message: string): void {
    this.notice = message;
  }

  awaitQuiet(): void {
    this.gate.close();
  }

  when<T>(promise: Promise<T>, then: (value: T) => void): void {
    promise
      .then((value) => {
        then(value);
        this.redraw();
      })
      .catch(ignoreAbandoned);
  }

  redraw(): void {
    this.loop.update();
    if (this.frameWanted) return;
    this.frameWanted = true;
    queueMicrotask(() => this.frameWanted && this.paint());
  }

  /** Paints a frame now. */
  paint(): void {
    const { terminal } = this.parts;
    if (!this.visible && !this.away) this.pause();
    this.frameWanted = false;
    if (!terminal.isActive) return;
    terminal.setMouse(this.preferences.get('mouse'));
    this.hotspots = this.display.show(this.panes(), this.theme);
    this.loop.update();
  }

  quit(): void {
    this.parts.quit('chosen');
  }

  /** Stops all movement and has the game in progress saved. */
  pause(): void {
    this.away = true;
    this.loop.stop();
    this.scenes.at(-1)?.pause?.();
  }

  /** Goes on after a pause, if the screen can be seen. */
  resume(): void {
    this.comeBack();
    this.paint();
  }

  /** Stores the scenes' unsaved work, and returns what to print about it. */
  async rescue(): Promise<string[]> {
    const outcomes = await Promise.allSettled(
      this.scenes.flatMap((scene) => scene.rescue?.() ?? []),
    );
    return outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  }

  private get top(): Scene {
    return this.scenes[this.scenes.length - 1];
  }

  private get visible(): boolean {
    return this.parts.terminal.isActive && isLargeEnough(this.display.size);
  }

  private comeBack(): void {
    if (!this.away || !this.visible) return;
    this.away = false;
    this.top.focus?.();
  }

  private drop(): void {
    const scene = this.scenes.pop();
    scene?.pause?.();
    scene?.close?.();
    // The next scene's first tick is timed from now, even if its delay is the same.
    this.loop.stop();
  }

  private bindings(): Binding[] {
    const { top } = this;
    const beneath = this.scenes.slice(0, -1).flatMap((scene) => scene.bindingsBeneath?.() ?? []);
    const own = [...top.bindings(), ...beneath];
    if (top.overlay || own.some(({ intents }) => intents.includes('help'))) return own;
    const help = bind('help', this.messages.hints.help, () => this.push(helpScene(this, top)));
    const back = own.filter(({ intents }) => intents.includes('back'));
    return [...own.filter((binding) => !back.includes(binding)), help, ...back];
  }

  private receive(inputs: readonly Input[]): void {
    this.comeBack();
    for (const input of inputs) {
      if (!this.parts.terminal.isActive) return;
      if (input.type === 'key' && input.name === 'ctrl+c') this.parts.quit('interrupted');
      else if (input.type === 'key' && input.name === 'ctrl+z') this.parts.suspend();
      else if (input.type === 'key' && input.name === 'ctrl+l') this.display.reset();
      else if (this.visible && this.gate.admits()) this.handle(input);
    }
    this.paint();
  }

  private handle(input: Input): void {
    this.notice = undefined;
    if (this.top.intercept?.(input)) return;
    if (input.type === 'click') {
      // An earlier input of the same chunk may have changed what is where.
      this.paint();
      this.hotspots.findLast(({ area }) => contains(area, input.x, input.y))?.onClick();
    } else if (input.type === 'wheel') {
      const bindings = this.bindings().filter(({ intents }) => !intents.includes('any'));
      dispatch(bindings, { name: input.up ? 'up' : 'down' });
    } else if (input.type === 'key') {
      const advice = input.name === FOREIGN && foreignKeyAdvice(input.text ?? '', this.messages);
      if (advice) this.notify(advice);
      else dispatch(this.bindings(), input);
    }
  }

  private panes(): PaneContent[] {
    const { width, height } = this.display.size;
    const screen = rect(0, 0, width, height);
    if (!this.visible) return [tooSmallPane(this, screen)];
    const [area, hints] = splitTop(screen, height - (isPortrait(screen) ? 2 : 1));
    const shown = this.scenes.slice(this.scenes.findLastIndex((scene) => !scene.overlay));
    return [
      ...shown.flatMap((scene) => scene.panes(area)),
      ...(this.notice ? [noticePane(this, area, this.notice)] : []),
      hintLine(
        this,
        this.top.hintArea?.(area) ?? hints,
        this.top.status?.() ?? [],
        this.bindings(),
      ),
    ];
  }
}
