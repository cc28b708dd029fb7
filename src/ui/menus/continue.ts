import { basename } from 'node:path';
import { seatName } from '../../match/seats';
import type { Match } from '../../match/start-match';
import { Refusal } from '../../match/stored-json';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import { matchScreens } from '../games/screens';
import { bind, type Binding } from '../shell/intents';
import type { Scene, LocalShell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import { emptyPanes, listChooser } from '../widgets/list';
import { Menu, type MenuItem } from '../widgets/menu';
import { showcasePanes } from '../widgets/showcase';
import { resumeGame } from './hosting';
import {
  CAPTION_MARGIN,
  LIST_WIDTHS,
  listedTime,
  listFormFor,
  MatchExhibits,
  type ListForm,
} from './match-exhibit';

/** The unfinished games. A save is opened only once its row is in view. */
export class ContinueScene implements Scene {
  private readonly menu: Menu;
  private readonly items = new Map<string, MenuItem>();
  private readonly exhibits: MatchExhibits;
  private form: ListForm = 'wide';
  private saves: readonly { path: string; time: number }[] = [];

  constructor(private readonly shell: LocalShell) {
    this.exhibits = new MatchExhibits(shell);
    this.menu = Menu.lazy(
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
    const { shell, menu } = this;
    const { messages } = shell;
    if (menu.length === 0) return emptyPanes(shell, area, messages.records.nothingToResume);
    this.form = listFormFor(area);
    const list = listChooser(shell, messages.menu.continue, menu, LIST_WIDTHS[this.form], 2);
    return showcasePanes(shell, area, list, this.exhibits.of(this.saves[menu.index].path));
  }

  private itemAt(index: number, form = this.form): MenuItem {
    const { path, time } = this.saves[index];
    const key = `${form} ${path}`;
    let item = this.items.get(key);
    if (!item) {
      const match = this.shell.records.open(path);
      const words =
        match instanceof Refusal
          ? { label: `! ${basename(path)}`, warning: true }
          : this.describe(match, form);
      item = { ...words, value: listedTime(new Date(time), form), run: () => this.resume(path) };
      this.items.set(key, item);
    }
    return item;
  }

  private describe(match: Match, form: ListForm): MenuItem {
    const { messages, theme } = this.shell;
    const progress = matchScreens(this.shell, match).progress();
    const names = match.seats.map((seat) => seatName(seat, messages)).join(messages.effects.comma);
    const named = `${theme.ruler.padEnd(progress, 9)}  ${names}`;
    // The names are also under the list, so a narrow one need not cut them.
    const fits = form === 'wide' || theme.ruler.width(named) <= LIST_WIDTHS.narrow - CAPTION_MARGIN;
    return {
      label: theme.ruler.truncate(inLanguage(match.definition.name, messages.language), 18),
      caption: fits ? named : progress,
    };
  }

  private resume(path: string): void {
    const { shell } = this;
    const match = shell.records.open(path);
    if (match instanceof Refusal)
      shell.notify(shell.messages.storage.refused(path, match.wording(shell.messages)));
    else resumeGame(shell, match, path, (scene) => shell.replace(scene));
  }

  private askToDiscard(): void {
    const { shell } = this;
    const { records } = shell.messages;
    const { path } = this.saves[this.menu.index];
    const discard = (): void => {
      const match = shell.records.open(path);
      if (!(match instanceof Refusal)) shell.records.hosted.forget(match);
      shell.records.discard(path);
      this.focus();
    };
    const { label, caption, value } = this.itemAt(this.menu.index, 'wide');
    ask(shell, records.discardTitle, `${label}  ${value ?? ''}\n${caption ?? ''}`.trim(), [
      { label: records.keep },
      { label: records.discardItem, run: discard },
    ]);
  }
}
