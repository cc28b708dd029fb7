import unicode from 'blessed/lib/unicode';
import type Screen from 'blessed/lib/widgets/screen';
import type { Row } from 'blessed/lib/widgets/screen';
import type { Ruler } from '../text/ruler';
import { createScreen } from './create-screen';
import type { Size } from './geometry';
import { Pane, type PaneContent } from './pane';
import { pack, type Frame, type Hotspot } from './surface';

const BLANK = pack({});
const SOFT_RESET = '\x1b[!p';

export interface Output {
  write(text: string): unknown;
  /** Set while the terminal has not taken all that was written. */
  readonly writableNeedDrain?: boolean;
}

/** Shows panes on a blessed screen, sending only the cells that changed. */
export class Display {
  readonly screen: Screen;
  private readonly panes: Pane[] = [];
  private caret: Frame['caret'];
  private ruler: Ruler | undefined;
  private asciiOnly = false;
  /** Set while drawing for a terminal that is behind, so that frames do not pile up. */
  private withholding = false;
  private withheld: 'frame' | 'reset' | undefined;

  constructor(
    { width, height }: Size,
    private readonly output: Output,
  ) {
    this.screen = createScreen(width, height, (text) => this.write(text));
    const draw = this.screen.draw.bind(this.screen);
    this.screen.draw = (firstRow, lastRow) => {
      if (this.withholding) return;
      const { lines, olines } = this.screen;
      const changed = lines.flatMap((row, y) => (sameCells(row, olines[y]) ? [] : [y]));
      lines.forEach((row, y) => (row.dirty = changed.includes(y)));
      draw(firstRow, lastRow);
      // blessed forgets wide characters on purpose, and would send them again with every change.
      for (const y of changed)
        lines[y].forEach(([style, char], x) => (olines[y][x] = [style, char]));
    };
  }

  get size(): Size {
    return { width: this.screen.program.cols, height: this.screen.program.rows };
  }

  /** Whether the terminal is owed a frame that it was too far behind to be sent. */
  get isStale(): boolean {
    return this.withheld !== undefined;
  }

  /** For a terminal that does not read UTF-8, and takes some of its bytes for controls. */
  keepToAscii(): void {
    this.asciiOnly = true;
    // One such control, which is in "□", protects all later text from being erased.
    this.send(SOFT_RESET);
    this.reset();
  }

  /** Clears the screen, so that the next frame is sent whole. */
  reset({ width, height }: Size = this.size): void {
    Object.assign(this.screen.program, { cols: width, rows: height });
    this.withholding = this.output.writableNeedDrain === true;
    this.withheld = this.withholding ? 'reset' : undefined;
    this.screen.alloc();
    this.screen.program.hideCursor();
    this.withholding = false;
    this.caret = undefined;
  }

  /** Sends a sequence in order with the frames. */
  send(sequence: string): void {
    this.screen.program._write(sequence);
  }

  /** Later panes cover earlier ones. Returns what can be clicked, topmost last. */
  show(contents: readonly PaneContent[], ruler: Ruler): readonly Hotspot[] {
    const { screen, panes } = this;
    const rulerChanged = this.ruler && this.ruler.ambiguousWide !== ruler.ambiguousWide;
    if (rulerChanged || this.withheld === 'reset') this.reset();
    this.ruler = ruler;
    unicode.charWidth = (char) => ruler.charWidth(char);
    for (const row of screen.lines) {
      for (const cell of row) {
        cell[0] = BLANK;
        cell[1] = ' ';
      }
    }
    const frame: Frame = { rows: screen.lines, ruler, hotspots: [], caret: undefined };
    while (panes.length < contents.length) panes.push(new Pane({ screen, parent: screen }));
    panes.forEach((pane, index) => pane.show(contents.at(index), frame));
    this.render(frame.caret);
    return frame.hotspots;
  }

  private render(caret: Frame['caret']): void {
    this.withholding = this.output.writableNeedDrain === true;
    this.withheld = this.withholding ? (this.withheld ?? 'frame') : undefined;
    try {
      this.screen.render();
      if (!this.withholding) this.moveCaret(caret);
      this.screen.program.flush();
    } finally {
      this.withholding = false;
    }
  }

  private write(text: string): void {
    if (this.withholding) return;
    const standIn = (char: string): string => '?'.repeat(unicode.charWidth(char));
    this.output.write(this.asciiOnly ? text.replace(/\P{ASCII}/gu, standIn) : text);
  }

  private moveCaret(caret: Frame['caret']): void {
    const { program } = this.screen;
    if (caret) program.cup(caret.y, caret.x);
    if (caret && !this.caret) program.showCursor();
    if (!caret && this.caret) program.hideCursor();
    this.caret = caret;
  }
}

function sameCells(a: Row, b: Row): boolean {
  for (let x = 0; x < a.length; x++) if (a[x][0] !== b[x][0] || a[x][1] !== b[x][1]) return false;
  return true;
}
