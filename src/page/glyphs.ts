import { boxesOf, strokeOf, lineWidth } from './cell-shapes';
import type { Size } from './fit';

/** Draws a character with its cell's top left stroke at a point, in the colour that is set. */
type Glyph = (x: number, y: number) => void;

const FONTS =
  'ui-monospace, "SF Mono", Menlo, "Cascadia Mono", Consolas, "DejaVu Sans Mono", "Roboto Mono", ' +
  '"PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", monospace';
/** As shares of a cell's height. */
const FONT_SIZE = { narrow: 0.82, wide: 0.9 };
const BASELINE = { narrow: 0.78, wide: 0.83 };
/** A symbol may reach a little into its neighbours, as in a terminal. */
const OVERHANG = 1.15;
/** Without it, a phone draws ✈ and ▶ as coloured emoji. */
const AS_TEXT = '\ufe0e';

/** Characters for one size of cell, each held to its columns whatever font the device has. */
export class Glyphs {
  private readonly known = new Map<string, Glyph>();
  private font = '';

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    private readonly cell: Size,
  ) {}

  of(char: string, columns: number, bold: boolean): Glyph {
    const key = bold ? `bold ${char}` : char;
    const glyph = this.known.get(key) ?? this.shape(char) ?? this.letter(char, columns, bold);
    this.known.set(key, glyph);
    return glyph;
  }

  /** For when the pen has been restored. */
  forgetFont(): void {
    this.font = '';
  }

  private shape(char: string): Glyph | undefined {
    const { pen, cell } = this;
    const boxes = boxesOf(char, cell);
    if (boxes)
      return (x, y) =>
        boxes.forEach(([left, top, ...size]) => pen.fillRect(x + left, y + top, ...size));
    const stroke = strokeOf(char, cell);
    if (!stroke) return undefined;
    const path = new Path2D(stroke);
    return (x, y) => {
      pen.strokeStyle = pen.fillStyle;
      pen.lineWidth = lineWidth(cell);
      pen.translate(x, y);
      pen.stroke(path);
      pen.resetTransform();
    };
  }

  private letter(char: string, columns: number, bold: boolean): Glyph {
    const { pen, cell } = this;
    const kind = columns > 1 ? 'wide' : 'narrow';
    const text = kind === 'narrow' && char > '~' && /\p{Emoji}/u.test(char) ? char + AS_TEXT : char;
    const fontOf = (size: number): string => `${bold ? 'bold ' : ''}${size}px ${FONTS}`;
    const [size, room] = [cell.height * FONT_SIZE[kind], columns * cell.width];
    this.use(fontOf(size));
    const { width, actualBoundingBoxLeft, actualBoundingBoxRight } = pen.measureText(text);
    const inked = actualBoundingBoxLeft + actualBoundingBoxRight;
    const scale = Math.min(1, (room * OVERHANG) / inked);
    // A full-width font's quotation mark has its ink far from the middle of its advance.
    const middle = width > room * OVERHANG ? inked / 2 - actualBoundingBoxLeft : width / 2;
    const left = Math.round(room / 2 - middle * scale);
    const baseline = Math.round(cell.height * (0.5 + (BASELINE[kind] - 0.5) * scale));
    const font = fontOf(size * scale);
    return (x, y) => {
      this.use(font);
      pen.fillText(text, x + left, y + baseline);
    };
  }

  /** Setting a font is slow, even the same one. */
  private use(font: string): void {
    if (font !== this.font) this.pen.font = this.font = font;
  }
}
