import { TickLoop, type Clock } from '../core/tick-loop';
import type { JobRunner } from '../jobs/jobs';
import { ignoreAbandoned } from '../jobs/owner';
import type { Display } from '../terminal/display';
import { contains, rect, splitTop } from '../terminal/geometry';
import { FOREIGN, type Input } from '../terminal/keys';
import type { PaneContent } from '../terminal/pane';
import type { Hotspot } from '../terminal/surface';
import type { Terminal } from '../terminal/terminal';
import type { Language } from '../text/common/language';
import { messagesFor, type Messages } from '../text/messages';
import { foreignKeyAdvice } from './foreign-keys';
import { KeyGate, LONG_QUIET_MS, QUIET_MS } from './key-gate';
import type { Theme } from './look/theme';
import { themeFor } from './look/theme-for';
import { hintLine, noticePane, tooSmallPane } from './shell-panes';
import { bind, dispatch, type Binding } from './shell/intents';
import type { Scene, Shell } from './shell/scene';
import { isLargeEnough, isPortrait } from './shell/sizes';
import { helpScene } from './widgets/help';

export interface StageParts {
  readonly terminal: Terminal;
  readonly preferences: Shell['preferences'];
  readonly jobs: JobRunner;
  readonly clock: Clock;
  /** The language when the settings name none. */
  readonly locale: Language;
  /** Ctrl-C and Ctrl-Z. */
  interrupt(): void;
  suspend(): void;
}

/** Holds the stack of scenes, and gives the topmost its keys, its ticks and the screen. */
export class Stage implements Shell {
  readonly preferences;
  readonly jobs: JobRunner;
  readonly display: Display;
  readonly gate: KeyGate;
  protected readonly scenes: Scene[] = [];
  private readonly loop: TickLoop;
  private hotspots: readonly Hotspot[] = [];
  private notice: string | undefined;
  protected stopNoticeTimer: (() => void) | undefined;
  /** Whether the top scene has been told that it cannot be seen. */
  private away = false;
  private frameWanted = false;
  private lastTheme: Theme | undefined;

  constructor(private readonly parts: StageParts) {
    this.preferences = parts.preferences;
    this.jobs = parts.jobs;
    this.display = parts.terminal.display;
    this.gate = new KeyGate(parts.clock);
    const clock: Clock = {
      now: () => parts.clock.now(),
      after: (delay, callback) => parts.clock.after(delay, () => this.attempt(callback)),
    };
    this.loop = new TickLoop(clock, {
      tickDelay: () => (this.away ? undefined : this.scenes.at(-1)?.tickDelay?.()),
      tick: () => {
        if (this.top.tick?.() !== 'moved' || !this.display.animate()) this.paint();
      },
    });
    parts.terminal.listener = {
      onInputs: (inputs) => this.attempt(() => this.receive(inputs)),
      onChange: () => this.attempt(() => this.resume()),
    };
  }

  get messages(): Messages {
    const language = this.preferences.get('language');
    return messagesFor(language === 'auto' ? this.parts.locale : language);
  }

