import { centered, inset, rect, type Rect } from '../../terminal/geometry';
import type { Input } from '../../terminal/keys';
import type { PaneContent } from '../../terminal/pane';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { LineEditor } from './line-editor';
import { Menu, type MenuItem } from './menu';

const DIALOG_WIDTH = 64;

export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly initial: string;
  /** Why an answer is refused, if it is. */
  problem?(answer: string): string | undefined;
  accept(answer: string): void;
}

/** Asks for a line of text, over the scene beneath. */
export class PromptScene implements Scene {
  readonly overlay = true;
  private readonly editor: LineEditor;
  private problem: string | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly question: Question,
  ) {
    this.editor = new LineEditor(question.initial);
  }

  intercept(input: Input): boolean {
    const used = this.editor.handle(input);
    if (used) this.problem = undefined;
    return used;
  }

  bindings(): Binding[] {
    const { hints } = this.shell.messages;
    return [
      bind('accept', hints.accept, () => this.submit()),
      bind('back', hints.cancel, () => this.shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { theme } = this.shell;
    const lines = theme.ruler
      .wrap(this.problem ?? this.question.text ?? '', DIALOG_WIDTH - 4)
      .slice(0, 8);
    return [
      {
        area: centered(area, DIALOG_WIDTH, Math.max(2, lines.length) + 5),
        border: { title: this.question.title, style: theme.accent },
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

  private submit(): void {
    const { text } = this.editor;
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
    this.menu = Menu.of(shell, items);
  }

  bindings(): Binding[] {
    return [
      ...this.menu.bindings(),
      bind('back', this.shell.messages.hints.back, () => this.shell.pop()),
    ];
  }

  panes(area: Rect): PaneContent[] {
    const { theme } = this.shell;
    const width = Math.max(
      this.text ? DIALOG_WIDTH : 46,
      Math.min(DIALOG_WIDTH, this.menu.width() + 4),
    );
    const lines = this.text ? [...theme.ruler.wrap(this.text, width - 4).slice(0, 10), ''] : [];
    return [
      {
        area: centered(area, width, lines.length + this.menu.length + 4),
        border: { title: this.title, style: theme.accent },
        modal: true,
        paint: (outer) => {
          const surface = outer.sub(inset(outer.bounds, 1));
          lines.forEach((line, y) => surface.text(0, y, line));
          this.menu.paint(
            surface.sub(rect(0, lines.length, surface.width, surface.height - lines.length)),
          );
        },
      },
    ];
  }
}

/** Offers some answers; each closes the dialog before it runs. */
export function ask(
  shell: Shell,
  title: string,
  text: string | undefined,
  answers: readonly MenuItem[],
): void {
  const items = answers.map((answer) => ({
    ...answer,
    run: () => {
      shell.pop();
      answer.run?.();
    },
  }));
  shell.push(new DialogScene(shell, title, () => items, text));
}
