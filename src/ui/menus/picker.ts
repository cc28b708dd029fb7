import type { Definition } from '../../boards/format/definition';
import { firstError } from '../../boards/format/problem';
import { BoardList } from '../../storage/board-list';
import type { ShelfEntry } from '../../storage/shelf-entry';
import { splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { inLanguage } from '../../text/common/language';
import { layOut, paintLines, type Line, type Paragraph } from '../canvas/paragraphs';
import { setupScene } from '../games/play';
import { boardScreens } from '../games/screens';
import type { Preview } from '../play/screens';
import { bind, minor, type Binding } from '../shell/intents';
import type { Scene, LocalShell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import { Menu, type MenuItem } from '../widgets/menu';
import { problemLines } from '../widgets/problem-lines';
import { askForNewBoard, boardActions } from './board-actions';

const LIST_WIDTH = 26;
const ABOUT_ROWS = 4;

/** The boards of one game, with a preview that follows their files. */
export class PickerScene implements Scene {
  private readonly menu: Menu;
  private readonly previews = new WeakMap<Definition, Preview>();
  private readonly boards: BoardList;
  private entries: readonly ShelfEntry[] = [];

  constructor(
    private readonly shell: LocalShell,
    private readonly game: Definition['game'],
  ) {
    this.menu = new Menu(
      shell,
      () => this.entries.length + 1,
      (index) => this.itemAt(index),
    );
    this.boards = new BoardList(shell.boards, game, () => {
      this.showBoards();
      shell.redraw();
    });
  }

  focus(): void {
    this.reload();
  }

  close(): void {
    this.boards.close();
  }

  bindings(): Binding[] {
    const { shell, entry } = this;
    const { picker, hints } = shell.messages;
    const actions = entry ? boardActions(shell, entry, (path) => this.reload(path)) : [];
    return [
      ...this.menu.bindings(entry ? picker.play : hints.confirm),
      ...actions.map(({ intent, hint, run }) => minor(bind(intent, hint, run))),
      ...(actions.length > 0
        ? [bind('right', picker.more, () => ask(shell, this.nameOf(entry), undefined, actions))]
        : []),
      bind('newItem', undefined, () => this.askForNew()),
      bind('back', hints.back, () => shell.pop()),
    ];
  }

  help(): Paragraph[] {
    const definition = this.entry?.lastGood;
    const { shell } = this;
    return definition
      ? boardScreens(shell, definition).help()
      : [{ text: shell.messages.help.maps }];
  }

  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const { entry, menu } = this;
    const [list, right] = splitLeft(area, area.width >= 120 ? LIST_WIDTH + 10 : LIST_WIDTH);
    const about = this.about(right.width - 4).slice(0, 10);
    const [picture, text] = splitTop(right, right.height - Math.max(ABOUT_ROWS, about.length) - 2);
    const definition = entry?.lastGood;
    return [
      {
        area: list,
        border: {
          title: messages.menu[this.game],
          note: menu.position(list.height - 2),
          style: theme.border,
        },
        paint: (surface) => menu.paint(surface, { selectFirst: true }),
      },
      {
        area: picture,
        border: { title: this.nameOf(entry), note: entry?.id, style: theme.border },
        paint: (surface) => definition && this.previewOf(definition)(surface),
      },
      {
        area: text,
        border: { style: theme.border },
        paint: (surface) => paintLines(surface, about, 1),
      },
    ];
  }

  private get entry(): ShelfEntry | undefined {
    return this.entries.at(this.menu.index);
  }

  private reload(select = this.entry?.path): void {
    this.boards.refresh(select);
    this.showBoards(select);
  }

  /** The selection stays on its board, or on "new board", while others come and go. */
  private showBoards(select = this.entry?.path): void {
    const { entries } = this.boards;
    if (entries === this.entries) return;
    const onNew = select === undefined && this.entries.length > 0;
    const index = onNew ? entries.length : entries.findIndex(({ path }) => path === select);
    this.entries = entries;
    if (index >= 0) this.menu.index = index;
  }

  private previewOf(definition: Definition): Preview {
    let preview = this.previews.get(definition);
    if (!preview)
      this.previews.set(definition, (preview = boardScreens(this.shell, definition).preview()));
    return preview;
  }

  private nameOf(entry: ShelfEntry | undefined): string {
    const { messages } = this.shell;
    return entry
      ? inLanguage(entry.lastGood?.name ?? entry.id, messages.language)
      : messages.picker.newBoard;
  }

  private itemAt(index: number): MenuItem {
    const entry = this.entries.at(index);
    if (!entry) return { label: `+ ${this.nameOf(entry)}`, run: () => this.askForNew() };
    // The user's own go by their ids, which is how the command line and their folder know them.
    const name = entry.builtIn ? this.nameOf(entry) : entry.id;
    const broken = this.boards.isBroken(entry);
    return { label: broken ? `! ${name}` : name, warning: broken, run: () => this.play(entry) };
  }

  private play({ id, path, loaded: { definition } }: ShelfEntry): void {
    const { shell } = this;
    if (definition) shell.push(setupScene(shell, definition, id));
    else shell.notify(shell.messages.picker.mendFirst(path));
  }

  private askForNew(): void {
    askForNewBoard(this.shell, this.game, (path) => this.reload(path));
  }

  private about(width: number): Line[] {
    const { shell, entry } = this;
    const { theme, messages } = shell;
    const { picker } = messages;
    const wrap = (...paragraphs: Paragraph[]): Line[] => layOut(paragraphs, width, theme.ruler);
    if (!entry)
      return wrap({ text: picker.newDetail }, { text: shell.boards.userFolder, style: theme.dim });
    const { definition, problems } = entry.loaded;
    const where = entry.builtIn ? [] : wrap({ text: entry.path, style: theme.dim });
    if (!definition)
      return [...problemLines(entry.path, firstError(problems), shell, width), ...where];
    const facts = boardScreens(shell, definition).facts();
    const description = definition.description
      ? wrap({ text: inLanguage(definition.description, messages.language) }).slice(0, 4)
      : [];
    return [...description, ...wrap({ text: facts, style: theme.dim }), ...where];
  }
}
