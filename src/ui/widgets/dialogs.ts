import { centered, inset, rect, type Rect } from '../../terminal/geometry';
import type { Input } from '../../terminal/keys';
import type { PaneContent } from '../../terminal/pane';
import { bind, keysOf, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { LineEditor, MAX_CHARACTERS } from './line-editor';
import { Menu, type MenuItem } from './menu';

const DIALOG_WIDTH = 64;

export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly initial: string;
  /** Whether `initial` is somebody's own words, which typing adds to and does not replace. */
  readonly keeps?: boolean;
  /** Why an answer is refused, if it is. */
  problem?(answer: string): string | undefined;
  accept(answer: string): void;
  /** For a question without whose answer nothing goes on. */
  readonly cancel?: () => void;
}

/** Asks for a line of text, over the scene beneath. */
export class PromptScene implements Scene {
  readonly overlay = true;
  private readonly editor: LineEditor;
  private problem: string | undefined;
  /** Presses of J that would replace an offered text, and were most likely meant to confirm it. */
  private heldBack: string[] | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly question: Question,
  ) {
    this.editor = new LineEditor(question.initial, !question.keeps);
    if (question.initial && !question.keeps) this.heldBack = [];
  }

  intercept(input: Input): boolean {
    if (this.holdsBack(input)) return true;
    const used = this.editor.handle(input);
    const { hints } = this.shell.messages;
    if (used) this.problem = this.editor.overflowed ? hints.tooLong(MAX_CHARACTERS) : undefined;
    return used;
  }

  bindings(): Binding[] {
    const { hints } = this.shell.messages;
    return [
      bind('accept', hints.accept, () => this.submit(this.editor.text)),
      bind('back', hints.cancel, this.question.cancel ?? (() => this.shell.pop())),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const width = Math.min(DIALOG_WIDTH, area.width);
    const lines = theme.ruler.wrap(this.problem ?? this.question.text ?? '', width - 4);
    const note = this.heldBack?.length ? messages.hints.enterNotJ : undefined;
    return [
      {
        area: centered(area, width, Math.max(2, lines.length) + 5),
        border: { title: this.question.title, note, style: theme.accent },
        modal: true,
        paint: (surface) => {
          this.editor.paint(surface.sub(rect(1, 1, surface.width - 2, 1)));
          lines.forEach((line, y) =>
            surface.text(1, y + 3, line, this.problem ? theme.error : theme.dim),
          );
        },
      },
    ];
  }

  protected refuse(problem: string): void {
    this.problem = problem;
  }

  /** A lone j is typed once another character shows that it began a word. A capital is typed at once. */
  private holdsBack(input: Input): boolean {
    const { heldBack } = this;
    if (!heldBack || input.type === 'wheel' || input.type === 'click') return false;
    const text = input.type === 'key' ? input.text : undefined;
    if (text === keysOf('confirm')[0]) return heldBack.push(text) > 0;
    if (text && heldBack.length === 1) this.editor.handle({ type: 'paste', text: heldBack[0] });
    this.heldBack = undefined;
    return false;
  }

  private submit(text: string): void {
    this.problem = this.question.problem?.(text);
    if (this.problem !== undefined) return;
    this.shell.pop();
    this.question.accept(text);
  }
}

/** A menu or a small form in a box, over the scene beneath. */
export class DialogScene implements Scene {
  readonly overlay = true;
  private readonly menu: Menu;

  constructor(
    private readonly shell: Shell,
    private readonly title: string,
    items: () => readonly MenuItem[],
    private readonly text?: string,
  ) {
    this.menu = new Menu(shell, items);
  }

  bindings(): Binding[] {
    return [
      ...this.menu.bindings(),
      bind('back', this.shell.messages.hints.back, () => this.shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { theme } = this.shell;
    const { menu } = this;
    const wanted = this.text ? DIALOG_WIDTH : Math.max(46, menu.width() + 4);
    const width = Math.min(wanted, DIALOG_WIDTH, area.width);
    // A dialog as wide as the screen needs its margins for the items.
    const margin = menu.width() + 4 > width ? 0 : 1;
    const text = this.text ? theme.ruler.wrap(this.text, width - 4) : [];
    const lines = this.text ? [...text.slice(0, area.height - menu.length - 5), ''] : [];
    const box = centered(area, width, lines.length + menu.length + 4);
    const note = menu.position(box.height - 4 - lines.length);
    return [
      {
        area: box,
        border: { title: this.title, note, style: theme.accent },
        modal: true,
        paint: (outer) => {
          const surface = outer.sub(inset(outer.bounds, margin, 1));
          lines.forEach((line, y) => outer.text(1, y + 1, line));
          menu.paint(
            surface.sub(rect(0, lines.length, surface.width, surface.height - lines.length)),
          );
        },
      },
    ];
  }
}

/** The same item, which closes its dialog before it runs. */
export function closing(shell: Shell, item: MenuItem): MenuItem {
  const run = (): void => {
    shell.pop();
    item.run?.();
  };
  return { ...item, run };
}

/** Offers some answers; each closes the dialog before it runs. */
export function ask(
  shell: Shell,
  title: string,
  text: string | undefined,
  answers: readonly MenuItem[],
): void {
  const items = answers.map((answer) => closing(shell, answer));
  shell.push(new DialogScene(shell, title, () => items, text));
}
