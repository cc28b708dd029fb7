import { clamp } from '../../core/lists';
import { centered, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import {
  BLANK_LINE,
  layOut,
  paintLines,
  spansWidth,
  type Line,
  type Paragraph,
} from '../canvas/paragraphs';
import { bind, keyNames, type Binding, type Intent } from '../shell/intents';
import type { Looks, Scene, Shell } from '../shell/scene';

const MAX_WIDTH = 90;
const LEAST_COLUMN = 50;
/** The frame and the margins of a column. */
export const GUTTER = 4;

export interface Columns {
  readonly width: number;
  readonly lines: Line[][];
}

/** Paragraphs to read and scroll through. */
export class TextScene implements Scene {
  private scroll = 0;
  private page = 1;

  constructor(
    private readonly shell: Shell,
    private readonly title: string,
    private readonly paragraphs: readonly Paragraph[],
  ) {}

  bindings(): Binding[] {
    const { hints } = this.shell.messages;
    const close = (): void => this.shell.pop();
    return [
      bind(['up', 'down'], hints.scroll, (intent) => (this.scroll += intent === 'up' ? -1 : 1)),
      bind(
        ['pageUp', 'pageDown'],
        hints.page,
        (intent) => (this.scroll += intent === 'pageUp' ? -this.page : this.page),
      ),
      bind('back', hints.back, close),
      bind(['help', 'confirm'], undefined, close),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const columns = this.columns(area);
    const rows = Math.max(...columns.lines.map(({ length }) => length));
    const box = centered(area, columns.lines.length * (columns.width + GUTTER), rows + 2);
    this.page = box.height - 2;
    this.scroll = clamp(this.scroll, 0, rows - this.page);
    const note = this.scroll + this.page < rows ? `↓ ${messages.hints.more}` : undefined;
    return [
      {
        area: box,
        border: { title: this.title, note, style: theme.border },
        paint: (surface) =>
          columns.lines.forEach((lines, column) =>
            paintLines(surface, lines.slice(this.scroll), 1 + column * (columns.width + GUTTER)),
          ),
      },
    ];
  }

  /** One column, or two, parted at a blank line, where that saves scrolling. */
  protected columns(area: Rect): Columns {
    const { paragraphs } = this;
    const { ruler } = this.shell.theme;
    const whole = Math.min(MAX_WIDTH, area.width) - GUTTER;
    const one = { width: whole, lines: [layOut(paragraphs, whole, ruler)] };
    const width = Math.min(MAX_WIDTH, area.width >> 1) - GUTTER;
    const room = area.height - 2;
    if (one.lines[0].length <= room || width < LEAST_COLUMN) return one;
    const lines = layOut(paragraphs, width, ruler);
    const offMiddle = (row: number): number => Math.abs(row - lines.length / 2);
    const part = lines
      .flatMap((line, row) => (spansWidth(line, ruler) === 0 ? [row] : []))
      .filter((row) => row <= room && lines.length - row - 1 <= room)
      .sort((a, b) => offMiddle(a) - offMiddle(b))
      .at(0);
    return part === undefined
      ? one
      : { width, lines: [lines.slice(0, part), lines.slice(part + 1)] };
  }
}

export function heading({ theme }: Looks, text: string): Paragraph {
  return { text, style: theme.accent };
}

/** Each labelled binding with all its keys. */
export function keyParagraphs(
  { messages, theme }: Looks,
  bindings: readonly { intents: readonly Intent[]; label?: string }[],
): Paragraph[] {
  const rows = bindings.flatMap(({ intents, label }) =>
    label ? [{ keys: keyNames(intents, messages).join('  '), label }] : [],
  );
  const width = theme.ruler.widest(rows.map(({ keys }) => keys)) + 3;
  return rows.map(({ keys, label }) => ({
    lead: [{ text: theme.ruler.padEnd(keys, width), style: theme.strong }],
    text: label,
  }));
}

/** What a scene has to say about itself, then its keys. */
export function helpScene(shell: Shell, scene: Scene): Scene {
  const { help } = shell.messages;
  const own = scene.help?.() ?? [];
  return new TextScene(shell, help.title, [
    ...own,
    ...(own.length > 0 ? [BLANK_LINE] : []),
    heading(shell, help.keys),
    ...keyParagraphs(shell, scene.bindings()),
    BLANK_LINE,
    { text: help.inputMethod, style: shell.theme.dim },
  ]);
}

/** For a frame whose words go on in the help. */
export function moreInHelp({ messages: { hints } }: Looks): string {
  return `? ${hints.more}`;
}
