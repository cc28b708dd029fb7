import type { Rgb } from '../../terminal/cell-style';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { Canvas } from '../canvas/canvas';
import type { Theme } from '../look/theme';
import type { Looks } from '../shell/scene';

/**
 * A canvas for large plain areas. The title is drawn before any code has warmed up, where a call
 * for each pixel, and a style for each character, would be most of the time to the first frame.
 */
class SceneryCanvas extends Canvas {
  /** Text that it covers goes character by character, as suits stars. */
  override fill(area: Rect, color: Rgb, opacity = 1): void {
    if (opacity < 1) return super.fill(area, color, opacity);
    const { pixels, glyphs, width } = this;
    const [left, right] = [Math.max(0, area.x), Math.min(width, area.x + area.width)];
    const bottom = Math.min(this.height, area.y + area.height);
    for (let y = Math.max(0, area.y); y < bottom && left < right; y++) {
      const first = (y >> 1) * width + left;
      const end = first + right - left;
      glyphs.fill(undefined, first, end);
      if (y % 2 === 0 && y + 1 < bottom) {
        pixels.fill(color, first * 2, end * 2);
        y++;
      } else for (let cell = first; cell < end; cell++) pixels[cell * 2 + (y & 1)] = color;
    }
  }

  override paint(surface: Surface): void {
    const { pixels, glyphs, width, theme } = this;
    let [color, style] = [-1, 0];
    for (let cell = 0; cell < glyphs.length; cell++) {
      const upper = pixels[cell * 2];
      if (glyphs[cell] || upper !== pixels[cell * 2 + 1]) this.paintCell(surface, cell);
      else {
        if (upper !== color) style = theme.pack({ bg: (color = upper) });
        surface.setCell(cell % width, Math.floor(cell / width), ' ', style);
      }
    }
  }
}

/** A picture that is drawn again only for another size, theme or `variant`. */
export class StillPicture {
  /** Each screen has its own theme, so screens that share the picture do not take turns at it. */
  private readonly drawn = new WeakMap<Theme, { canvas: Canvas; key: string }>();

  pane({ theme }: Looks, area: Rect, draw: (canvas: Canvas) => void, variant = ''): PaneContent {
    const key = `${area.width} ${area.height} ${variant}`;
    let drawn = this.drawn.get(theme);
    if (drawn?.key !== key) {
      this.drawn.set(theme, (drawn = { canvas: new SceneryCanvas(theme, area), key }));
      draw(drawn.canvas);
    }
    const { canvas } = drawn;
    return { area, paint: (surface) => canvas.paint(surface) };
  }
}
