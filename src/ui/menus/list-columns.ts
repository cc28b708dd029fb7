import type { Reading } from '../../boards/lists/reading';
import {
  ListError,
  rolesIn,
  Unclear,
  type Layout,
  type ListRequest,
} from '../../boards/lists/request';
import { clamp } from '../../core/lists';
import { centered, inset, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { isPortrait } from '../shell/sizes';
import { DETAIL_ROWS, paintForm } from '../widgets/form';
import { Menu } from '../widgets/menu';
import type { ListChoices } from './list-choices';
import { listItems } from './list-form';
import { paintOutcome } from './list-outcome';
import { paintRoles, paintSheet, sheetRows } from './list-sheet';

const FORM_COLUMNS = { least: 38, most: 48 };
/** On a larger screen, the panes keep together in its middle. */
const WIDEST = { withSheet: 156, without: 104 };
const ROWS = { least: 20, belowSheet: 24, most: 37 };
const SHORT_SHEET = 9;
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
    this.menu = new Menu(shell, () => listItems(list, shell, this.itemColumns));
    const cards = found instanceof ListError ? meanings.at(0)?.cards : found.cards;
    this.rowsWithoutSheet = clamp(17 + (cards?.length ?? 0) * 4, ROWS.least, ROWS.most);
    // Where its owner left off.
    if (list.request.columns)
      this.menu.index = list.places.findLastIndex((at) => layout?.columns[at].role !== '-') + 1;
    if (!(found instanceof Unclear)) return;
    this.menu.index = list.isBlankSheet ? 1 : this.openRow || this.menu.index;
    if (encoding && !layout && meanings.length === 0) this.menu.index = this.menu.length - 1;
  }

  bindings(): Binding[] {
    const { shell, menu, list, on } = this;
    const { found, meanings } = list;
    const { lists, hints } = shell.messages;
    const goOn = (): void => {
      if (!(found instanceof ListError)) on.done(found);
      else if (meanings.length === 1) list.ask(meanings[0].wish);
      else shell.notify(lists.columns.settleFirst);
    };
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
      selected: this.list.places[menu.index - 1] as number | undefined,
      select: (place: number) => (menu.index = this.list.places.indexOf(place) + 1),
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
        paint: (surface) =>
          paintOutcome(surface.sub(inset(surface.bounds, 1, 0)), this.list, shell, this.isChoosing),
      },
    ];
  }

  /** The item that settles an unclear list. */
  private get openRow(): number {
    const { open } = this.list;
    if (open === 'kind') return 0;
    return open === 'encoding' ? this.menu.length - 1 : this.list.places.indexOf(open) + 1;
  }

  /** Whether keys pick one of the meanings: A and D of two, and digits of more. */
  private get isChoosing(): boolean {
    return this.list.meanings.length > 1 && this.menu.index === this.openRow;
  }

  /** As tasks, a sheet without a header is taken whole, though no column has a role. */
  private asTaken(layout: Layout): Layout {
    if (this.list.request.as !== 'tasks' || layout.hasHeader !== false) return layout;
    return { ...layout, columns: layout.columns.map((column) => ({ ...column, role: 'task' })) };
  }

  private boxesIn(area: Rect): { sheet: Rect; form: Rect; cards: Rect } {
    const { layout } = this.list;
    const [width, rows] = layout
      ? [WIDEST.withSheet, layout.rows.length > SHORT_SHEET ? ROWS.most : ROWS.belowSheet]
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
}
