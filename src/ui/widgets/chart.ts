import type * as charts from '../../terminal/charts';
import type { Size } from '../../terminal/geometry';
import type { Style, Surface } from '../../terminal/surface';
import type { Theme } from '../look/theme';

export type Charts = typeof charts;

export function loadCharts(): Promise<Charts> {
  return import('../../terminal/charts');
}

const isBraille = (char: string): boolean => char >= '\u2800' && char <= '\u28ff';

/** A blessed-contrib chart, drawn again only when its size changes. */
export class Chart {
  private drawn: (Size & { picture: charts.ChartPicture }) | undefined;

  constructor(private readonly draw: (size: Size) => charts.ChartPicture) {}

  /** `mark` gives a series its style, and its character where dots or colour would not do. */
  paint(
    surface: Surface,
    theme: Theme,
    mark: (series: number, x: number, y: number) => { style: Style; char: string },
  ): void {
    const { width, height } = surface;
    if (this.drawn?.width !== width || this.drawn.height !== height) {
      this.drawn = { width, height, picture: this.draw({ width, height }) };
    }
    const plain = theme.options.glyphs === 'ascii';
    this.drawn.picture.forEach((row, y) => {
      row.forEach(({ char, series }, x) => {
        if (series === undefined)
          return surface.text(x, y, plain && isBraille(char) ? '.' : char, theme.dim);
        const marked = mark(series, x, y);
        const dotted = isBraille(char) && !plain && theme.options.colors !== 'none';
        return surface.text(x, y, dotted ? char : theme.ruler.narrowed(marked.char), marked.style);
      });
    });
  }
}
