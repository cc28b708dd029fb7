import { promises as fs, statSync } from 'node:fs';
import type { Definition } from '../boards/format/definition';
import { fileProblem, firstError, type Problem } from '../boards/format/problem';
import { withFormat } from '../boards/format/version';
import { loadBoardFile } from '../boards/load';
import { loadBoardText } from '../boards/load-text';
import { setValue } from '../boards/source/edit';
import { markFor } from './byte-order-mark';
import { writeAtomically } from './disk';
import type { DraftKeeper } from './drafts';

interface Version<D extends Definition> {
  readonly text: string;
  readonly definition: D;
}

/** A board file being edited. Edits are made to its text, so its comments and layout survive. */
export class BoardDraft<D extends Definition> {
  /** What is wrong with the file on disk, while somebody else's save has broken it. */
  diskProblem: Problem | undefined;
  private readonly done: Version<D>[];
  private undone: Version<D>[] = [];
  /** The text that the file had when it was last read or written. */
  private savedText: string;

  constructor(
    readonly path: string,
    first: Version<D>,
    /** Is told of every change. */
    private readonly keeper?: DraftKeeper,
  ) {
    this.done = [first];
    this.savedText = first.text;
  }

  get definition(): D {
    return this.current.definition;
  }

  get dirty(): boolean {
    return this.current.text !== this.savedText;
  }

  /** The first version is unsaved work on this text, to which undo then leads back. */
  beganFrom(text: string): void {
    const { definition } = loadBoardText(text, this.path);
    if (definition?.game === this.definition.game)
      this.done.unshift({ text, definition: definition as D });
    this.savedText = text;
    this.keep();
  }

  /** Makes an edit, unless it would give the board an error, which is returned instead. */
  edit(change: (text: string) => string): Problem | undefined {
    const text = change(this.current.text);
    if (text === this.current.text) return undefined;
    const problem = this.adopt(text, withFormatNamed);
    if (!problem) this.keep();
    return problem;
  }

  undo(): boolean {
    if (this.done.length === 1) return false;
    this.undone.push(...this.done.splice(-1));
    this.keep();
    return true;
  }

  redo(): boolean {
    const redone = this.undone.splice(-1);
    this.done.push(...redone);
    this.keep();
    return redone.length > 0;
  }

  /** Everything that `check` would say. */
  problems(): readonly Problem[] {
    return loadBoardText(this.current.text, this.path, 'warnings').problems;
  }

  /** Whether somebody else has changed the file. Only a deleted or empty one has nothing to lose. */
  get changedOnDisk(): boolean {
    const { text } = loadBoardFile(this.path);
    return text === '' ? hasContent(this.path) : text !== this.savedText;
  }

  /** Takes the file's version, as a step that can be undone. A broken file leaves the draft as it is. */
  reload(): void {
    const { text, definition, problems } = loadBoardFile(this.path);
    this.diskProblem = definition ? undefined : firstError(problems);
    if (!definition || text === this.savedText) return;
    this.diskProblem = this.adopt(text);
    if (this.diskProblem) return;
    this.savedText = text;
    this.keep();
  }

  async save(): Promise<void> {
    const { text } = this.current;
    const mark = await fs.readFile(this.path).then(markFor, () => '');
    await writeAtomically(this.path, mark + text);
    this.savedText = text;
    this.diskProblem = undefined;
    this.keep();
  }

  /** The editor is left without saving. */
  discard(): void {
    this.keeper?.(undefined);
  }

  private keep(): void {
    this.keeper?.(this.dirty ? { text: this.current.text, base: this.savedText } : undefined);
  }

  private get current(): Version<D> {
    return this.done[this.done.length - 1];
  }

  private adopt(text: string, finish = (version: Version<D>) => version): Problem | undefined {
    const { definition, problems } = loadBoardText(text, this.path);
    if (!definition) return firstError(problems);
    if (definition.game !== this.definition.game) return fileProblem((words) => words.otherGame);
    this.done.push(finish({ text, definition: definition as D }));
    this.undone = [];
    return undefined;
  }
}

function withFormatNamed<D extends Definition>({ text, definition }: Version<D>): Version<D> {
  const document = withFormat(definition.document);
  if (document === definition.document) return { text, definition };
  return {
    text: setValue(text, ['format'], document.format),
    definition: { ...definition, document },
  };
}

function hasContent(path: string): boolean {
  try {
    return statSync(path).size > 0;
  } catch {
    return false;
  }
}
