import { basename } from 'node:path';
import type { Match } from '../../match/start-match';
import { Refusal } from '../../match/stored-json';
import { centered, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import { playScene } from '../games/play';
import { matchScreens } from '../games/screens';
import { bind, type Binding } from '../shell/intents';
import type { Scene, LocalShell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import { listArea, listPane, shortTime } from '../widgets/list';
import { Menu, type MenuItem } from '../widgets/menu';

/** The unfinished games. A save is opened only once its row is in view. */
export class ContinueScene implements Scene {
  private readonly menu: Menu;
  private readonly items = new Map<string, MenuItem>();
  private saves: readonly { path: string; time: number }[] = [];

  constructor(private readonly shell: LocalShell) {
    this.menu = new Menu(
      shell,
      () => this.saves.length,
      (index) => this.itemAt(index),
    );
  }

  focus(): void {
    this.saves = this.shell.records.unfinished();
  }

  bindings(): Binding[] {
    const { shell } = this;
    const { records, hints } = shell.messages;
    return [
      ...this.menu.bindings(records.resume),
      ...(this.saves.length > 0
        ? [bind('remove', records.discard, () => this.askToDiscard())]
        : []),
      bind('back', hints.back, () => shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { messages } = this.shell;
    const box = centered(listArea(area), area.width, Math.max(5, this.saves.length + 2));
    return [
      listPane(
        this.shell,
        box,
        messages.menu.continue,
        this.menu,
        messages.records.nothingToResume,
      ),
    ];
  }

  private itemAt(index: number): MenuItem {
    const { path, time } = this.saves[index];
    let item = this.items.get(path);
    if (!item) {
      const match = this.shell.records.open(path);
      const broken = match instanceof Refusal;
      const label = broken ? `! ${basename(path)}` : this.describe(match);
      item = {
        label,
        warning: broken,
        value: shortTime(new Date(time)),
        run: () => this.resume(path),
      };
      this.items.set(path, item);
    }
    return item;
  }

  private describe(match: Match): string {
    const { messages, theme } = this.shell;
    const progress = matchScreens(this.shell, match).progress();
    const board = theme.ruler.truncate(inLanguage(match.definition.name, messages.language), 18);
    const names = match.seats.map(({ name }) => name).join(messages.effects.comma);
    return `${theme.ruler.padEnd(board, 19)}${theme.ruler.padEnd(progress, 11)}${names}`;
  }

  private resume(path: string): void {
    const { shell } = this;
    const match = shell.records.open(path);
    if (match instanceof Refusal)
      shell.notify(shell.messages.storage.refused(path, match.wording(shell.messages)));
    else shell.replace(playScene(shell, match, { resumedFrom: path }));
  }

  private askToDiscard(): void {
    const { shell } = this;
    const { records } = shell.messages;
    const { path } = this.saves[this.menu.index];
    const discard = (): void => {
      shell.records.discard(path);
      this.focus();
    };
    ask(shell, records.discardTitle, this.menu.current?.label.replace(/ +/g, ' '), [
      { label: records.keep },
      { label: records.discardItem, run: discard },
    ]);
  }
}
