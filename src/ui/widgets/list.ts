import { centered, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Looks } from '../shell/scene';
import type { Menu } from './menu';

/** A date and time in the local zone, as 2031-05-17 09:30. */
export function shortTime(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export function listArea(area: Rect): Rect {
  return centered(area, 110, 40);
}

/** A long menu in a pane, with words for when it is empty. */
export function listPane(
  { theme }: Looks,
  area: Rect,
  title: string | undefined,
  menu: Menu,
  empty: string,
): PaneContent {
  return {
    area,
    border: { title, note: menu.position(area.height - 2), style: theme.border },
    paint: (surface) =>
      menu.length > 0 ? menu.paint(surface) : surface.center(1, empty, theme.dim),
  };
}
