import { Terminal, type IUnicodeVersionProvider } from '@xterm/xterm';
import { narrowRuler } from '../text/common/ruler';
import { part, setText } from './dom';
import type { Grid } from './fit';
import { Painter, type Defaults } from './painter';

export interface ScreenListener {
  /** The terminal's answers to the game's questions. */
  onAnswer(data: string): void;
  onTitle(title: string): void;
  onBell(): void;
}

const RESET = '\x1bc';
const TRANSCRIPT_DELAY_MS = 100;

function widthOf(code: number): 0 | 1 | 2 {
  const char = String.fromCodePoint(code);
  return code >= 0x300 && /\p{Mn}|\p{Me}/u.test(char) ? 0 : narrowRuler.charWidth(char);
}

/** The game's own widths. xterm packs a width above a bit that joins a mark to the cell before. */
const WIDTHS: IUnicodeVersionProvider = {
  version: 'game',
  wcwidth: widthOf,
  charProperties: (code, before) => widthOf(code) << 1 || (before && before | 1),
};

/** The guest's terminal. xterm is never opened, so it has no text area to raise a keyboard. */
export class Screen {
  readonly canvas = part<HTMLCanvasElement>('canvas');
  private readonly xterm = new Terminal({ allowProposedApi: true, scrollback: 0 });
  private painter: Painter | undefined;
  private grid: Grid | undefined;
  private defaults: Defaults = { page: 'transparent', text: 'transparent' };
  private isFrameWanted = false;
  private isTranscriptWanted = false;

  constructor(listener: ScreenListener) {
    const { xterm } = this;
    xterm.unicode.register(WIDTHS);
    xterm.unicode.activeVersion = WIDTHS.version;
    xterm.onData((data) => listener.onAnswer(data));
    xterm.onTitleChange((title) => listener.onTitle(title));
    xterm.onBell(() => listener.onBell());
    xterm.onWriteParsed(() => this.redraw());
    // A phone may throw away the pixels of a page that is out of sight.
    this.canvas.addEventListener('contextrestored', () => this.repaint());
    document.addEventListener('visibilitychange', () => this.repaint());
  }

  get size(): { columns: number; rows: number } {
    return { columns: this.xterm.cols, rows: this.xterm.rows };
  }

  write(bytes: Uint8Array): void {
    this.xterm.write(bytes);
  }

  reset(): void {
    this.xterm.write(RESET);
  }

  setColors(defaults: Defaults): void {
    this.defaults = defaults;
    this.redraw();
  }

  resize(grid: Grid): void {
    const { canvas } = this;
    this.grid = grid;
    this.xterm.resize(grid.columns, grid.rows);
    this.repaint();
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
  }

  /** The column and row under a pointer, counted from 1 as in a mouse report. */
  cellAt({ clientX, clientY }: MouseEvent): [column: number, row: number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { cols, rows } = this.xterm;
    const nth = (share: number, count: number): number =>
      Math.max(1, Math.min(count, Math.floor(share * count) + 1));
    return [nth((clientX - left) / width, cols), nth((clientY - top) / height, rows)];
  }

  private repaint(): void {
    this.painter = this.grid && new Painter(this.canvas, this.grid);
    this.paint();
  }

  private paint(): void {
    this.isFrameWanted = false;
    this.painter?.paint(this.xterm.buffer.active, this.defaults);
  }

  private redraw(): void {
    if (!this.isFrameWanted) requestAnimationFrame(() => this.paint());
    if (!this.isTranscriptWanted) setTimeout(() => this.transcribe(), TRANSCRIPT_DELAY_MS);
    this.isFrameWanted = this.isTranscriptWanted = true;
  }

  /** The screen as text, for screen readers. */
  private transcribe(): void {
    const { active } = this.xterm.buffer;
    const lines = Array.from({ length: this.xterm.rows }, (_, row) =>
      active
        .getLine(active.baseY + row)
        ?.translateToString()
        .trimEnd(),
    );
    this.isTranscriptWanted = false;
    setText(part('transcript'), lines.join('\n'));
  }
}
