import Box from 'blessed/lib/widgets/box';
import { inset, rect, type Rect } from './geometry';
import { Surface, type Frame, type Style } from './surface';

export interface PaneContent {
  readonly area: Rect;
  /** Without a border, the whole area is painted on. */
  readonly border?: { readonly title?: string; readonly note?: string; readonly style: Style };
  /** Whether what lies beneath stops taking clicks. */
  readonly modal?: boolean;
  paint(surface: Surface): void;
}

/** A blessed box that paints cells, which is many times faster than setting tagged content. */
export class Pane extends Box {
  private shown: { content: PaneContent; frame: Frame } | undefined;

  show(content: PaneContent | undefined, frame: Frame): void {
    this.shown = content && { content, frame };
    this.hidden = !content;
    if (!content) return;
    const { x, y, width, height } = content.area;
    this.position = { left: x, top: y, width, height };
  }

  override render(): void {
    if (!this.shown) return;
    const { content, frame } = this.shown;
    const { left, top, width, height } = this.position;
    const screen = rect(0, 0, frame.rows[0].length, frame.rows.length);
    const surface = new Surface(frame, screen, screen).sub(rect(left, top, width, height));
    if (content.modal) frame.hotspots.length = 0;
    surface.fill(surface.bounds);
    if (content.border) paintBorder(surface, content.border);
    content.paint(content.border ? surface.sub(inset(surface.bounds, 1)) : surface);
  }
}

function paintBorder(
  surface: Surface,
  { title, note, style }: NonNullable<PaneContent['border']>,
): void {
  const { width, height, ruler } = surface;
  const line = '─'.repeat(Math.max(0, width - 2));
  surface.text(0, 0, ruler.narrowed(`╭${line}╮`), style);
  surface.text(0, height - 1, ruler.narrowed(`╰${line}╯`), style);
  for (let y = 1; y < height - 1; y++) {
    surface.text(0, y, ruler.narrowed('│'), style);
    surface.text(width - 1, y, ruler.narrowed('│'), style);
  }
  if (title) surface.text(1, 0, ` ${ruler.truncate(title, width - 4)} `, { bold: true });
  if (note) {
    const shown = ` ${ruler.truncate(note, width - 4)} `;
    surface.text(width - 1 - ruler.width(shown), height - 1, shown, style);
  }
}
