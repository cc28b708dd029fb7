import type { Surface } from '../../terminal/surface';
import type { BoardMap } from '../board/board-map';
import type { Theme } from '../look/theme';

/** In the margin round a scrolled board, arrows on each side beyond which it goes on. */
export function paintEdgeArrows(margin: Surface, theme: Theme, map: BoardMap): void {
  const { width, height } = margin;
  const { origin, canvas, plan } = map;
  const put = (arrow: string, x: number, y: number): void =>
    void margin.text(x, y, theme.ruler.narrowed(arrow), theme.accent);
  for (const share of [0.25, 0.5, 0.75]) {
    const [x, y] = [Math.floor(width * share), Math.floor(height * share)];
    if (origin.x < 0) put('←', 0, y);
    if (origin.x + plan.size.width > canvas.width) put('→', width - 1, y);
    if (origin.y < 0) put('↑', x, 0);
    if (origin.y + plan.size.height * 2 > canvas.height) put('↓', x, height - 1);
  }
}
