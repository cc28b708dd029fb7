import type { Definition } from '../../boards/format/definition';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import type { PickBoard } from '../../view/together/actions';
import {
  boardChoiceView,
  offerOf,
  type BoardChoiceView,
  type GameKind,
} from '../../view/together/boards';
import type { Paragraph } from '../canvas/paragraphs';
import { boardScreens } from '../games/screens';
import { bind, type Binding } from '../shell/intents';
import type { Looks, Scene, Shell } from '../shell/scene';
import { listChooser } from '../widgets/list';
import { Menu, type MenuItem } from '../widgets/menu';
import { rowOf } from '../widgets/rows';
import { showcasePanes, type Exhibit } from '../widgets/showcase';
import { memberOf, type Company } from './stay';

const LIST_WIDTH = 32;

/** Returns what gives a board's picture and words, made anew only for another board or look. */
export function boardExhibits(shell: Shell): (definition: Definition) => Exhibit {
  let last: (Looks & { definition: Definition; exhibit: Exhibit }) | undefined;
  return (definition) => {
    const { theme, messages } = shell;
    if (last?.definition === definition && last.theme === theme && last.messages === messages)
      return last.exhibit;
    const screens = boardScreens(shell, definition);
    const exhibit = {
      title: inLanguage(definition.name, messages.language),
      paint: screens.preview(),
      about: [{ text: screens.facts(), style: theme.accent }],
      more: screens.rules(),
    };
    last = { definition, theme, messages, exhibit };
    return exhibit;
  };
}

/** The boards that a room can play. Unlike the host's own list, it has no way to their files. */
export class BoardChoiceScene implements Scene {
  private readonly menu: Menu;
  private readonly exhibitOf;
  /** Listing looks at every board's file, so it is not done for each frame. */
  private view: BoardChoiceView;
  private opened: { pick: PickBoard; definition: Definition | undefined } | undefined;

  constructor(
    private readonly company: Company,
    private readonly act: (pick: PickBoard) => void,
  ) {
    const { shell } = company;
    this.exhibitOf = boardExhibits(shell);
    this.view = boardChoiceView(memberOf(company));
    this.menu = Menu.lazy(
      shell,
      () => this.view.boards.length + 1,
      (index) => this.row(index),
    );
    this.menu.index = this.view.boards.findIndex(({ id }) => id === this.view.current) + 1;
  }

  bindings(): Binding[] {
    const { shell } = this.company;
    const { choices = [], chosen } = this.view.kind;
    const others = choices.filter((_, at) => at !== chosen);
    return [
      ...this.menu.bindings(),
      ...others.map(({ name, action }) => bind('next', name, () => this.list(action))),
      bind('back', shell.messages.hints.back, () => shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { shell } = this.company;
    const list = listChooser(shell, this.view.title, this.menu, LIST_WIDTH);
    return showcasePanes(shell, area, list, this.exhibitOf(this.selected));
  }

  help(): Paragraph[] {
    return boardScreens(this.company.shell, this.selected).rules();
  }

  private get selected(): Definition {
    const { company } = this;
    const pick = this.view.boards.at(Math.max(0, this.menu.index - 1))?.action;
    if (pick !== this.opened?.pick)
      this.opened = pick && { pick, definition: offerOf(memberOf(company), pick)?.open() };
    return this.opened?.definition ?? company.room.arranged.board.shown;
  }

  private list(kind: GameKind): void {
    this.view = boardChoiceView(memberOf(this.company), kind);
    this.menu.index = Math.min(1, this.menu.index);
  }

  private row(index: number): MenuItem {
    const { shell } = this.company;
    return index === 0
      ? rowOf(shell, this.view.kind, { act: (kind) => this.list(kind) })
      : rowOf(shell, this.view.boards[index - 1], { act: this.act });
  }
}
