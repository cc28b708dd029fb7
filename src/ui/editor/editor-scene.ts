import { parse } from 'node:path';
import type { Definition } from '../../boards/format/definition';
import { problemLine } from '../../boards/format/problem';
import { playerCounts, type SeatWish } from '../../match/seats';
import { startMatch } from '../../match/start-match';
import type { BoardDraft } from '../../storage/board-draft';
import { errorCode } from '../../storage/disk';
import { watchBoard } from '../../storage/shelf';
import { splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { paintLines, type Paragraph } from '../canvas/paragraphs';
import { playScene, type PlayShell } from '../games/play';
import { bind, keyNames, type Binding, type Intent } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import { TextScene } from '../widgets/help';
import { problemLines } from '../widgets/problem-lines';

/** Something the editor can do: by its key, or from the menu for those who cannot type letters. */
export interface Command {
  readonly intent: Intent;
  readonly label: string;
  readonly run: () => void;
}

/** The part of the editor that differs between the games. */
export interface Workbench {
  panes(area: Rect): PaneContent[];
  hintArea?(area: Rect): Rect | undefined;
  /** Moving the cursor and working at it. */
  bindings(): Binding[];
  commands(): Command[];
}

/** Makes an edit, or says why not. Returns whether it was made. */
export function tryEdit(
  shell: Shell,
  draft: BoardDraft<Definition>,
  change: (text: string) => string,
): boolean {
  const problem = draft.edit(change);
  if (problem)
    shell.notify(shell.messages.editor.refused(problem.wording(shell.messages.problems)));
  return !problem;
}

export function undoKey({ messages }: Shell): string {
  return keyNames(['undo'], messages)[0];
}

export function historyCommands(shell: Shell, draft: BoardDraft<Definition>): Command[] {
  const { editor, race } = shell.messages;
  return [
    {
      intent: 'undo',
      label: editor.undo,
      run: () => draft.undo() || shell.notify(race.nothingToUndo),
    },
    {
      intent: 'redo',
      label: editor.redo,
      run: () => draft.redo() || shell.notify(race.nothingToRedo),
    },
  ];
}

export function unsavedMark({ theme, messages }: Shell, draft: BoardDraft<Definition>): Span[] {
  return draft.dirty
    ? [{ text: messages.editor.unsaved, style: theme.selected }, { text: ' ' }]
    : [];
}

/** What both games' editors share: undo, saving, test-play, and following the file on disk. */
export class EditorScene implements Scene {
  private readonly stopWatching: () => void;
  private saving = false;
  private justSaved = false;
  private closed = false;

  constructor(
    private readonly shell: PlayShell,
    private readonly draft: BoardDraft<Definition>,
    private readonly bench: Workbench,
  ) {
    this.stopWatching = watchBoard(draft.path, () => {
      this.followDisk();
      shell.redraw();
    });
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
  }

  /** Keys are ignored while the file is written, so that none acts on a draft that is about to close. */
  intercept(): boolean {
    this.justSaved = false;
    return this.saving;
  }

  bindings(): Binding[] {
    const { shell } = this;
    const { editor, hints } = shell.messages;
    const commands = this.commands();
    const items = commands.map(({ intent, label, run }) => ({
      label,
      value: keyNames([intent], shell.messages)[0],
      run,
    }));
    const own = this.bench.bindings();
    const takesBack = own.some(({ intents }) => intents.includes('back'));
    return [
      ...own,
      bind('menu', editor.menu, () => ask(shell, editor.title, undefined, items)),
      ...commands.map(({ intent, label, run }) => ({
        ...bind(intent, label.toLowerCase(), run),
        minor: intent !== 'save',
      })),
      ...(takesBack ? [] : [bind('back', hints.back, () => this.leave())]),
    ];
  }

  /** People save by habit, also in the middle of a form. */
  bindingsBeneath(): Binding[] {
    return this.saving
      ? []
      : [bind('save', undefined, () => this.save(() => this.announceSaved()))];
  }

  status(): Span[] {
    const { shell, draft } = this;
    if (!this.justSaved || draft.dirty) return unsavedMark(shell, draft);
    return [{ text: shell.messages.editor.savedMark, style: shell.theme.strong }, { text: '  ' }];
  }

  hintArea(area: Rect): Rect | undefined {
    return this.bench.hintArea?.(area);
  }

  help(): Paragraph[] {
    const { theme, messages } = this.shell;
    return [{ text: messages.editor.about }, { text: this.draft.path, style: theme.strong }];
  }

  panes(area: Rect): PaneContent[] {
    const { shell, draft } = this;
    const panes = this.bench.panes(area);
    if (!draft.diskProblem) return panes;
    const lines = problemLines(draft.path, draft.diskProblem, shell, area.width - 4);
    const [, bottom] = splitTop(area, area.height - lines.length - 2);
    const border = { title: shell.messages.editor.brokenOnDisk, style: shell.theme.error };
    return [...panes, { area: bottom, border, paint: (surface) => paintLines(surface, lines, 1) }];
  }

  private commands(): Command[] {
    const { shell, draft } = this;
    const { editor } = shell.messages;
    return [
      { intent: 'save', label: editor.save, run: () => this.save() },
      { intent: 'testPlay', label: editor.testPlay, run: () => this.testPlay() },
      ...this.bench.commands(),
      { intent: 'check', label: editor.check, run: () => this.check() },
      ...historyCommands(shell, draft),
    ];
  }

  private followDisk(): void {
    const { shell, draft } = this;
    if (this.saving) return;
    if (!draft.dirty) draft.reload();
    else if (draft.changedOnDisk) shell.notify(shell.messages.editor.changedOnDisk);
  }

  private testPlay(): void {
    const { shell } = this;
    const { definition, path } = this.draft;
    const id = parse(path).name;
    const wishes = new Array<SeatWish>(playerCounts(definition).default).fill({});
    const match = startMatch(definition, id, wishes, shell.messages);
    shell.push(playScene(shell, match, { trial: true }));
  }

  private check(): void {
    const { shell, draft } = this;
    const { messages } = shell;
    const problems = draft
      .problems()
      .map((problem) => ({ text: problemLine(parse(draft.path).base, problem, messages) }));
    if (problems.length === 0) shell.notify(messages.editor.noProblems);
    else shell.push(new TextScene(shell, messages.editor.check, problems));
  }

  /** For when the editor's own hint line is out of sight. A notice would cover its tiles. */
  private announceSaved(): void {
    this.shell.notify(this.shell.messages.editor.saved(this.draft.path));
  }

  private save(then?: () => void): void {
    const { shell, draft } = this;
    const { editor } = shell.messages;
    if (!draft.changedOnDisk) return this.write(then);
    ask(shell, editor.conflictTitle, editor.conflict, [
      { label: editor.keepEditing },
      { label: editor.takeDisk, run: () => draft.reload() },
      { label: editor.overwrite, run: () => this.write(then) },
    ]);
  }

  private write(then: (() => void) | undefined): void {
    const { shell, draft } = this;
    const { storage } = shell.messages;
    this.saving = true;
    const failure = draft.save().then(() => undefined, errorCode);
    shell.when(failure, (code) => {
      this.saving = false;
      this.justSaved = code === undefined;
      if (code !== undefined) shell.notify(storage.cannotWrite(draft.path, code));
      else if (!this.closed) then?.();
    });
  }

  private leave(): void {
    const { shell, draft } = this;
    const { editor } = shell.messages;
    const close = (): void => shell.pop();
    const closeSaved = (): void => {
      close();
      this.announceSaved();
    };
    const discard = (): void => {
      draft.discard();
      close();
    };
    if (!draft.dirty) return close();
    ask(shell, editor.leaveTitle, undefined, [
      { label: editor.saveAndLeave, run: () => this.save(closeSaved) },
      { label: editor.discard, run: discard },
      { label: editor.keepEditing },
    ]);
  }
}
