import { centered, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Looks } from '../shell/scene';
import { skyViewPane } from '../sky/backdrop';
import type { Menu } from './menu';
import type { Chooser } from './showcase';

/** A date and time in the local zone, as 2031-05-17 09:30. */
export function shortTime(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** A long menu for a showcase. Each item takes `spacing` rows, and a click first selects it. */
export function listChooser(
  { theme }: Looks,
  title: string | undefined,
  menu: Menu,
  leastWidth: number,
  spacing = 1,
): Chooser {
  return {
    items: menu.length,
    leastWidth,
    height: menu.length * spacing + 2,
    leastHeight: 8,
    pane(area) {
      const rows = Math.floor((area.height - 2) / spacing);
      return {
        area,
        border: { title, note: menu.position(rows), style: theme.border },
        paint: (surface) =>
          menu.paint(surface.sub({ ...surface.bounds, height: rows * spacing }), {
            spacing,
            selectFirst: true,
          }),
      };
    },
  };
}

/** What stands in for a list that has nothing in it. */
export function emptyPanes(looks: Looks, area: Rect, words: string): PaneContent[] {
  const { ruler, border } = looks.theme;
  const lines = ruler.wrap(words, area.width - 6);
  const box = centered(area, ruler.widest(lines) + 6, lines.length + 4);
  return [
    skyViewPane(looks, area),
    {
      area: box,
      border: { style: border },
      paint: (surface) => lines.forEach((line, y) => surface.center(y + 1, line)),
    },
  ];
}
