import unicode from 'blessed/lib/unicode';
import type Screen from 'blessed/lib/widgets/screen';
import type { Row } from 'blessed/lib/widgets/screen';
import type { Ruler } from '../text/ruler';
import { createScreen } from './create-screen';
import type { Size } from './geometry';
import { Pane, type PaneContent } from './pane';
import { pack, type Frame, type Hotspot } from './surface';

const BLANK = pack({});

/** Shows panes on a blessed screen, sending only the cells that changed. */
export class Display {
  readonly screen: Screen;
  private readonly panes: Pane[] = [];
  private caret: Frame['caret'];
  private ruler: Ruler | undefined;

  constructor({ width, height }: Size, write: (text: string) => void) {
    this.screen = createScreen(width, height, write);
    const draw = this.screen.draw.bind(this.screen);
    this.screen.draw = (firstRow, lastRow) => {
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

  /** Clears the screen, so that the next frame is sent whole. */
  reset({ width, height }: Size = this.size): void {
    Object.assign(this.screen.program, { cols: width, rows: height });
    this.screen.alloc();
    this.screen.program.hideCursor();
    this.caret = undefined;
  }

  /** Sends a sequence in order with the frames. */
  send(sequence: string): void {
    this.screen.program._write(sequence);
  }

  /** Later panes cover earlier ones. Returns what can be clicked, topmost last. */
  show(contents: readonly PaneContent[], ruler: Ruler): readonly Hotspot[] {
    const { screen, panes } = this;
    if (this.ruler && this.ruler.ambiguousWide !== ruler.ambiguousWide) this.reset();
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
    screen.render();
    this.moveCaret(frame.caret);
    screen.program.flush();
    return frame.hotspots;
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
