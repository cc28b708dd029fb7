import type { ProblemList, Wording } from '../problem';

/** The way to a value from the top of a document, in the schema's spelling. */
export type Path = readonly (string | number)[];

const keyOf = (path: Path): string => path.join('\0');

/** Reports problems by path, and remembers where in the text each path's value stands. */
export class Findings {
  private readonly offsets = new Map<string, number>();
  private readonly spoiled = new Set<string>();

  constructor(readonly problems: ProblemList) {}

  locate(path: Path, offset: number): void {
    this.offsets.set(keyOf(path), offset);
  }

  /** Where a value stands, or the nearest thing around it if it is absent. */
  offsetOf(path: Path): number {
    return (
      this.offsets.get(keyOf(path)) ?? (path.length > 0 ? this.offsetOf(path.slice(0, -1)) : 0)
    );
  }

  /** Where a character of a text value stands, whether or not the value is in quotes. */
  offsetIn(path: Path, index: number): number {
    const offset = this.offsetOf(path);
    return offset + index + (this.problems.text[offset] === '"' ? 1 : 0);
  }

  error(path: Path, wording: Wording, offset = this.offsetOf(path)): void {
    for (let length = 0; length <= path.length; length++) {
      this.spoiled.add(keyOf(path.slice(0, length)));
    }
    this.problems.add(offset, wording);
  }

  warn(path: Path, wording: Wording, offset = this.offsetOf(path)): void {
    this.problems.add(offset, wording, 'warning');
  }

  /** Whether a value or anything in it had an error, so that checks built on it would mislead. */
  isSpoiled(...path: Path): boolean {
    return this.spoiled.has(keyOf(path));
  }
}
