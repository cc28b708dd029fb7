import { narrowRuler, printable } from '../../text/common/ruler';
import type { Messages } from '../../text/messages';

/** A problem's words, left open until the reader's language is known. */
export type Wording = (words: Messages['problems']) => string;

export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly wording: Wording;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly lineText: string;
}

/** More would help nobody, and a megabyte of mistakes must not take long to report. */
const MAX_PROBLEMS = 500;

/** Collects the problems of one text by their offset in it. */
export class ProblemList {
  private readonly found: { severity: Problem['severity']; wording: Wording; offset: number }[] =
    [];
  hasErrors = false;

  constructor(readonly text: string) {}

  get full(): boolean {
    return this.found.length >= MAX_PROBLEMS;
  }

  add(offset: number, wording: Wording, severity: Problem['severity'] = 'error'): void {
    this.hasErrors ||= severity === 'error';
    if (!this.full) this.found.push({ severity, wording, offset });
  }

  /** The problems in the order of the text, with lines and columns. */
  located(): Problem[] {
    const lineEnds = /\r\n|\r|\n|$/g;
    let line = 0;
    let start = 0;
    let end = -1;
    return this.found
      .toSorted((a, b) => a.offset - b.offset)
      .map(({ severity, wording, offset }) => {
        while (end < Math.min(offset, this.text.length)) {
          start = lineEnds.lastIndex;
          end = lineEnds.exec(this.text)?.index ?? this.text.length;
          line++;
        }
        const column = Math.max(0, offset - start) + 1;
        return { severity, wording, line, column, lineText: this.text.slice(start, end) };
      });
  }
}

/** A problem with the file as a whole. */
export function fileProblem(wording: Wording, severity: Problem['severity'] = 'error'): Problem {
  return { severity, wording, line: 1, column: 1, lineText: '' };
}

/** Of the problems of a board that did not load. */
export function firstError(problems: readonly Problem[]): Problem {
  return problems.find(({ severity }) => severity === 'error') ?? problems[0];
}

const MAX_MESSAGE_COLUMNS = 400;

/** `file:line:column: problem and how to mend it`, safe to print. */
export function problemLine(file: string, problem: Problem, messages: Messages): string {
  const { severity, wording, line, column } = problem;
  const label = severity === 'warning' ? `${messages.problems.warning}: ` : '';
  const words = narrowRuler.truncate(wording(messages.problems), MAX_MESSAGE_COLUMNS);
  return printable(`${file}:${line}:${column}: ${label}${words}`);
}

/** The offending line, cut to `columns`, above a mark under the place. */
export function problemExcerpt({ lineText, column }: Problem, columns: number): string[] {
  if (lineText.trim() === '') return [];
  const from = Math.max(0, column - 1 - Math.floor(columns / 3));
  const before = (from > 0 ? '...' : '') + printable(lineText.slice(from, column - 1)).trimStart();
  const after = printable(lineText.slice(column - 1, column + columns));
  const shown = narrowRuler.truncate(before + after, columns, '...');
  return [shown, `${' '.repeat(narrowRuler.width(before))}^`];
}
