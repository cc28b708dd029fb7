import { sum } from '../../core/lists';
import { termsOf } from '../../match/snake-run';
import { readableResults } from '../../storage/games';
import { journeyOn, type JourneyLevel } from '../../storage/journey';
import { achievementOn, type Achievement } from '../../storage/leaderboards';
import { ShelfEntry } from '../../storage/shelf-entry';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import { levelScene, setupScene } from '../games/play';
import { boardScreens } from '../games/screens';
import { bind, type Binding } from '../shell/intents';
import type { LocalShell, Scene } from '../shell/scene';
import { achievementText, starsText } from '../snake/snake-words';
import { ask } from '../widgets/dialogs';
import { listChooser } from '../widgets/list';
import { Menu, type MenuItem } from '../widgets/menu';
import { showcasePanes, type Exhibit } from '../widgets/showcase';
import { actionBindings, boardActions, type BoardAction } from './board-actions';

const LIST_WIDTH = 34;

/** The snake levels that have goals, in order, with the stars and bests earned. None is locked. */
export class JourneyScene implements Scene {
  private readonly menu: Menu;
  private readonly levels: readonly JourneyLevel[];
  private achieved: readonly Achievement[] = [];
  private shown: { level: JourneyLevel; entry: ShelfEntry; exhibit: Exhibit } | undefined;

  /** Nothing, if the levels are missing from the installation. */
  static of(shell: LocalShell): JourneyScene | undefined {
    return journeyOn(shell.boards).length > 0 ? new JourneyScene(shell) : undefined;
  }

  private constructor(private readonly shell: LocalShell) {
    this.levels = journeyOn(shell.boards);
    this.menu = Menu.lazy(
      shell,
      () => this.levels.length,
      (index) => this.itemAt(index),
    );
    this.focus();
    // The first without a star, or once there is none, the first that has one more to give.
    const lacks = (stars: number): number => this.achieved.findIndex((each) => each.stars < stars);
    this.menu.index = [1, 2, 3].map(lacks).find((index) => index >= 0) ?? 0;
  }

  focus(): void {
    const results = readableResults(this.shell.records.results());
    this.achieved = this.levels.map(({ id, definition }) =>
      achievementOn(results, id, termsOf(definition)),
    );
  }

  has(path: string): boolean {
    return this.levels.some((level) => level.path === path);
  }

  /** Such as ★ 7/54. */
  get tally(): string {
    const earned = sum(this.achieved.map(({ stars }) => stars));
    const all = sum(this.levels.map(({ definition }) => definition.goals.length));
    return `${starsText(1, 1, this.shell)} ${earned}/${all}`;
  }

  /** For the list that leads here: the level that is next. */
  get overview(): Exhibit {
    const { snake } = this.shell.messages;
    const { exhibit } = this.selected;
    const { title = '', about = [], more = [] } = exhibit;
    return {
      ...exhibit,
      about: [{ text: snake.journeyDetail(this.levels.length) }],
      more: [{ text: title, style: this.shell.theme.strong }, ...about, BLANK_LINE, ...more],
    };
  }

  bindings(): Binding[] {
    const { shell } = this;
    const { picker, hints, snake } = shell.messages;
    const { level, entry, exhibit } = this.selected;
    const actions: BoardAction[] = [
      {
        key: { intent: 'board', hint: snake.setUp.toLowerCase() },
        label: snake.setUp,
        run: () => shell.push(setupScene(shell, level.definition, level.id)),
      },
      ...boardActions(shell, entry, () => undefined),
    ];
    return [
      ...this.menu.bindings(picker.play),
      ...actionBindings(actions),
      bind('right', picker.actions, () => ask(shell, exhibit.title ?? '', undefined, actions)),
      bind('back', hints.back, () => shell.pop()),
    ];
  }

  help(): Paragraph[] {
    return boardScreens(this.shell, this.selected.level.definition).help();
  }

  panes(area: Rect): PaneContent[] {
    const { shell, menu } = this;
    const title = `${shell.messages.snake.journey}  ${this.tally}`;
    const list = listChooser(shell, title, menu, LIST_WIDTH);
    return showcasePanes(shell, area, list, this.selected.exhibit);
  }

  private get selected(): NonNullable<JourneyScene['shown']> {
    const { shell, menu } = this;
    const level = this.levels[menu.index];
    if (this.shown?.level === level) return this.shown;
    const { language, snake } = shell.messages;
    const { name, description = '' } = level.definition;
    const screens = boardScreens(shell, level.definition);
    const exhibit = {
      title: snake.numbered(menu.index + 1, inLanguage(name, language)),
      note: level.id,
      about: [
        { text: screens.facts(), style: shell.theme.accent },
        { text: inLanguage(description, language) },
      ],
      more: screens.rules(),
      paint: screens.preview(),
    };
    return (this.shown = { level, entry: new ShelfEntry(level.id, level.path, true), exhibit });
  }

  private itemAt(index: number): MenuItem {
    const { shell } = this;
    const level = this.levels[index];
    const { name, goals } = level.definition;
    return {
      label: inLanguage(name, shell.messages.language),
      number: index + 1,
      value: achievementText(this.achieved[index], goals, shell),
      run: () => shell.push(levelScene(shell, level)),
    };
  }
}
