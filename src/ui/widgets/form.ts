import { centered, inset, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { Menu, type MenuItem } from './menu';

const WIDTH = 66;
const DETAIL_ROWS = 3;

/** A full-screen list of options, with a few words on the selected one. */
export class FormScene implements Scene {
  private readonly menu: Menu;

  constructor(
    private readonly shell: Shell,
    private readonly title: () => string,
    items: () => readonly MenuItem[],
  ) {
    this.menu = Menu.of(shell, items);
  }

  bindings(): Binding[] {
    return [
      ...this.menu.bindings(),
      bind('back', this.shell.messages.hints.back, () => this.shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { menu } = this;
    const { theme } = this.shell;
    const spacing = area.height > 36 ? 2 : 1;
    // The top stays where it is while rows come and go.
    const tallest = centered(area, WIDTH, Math.max(12, menu.length) * spacing + DETAIL_ROWS + 3);
    const box = {
      ...tallest,
      height: Math.min(tallest.height, menu.length * spacing + DETAIL_ROWS + 3),
    };
    return [
      {
        area: box,
        border: { title: this.title(), style: theme.border },
        paint(outer) {
          const padded = inset(outer.bounds, 1, 0);
          const [list, detail] = splitTop(
            { ...padded, y: 1, height: padded.height - 1 },
            padded.height - 1 - DETAIL_ROWS,
          );
          menu.paint(outer.sub(list), { spacing });
          const lines = theme.ruler.wrap(menu.current?.detail ?? '', detail.width);
          lines.forEach((line, y) => outer.sub(detail).text(0, y + 1, line, theme.dim));
        },
      },
    ];
  }
}