  get theme(): Theme {
    return (this.lastTheme = themeFor(
      this.preferences,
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
    this.scenes.at(-1)?.focus?.();
  }

  replace(scene: Scene): void {
    this.drop();
    this.push(scene);
  }

  home(scene = this.scenes[0]): void {
    while (this.scenes.length > 1 && this.top !== scene) this.drop();
    this.top.focus?.();
  }

  /** It stays until the next key, or at most for so long. */
  notify(message: string, ms?: number): void {
    this.notice = message;
    this.stopNoticeTimer?.();
    if (ms === undefined) return;
    this.stopNoticeTimer = this.parts.clock.after(ms, () =>
      this.attempt(() => {
        this.notice = undefined;
        this.redraw();
      }),
    );
  }

  announce(title: string | undefined, rings = false): void {
    const { terminal } = this.parts;
    if (!terminal.isActive) return;
    terminal.setTitle(title);
    if (rings) terminal.ring();
  }

  attempt(work: () => void): void {
    work();
  }

  awaitQuiet({ isLong } = { isLong: false }): void {
    this.gate.close(isLong ? LONG_QUIET_MS : QUIET_MS);
  }

  when<T>(promise: Promise<T>, then: (value: T) => void): void {
    promise
      .then((value) => {
        then(value);
        this.redraw();
      })
      .catch((error: unknown) => this.attempt(() => ignoreAbandoned(error)));
  }

  redraw(): void {
    this.loop.update();
    if (this.frameWanted) return;
    this.frameWanted = true;
    this.defer(() => this.frameWanted && this.attempt(() => this.paint()));
  }

  /** Paints a frame now. */
  paint(): void {
    const { terminal } = this.parts;
    if (!this.visible && !this.away) this.pause();
    this.frameWanted = false;
    if (!terminal.isActive) return;
    terminal.setMouse(this.preferences.get('mouse'));
    this.show();
    this.loop.update();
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

  /** Shows what input has done. */
  protected respond(): void {
    this.paint();
  }

  /** Ctrl-L. */
  protected repaintWhole(): void {
    this.display.resetLater();
  }

  /** For a frame that no key is waiting for. */
  protected defer(paint: () => void): void {
    queueMicrotask(paint);
  }

  protected show(): void {
    this.hotspots = this.display.show(this.panes(), this.theme);
  }

  /** Lets the player act, unless they cannot have seen the screen. */
  protected act(action: () => void): void {
    if (!this.visible) return;
    if (!this.gate.admits()) {
      if (this.gate.isHammered) this.notify(this.messages.hints.letGo, this.gate.quietMs);
      return;
    }
    this.notice = undefined;
    action();
  }

  protected get top(): Scene {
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

  protected drop(): void {
    const scene = this.scenes.pop();
    // The next scene's first tick is timed from now, even if its delay is the same.
    this.loop.stop();
    try {
      scene?.pause?.();
    } finally {
      scene?.close?.();
    }
  }

  private bindings(): Binding[] {
    const { top } = this;
    const own = top.bindings();
    const help = bind('help', this.messages.hints.help, () => this.push(helpScene(this, top)));
    const added = [
      ...this.scenes.slice(0, -1).flatMap((scene) => scene.bindingsBeneath?.() ?? []),
      ...(top.overlay ? [] : [help]),
    ].filter(({ intents: [intent] }) => !own.some(({ intents }) => intents.includes(intent)));
    if (added.length === 0) return own;
    const back = own.filter(({ intents }) => intents.includes('back'));
    return [...own.filter((binding) => !back.includes(binding)), ...added, ...back];
  }

  private receive(inputs: readonly Input[]): void {
    this.comeBack();
    for (const input of inputs) {
      if (!this.parts.terminal.isActive) return;
      if (input.type === 'key' && input.name === 'ctrl+c') this.parts.interrupt();
      else if (input.type === 'key' && input.name === 'ctrl+z') this.suspend();
      else if (input.type === 'key' && input.name === 'ctrl+l') this.repaintWhole();
      else this.act(() => this.handle(input));
    }
    this.respond();
  }

  private suspend(): void {
    const objection = this.scenes.flatMap((scene) => scene.whyNotSuspend?.() ?? []).at(0);
    if (objection) this.notify(objection);
    else this.parts.suspend();
  }

  private handle(input: Input): void {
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
    const inSight = this.scenes.slice(this.scenes.findLastIndex((scene) => !scene.overlay));
    return [
      ...inSight.flatMap((scene) => scene.panes(area)),
      ...(this.notice ? [noticePane(this, area, this.notice)] : []),
      hintLine(
        this,
        this.top.hintArea?.(area) ?? hints,
        [...(this.top.status?.() ?? []), ...this.scenes.flatMap((scene) => scene.news?.() ?? [])],
        this.bindings(),
        this.scenes.flatMap((scene) => scene.chatter?.() ?? []).at(0),
      ),
    ];
  }
}
