import { columnName } from '../../boards/lists/columns';
import type { Reading } from '../../boards/lists/reading';
import {
  LIST_KINDS,
  ListError,
  rolesIn,
  Unclear,
  type Layout,
  type ListRequest,
  type Role,
} from '../../boards/lists/request';
import { clamp } from '../../core/lists';
import { centered, inset, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { printable } from '../../text/common/ruler';
import { layOut, paintLines, type Paragraph } from '../canvas/paragraphs';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { DETAIL_ROWS, paintForm } from '../widgets/form';
import { choiceItem, Menu, type MenuItem } from '../widgets/menu';
import { paintCards, paintPiles } from './list-cards';
import type { ListChoices } from './list-choices';
import { draftOf, partsOf } from './list-preview';
import { filledColumns, paintRoles, paintSheet, sheetRows } from './list-sheet';

const CARDS_SHOWN = 40;
const FORM_COLUMNS = { least: 38, most: 48 };
/** On a larger screen, the panes keep together in its middle. */
const WIDEST = { withSheet: 156, without: 104 };
const ROWS = { least: 20, belowSheet: 24, most: 37 };
const ROLE_ROWS = 5;
const SHEET_SHARE = 0.36;
/** An item's pointer, number and arrows. */
const BESIDE_WORDS = 11;

/** What each column of a list is, with its sheet and the first cards that this gives. */
export class ColumnsScene implements Scene {
  private readonly menu: Menu;
  /** Settled once, so that the panes stay put while the cards change. */
  private readonly rowsWithoutSheet: number;
  private itemColumns = FORM_COLUMNS.least;

  constructor(
    private readonly shell: Shell,
    private readonly list: ListChoices,
    private readonly on: { done(reading: Reading): void; back(said: ListRequest): void },
  ) {
    const { found, meanings, layout, encoding } = list;
    this.menu = new Menu(shell, () => this.items());
    const cards = found instanceof ListError ? meanings.at(0)?.cards : found.cards;
    this.rowsWithoutSheet = clamp(17 + (cards?.length ?? 0) * 4, ROWS.least, ROWS.most);
    if (list.request.columns) this.menu.index = 1;
    if (!(found instanceof Unclear)) return;
    this.menu.index = list.isBlankSheet ? 1 : this.openRow || this.menu.index;
    if (encoding && !layout && meanings.length === 0) this.menu.index = this.menu.length - 1;
  }

  bindings(): Binding[] {
    const { shell, menu, list, on } = this;
    const { found } = list;
    const { lists, hints } = shell.messages;
    const goOn = (): void =>
      found instanceof ListError ? shell.notify(lists.columns.settleFirst) : on.done(found);
    const { meanings } = list;
    const pick = (place: number): void => list.ask(meanings.at(place)?.wish ?? {});
    const choosing = (binding: Binding): Binding => {
      const [intent] = binding.intents;
      if (intent === 'left' && this.isChoosing)
        return { ...binding, run: (side) => pick(side === 'left' ? 0 : -1) };
      if (intent !== 'digit') return binding;
      // A digit only selects its row, so that a doubled one changes no role.
      const go =
        this.isChoosing && meanings.length > 2 ? pick : (row: number) => (menu.index = row);
      return { ...binding, run: (_, key) => go(Number(key) - 1) };
    };
    return [
      ...menu
        .bindings()
        .filter(({ intents }) => intents[0] !== 'confirm')
        .map(choosing),
      bind('confirm', found instanceof ListError ? undefined : lists.columns.goOn, goOn),
      bind('back', hints.back, () => on.back(list.worthKeeping)),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, menu } = this;
    const { layout } = this.list;
    const { columns: words } = shell.messages.lists;
    const style = shell.theme.border;
    const { sheet, form, cards } = this.boxesIn(area);
    const room = form.height - 2 - DETAIL_ROWS;
    const spacing = room >= menu.length * 2 + ROLE_ROWS ? 2 : 1;
    this.itemColumns = form.width - 2 - BESIDE_WORDS;
    const selection = {
      selected: this.places[menu.index - 1] as number | undefined,
      select: (place: number) => (menu.index = this.places.indexOf(place) + 1),
    };
    const sheetPane = (table: Layout): PaneContent => ({
      area: sheet,
      border: { title: words.sheet, style },
      paint: (surface) => paintSheet(surface, this.asTaken(table), shell, selection),
    });
    return [
      ...(layout ? [sheetPane(layout)] : []),
      {
        area: form,
        border: { title: words.title, note: menu.position(room), style },
        paint: (surface) => {
          const rows = Math.min(menu.length * spacing, room);
          paintForm(surface, shell, menu, rows, spacing);
          const rest = inset(splitTop(surface.bounds, rows + DETAIL_ROWS)[1], 1, 0);
          const { selected } = selection;
          if (layout && selected !== undefined)
            paintRoles(
              surface.sub(rest),
              this.list.rolesFor(selected, rolesIn(shell.messages)),
              layout.columns[selected].role,
              shell,
            );
        },
      },
      {
        area: cards,
        border: { title: words.preview, style },
        paint: (surface) => this.paintPreview(surface.sub(inset(surface.bounds, 1, 0))),
      },
    ];
  }

  /** The columns that have an item, from the menu's second on. As tasks, a row is whole. */
  private get places(): number[] {
    const { layout, request } = this.list;
    return layout && request.as !== 'tasks' ? filledColumns(layout) : [];
  }

  /** The item that settles an unclear list. */
  private get openRow(): number {
    const { open } = this.list;
    if (open === 'kind') return 0;
    return open === 'encoding' ? this.menu.length - 1 : this.places.indexOf(open) + 1;
  }

  /** Whether keys pick one of the meanings: A and D of two, and digits of more. */
  private get isChoosing(): boolean {
    return this.list.meanings.length > 0 && this.menu.index === this.openRow;
  }

  /** As tasks, a sheet without a header is taken whole, though no column has a role. */
  private asTaken(layout: Layout): Layout {
    if (this.list.request.as !== 'tasks' || layout.hasHeader !== false) return layout;
    return { ...layout, columns: layout.columns.map((column) => ({ ...column, role: 'task' })) };
  }

  private boxesIn(area: Rect): { sheet: Rect; form: Rect; cards: Rect } {
    const { layout } = this.list;
    const [width, rows] = layout
      ? [WIDEST.withSheet, ROWS.belowSheet]
      : [WIDEST.without, this.rowsWithoutSheet];
    const isStacked = !layout || isPortrait(this.shell.display.size);
    const most = Math.floor(area.height * SHEET_SHARE);
    const above = layout ? Math.min(sheetRows(layout) + 2, most) : 0;
    const whole = centered(area, width, layout && isStacked ? area.height : above + rows);
    const [sheet, rest] = splitTop(whole, above);
    const [form, cards] = isStacked
      ? splitTop(rest, Math.min(this.menu.length + 2 + DETAIL_ROWS, rest.height >> 1))
      : splitLeft(rest, clamp(Math.round(rest.width / 3), FORM_COLUMNS.least, FORM_COLUMNS.most));
    return { sheet, form, cards };
  }

  private paintPreview(surface: Surface): void {
    const { theme, messages } = this.shell;
    const { found, meanings, layout } = this.list;
    const lines = layOut(this.standing(), surface.width, theme.ruler);
    paintLines(surface, lines);
    const gap = Number(meanings.length === 0 || surface.height > ROWS.least / 2 + lines.length);
    const below = surface.sub(splitTop(surface.bounds, lines.length + gap)[1]);
    const shown = (cards: Reading['cards']) =>
      cards.slice(0, CARDS_SHOWN).map((card) => partsOf(card, messages));
    if (!(found instanceof ListError)) return paintCards(below, shown(found.cards), theme);
    if (meanings.length === 0) {
      const rows = layout?.rows.slice(0, CARDS_SHOWN) ?? [];
      const drafts = rows.flatMap(({ cells }) =>
        layout ? [draftOf(cells, layout, messages)] : [],
      );
      return paintCards(below, drafts, theme);
    }
    const { columns: words } = messages.lists;
    const piles = meanings.map((meaning, side) => ({
      caption: meaning.name(words),
      hint: this.isChoosing ? words.press(meanings.length > 2 ? `${side + 1}` : 'AD'[side]) : '',
      cards: shown(meaning.cards),
      pick: () => this.list.ask(meaning.wish),
    }));
    paintPiles(below, piles, theme);
  }

  /** What the list gives, or else what is still to be said. */
  private standing(): Paragraph[] {
    const { messages, theme } = this.shell;
    const { found, layout, request, meanings, isBlankSheet, openEncodings } = this.list;
    const { columns: words } = messages.lists;
    const style = theme.ink('orange');
    if (!(found instanceof ListError)) {
      const doubt = found.worded(messages).find(({ doubtful }) => doubtful);
      const counts = { text: found.counts(messages), style: theme.accent };
      if (doubt) return [counts, { text: printable(doubt.text), style }];
      const mayHaveHeader = layout?.hasHeader === false && request.hasHeader === undefined;
      return mayHaveHeader ? [counts, { text: words.ifHeader, style: theme.dim }] : [counts];
    }
    if (isBlankSheet) return [{ text: words.questionFirst, style: theme.strong }];
    const [one, other] = openEncodings.map(this.script);
    const cause = {
      text: one ? words.either(one, other) : printable(found.saying(messages)),
      style,
    };
    return meanings.length > 0 ? [cause, { text: words.pickOne, style: theme.strong }] : [cause];
  }

  private readonly script = (encoding: string): string =>
    this.shell.messages.lists.columns.scripts[encoding] ?? encoding;

  private items(): MenuItem[] {
    const { list } = this;
    const { request, layout, encoding, found, openEncodings } = list;
    const { columns: words } = this.shell.messages.lists;
    const isOpen = found instanceof Unclear && !layout && openEncodings.length === 0;
    const unsaid = layout ? 'columns' : isOpen ? 'open' : 'labelled';
    const kind = choiceItem(
      words.readAs,
      [undefined, ...LIST_KINDS],
      request.as,
      (as) => words.kinds[as ?? unsaid],
      (as) => list.takeAs(as),
    );
    return [
      { ...kind, detail: words.about[request.as ?? unsaid] },
      ...(layout && request.as !== 'tasks' ? this.columnItems(layout) : []),
      ...(encoding ? [{ ...this.encodingItem(encoding), detail: words.about.encoding }] : []),
    ];
  }

  private encodingItem(current: string): MenuItem {
    const { encodings, openEncodings } = this.list;
    const { encoding: label, kinds } = this.shell.messages.lists.columns;
    const read = (encoding: string): void => this.list.ask({ encoding });
    if (openEncodings.length === 0) return choiceItem(label, encodings, current, this.script, read);
    return { label, value: kinds.open, change: (by) => read(openEncodings[Number(by > 0)]) };
  }

  private columnItems({ columns, hasHeader }: Layout): MenuItem[] {
    const { list } = this;
    const { messages, theme } = this.shell;
    const { columns: words } = messages.lists;
    const items = this.places.map((at) => {
      const { name, sample, role } = columns[at];
      const value = words.roles[role];
      const text = printable(`${columnName(at)}: ${(name || sample).split('\n')[0]}`);
      const label = theme.ruler.truncate(text, this.itemColumns - theme.ruler.width(value));
      const set = (next: Role): void => list.ask(list.withRole(at, next));
      const roles = list.rolesFor(at, rolesIn(messages));
      const item = choiceItem(label, roles, role, (each) => words.roles[each], set);
      return { ...item, detail: words.about[role] };
    });
    if (hasHeader === undefined) return items;
    const set = (isHeader: boolean): void => list.ask({ ...list.withRole(), hasHeader: isHeader });
    const firstRow = choiceItem(words.firstRow, [false, true], hasHeader, words.firstRows, set);
    return [...items, { ...firstRow, detail: words.about.firstRow }];
  }
}
