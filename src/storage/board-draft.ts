import { promises as fs } from 'node:fs';
import { join, parse } from 'node:path';
import type { Definition } from '../boards/format/definition';
import { fileProblem, firstError, type Problem } from '../boards/format/problem';
import { loadBoardFile } from '../boards/load';
import { loadBoardText } from '../boards/load-text';
import { freshSeed } from '../core/random';
import { markFor } from './byte-order-mark';
import { writeAtomically } from './disk';
import { rescueWith } from './rescue';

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

  /** Makes an edit, unless it would give the board an error, which is returned instead. */
  edit(change: (text: string) => string): Problem | undefined {
    const text = change(this.current.text);
    return text === this.current.text ? undefined : this.adopt(text);
  }

  undo(): boolean {
    if (this.done.length === 1) return false;
    this.undone.push(...this.done.splice(-1));
    return true;
  }

  redo(): boolean {
    const redone = this.undone.splice(-1);
    this.done.push(...redone);
    return redone.length > 0;
  }

  /** Everything that `check` would say. */
  problems(): readonly Problem[] {
    return loadBoardText(this.current.text, this.path, 'warnings').problems;
  }

  /** Whether somebody else has changed the file. A deleted file has nothing to lose. */
  get changedOnDisk(): boolean {
    const { text } = loadBoardFile(this.path);
    return text !== '' && text !== this.savedText;
  }

  /** Takes the file's version, as a step that can be undone. A broken file leaves the draft as it is. */
  reload(): void {
    const { text, definition, problems } = loadBoardFile(this.path);
    this.diskProblem = definition ? undefined : firstError(problems);
    if (!definition || text === this.savedText) return;
    this.diskProblem = this.adopt(text);
    if (!this.diskProblem) this.savedText = text;
  }

  async save(): Promise<void> {
    const { text } = this.current;
    const mark = await fs.readFile(this.path).then(markFor, () => '');
    await writeAtomically(this.path, mark + text);
    this.savedText = text;
    this.diskProblem = undefined;
  }

  /** Saves the draft as a board of its own, in the first place that takes it, and returns its path. */
  rescue(): Promise<string> {
    const { dir, name } = parse(this.path);
    const { text } = this.current;
    return rescueWith(async (folder) => {
      const path = join(folder, `${name.slice(0, 60)}-unsaved-${freshSeed()}.json`);
      await writeAtomically(path, text);
      return path;
    }, dir);
  }

  private get current(): Version<D> {
    return this.done[this.done.length - 1];
  }

  private adopt(text: string): Problem | undefined {
    const { definition, problems } = loadBoardText(text, this.path);
    if (!definition) return firstError(problems);
    if (definition.game !== this.definition.game) return fileProblem((words) => words.otherGame);
    this.done.push({ text, definition: definition as D });
    this.undone = [];
    return undefined;
  }
}
