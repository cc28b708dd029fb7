import { inset, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import type { Paragraph } from '../canvas/paragraphs';
import { bind, type Binding } from '../shell/intents';
import type { Looks, Scene, Shell } from '../shell/scene';
import { Menu, type MenuItem } from './menu';
import { showcasePanes, type Exhibit } from './showcase';

const WIDTH = 48;
/** A rule, then the words on the selected item. */
export const DETAIL_ROWS = 4;

/** A list of options, with a few words on the selected one, beside a picture of what they change. */
export class FormScene implements Scene {
  private readonly menu: Menu;

  constructor(
    private readonly shell: Shell,
    private readonly title: () => string,
    private readonly items: () => readonly MenuItem[],
    private readonly exhibit: () => Exhibit,
    private readonly options: { readonly first?: number; close?(): void } = {},
  ) {
    this.menu = new Menu(shell, items);
    this.menu.index = options.first ?? 0;
  }

  select(label: string): void {
    this.menu.index = this.items().findIndex((item) => item.label === label);
  }

  close(): void {
    this.options.close?.();
  }

  bindings(): Binding[] {
    return [
      ...this.menu.bindings(),
      bind('back', this.shell.messages.hints.back, () => this.shell.pop()),
    ];
  }

  help(): Paragraph[] {
    return [...(this.exhibit().more ?? [])];
  }

  panes(area: Rect): PaneContent[] {
    const chooser = {
      leastWidth: WIDTH,
      height: this.menu.length + DETAIL_ROWS + 2,
      leastHeight: DETAIL_ROWS + 8,
      pane: (box: Rect) => this.formPane(box),
    };
    return showcasePanes(this.shell, area, chooser, this.exhibit());
  }

  private formPane(area: Rect): PaneContent {
    const { menu } = this;
    const { theme } = this.shell;
    const room = area.height - 2 - DETAIL_ROWS;
    // A form with a column to itself spreads out, and keeps the words on an item close by.
    const spacing = room >= menu.length * 2 ? 2 : 1;
    const rows = Math.min(room, menu.length * spacing);
    return {
      area,
      border: { title: this.title(), note: menu.position(rows), style: theme.border },
      paint: (surface) => paintForm(surface, this.shell, menu, rows, spacing),
    };
  }
}

/** So many rows of a menu, and beneath them the words on its selected item. */
export function paintForm(
  surface: Surface,
  { theme }: Looks,
  menu: Menu,
  rows: number,
  spacing = 1,
): void {
  const [list, below] = splitTop(surface.bounds, rows);
  const detail = surface.sub(inset(below, 1, 0));
  menu.paint(surface.sub(list), { spacing });
  detail.text(0, 0, theme.ruler.narrowed('─').repeat(detail.width), theme.border);
  theme.ruler
    .wrap(menu.current?.detail ?? '', detail.width)
    .forEach((line, y) => detail.text(0, y + 1, line, theme.dim));
}
