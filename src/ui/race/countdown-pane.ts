import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { TimeView } from '../../view/time-view';
import type { Looks } from '../shell/scene';

/** A bar that runs out, under a question. It is text, so that a card's picture is not sent again. */
export function countdownPane(
  { theme }: Looks,
  area: Rect,
  time: TimeView | undefined,
): PaneContent {
  const { countdown, turnout } = time ?? {};
  const { ruler } = theme;
  return {
    area,
    paint(surface) {
      const right = surface.width - 1 - ruler.width(turnout ?? '');
      if (turnout) surface.text(right, 0, turnout, theme.strong);
      if (!countdown) return;
      const color = countdown.isUrgent ? 'red' : 'green';
      const style = { ...theme.ink(color), bold: true };
      const left = surface.text(1, 0, ruler.padEnd(countdown.words, 9), style);
      const width = Math.ceil(Math.max(0, right - left - (turnout ? 2 : 0)) * countdown.share);
      if (theme.hasTints) surface.fill(rect(left, 0, width, 1), theme.piece(color));
      else surface.text(left, 0, '='.repeat(width), style);
    },
  };
}
