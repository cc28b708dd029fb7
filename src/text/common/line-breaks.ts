/** How the parts of a text, such as its characters or its words, take up a line. */
export interface Setting<T> {
  /** From the start of a part to the start of the next. */
  readonly advance: (part: T) => number;
  /** From its start to the end of its ink, if that differs. A part without ink always fits. */
  readonly ink?: (part: T) => number;
  /** Anywhere, if not given. */
  readonly canBreak?: (before: T, after: T) => boolean;
  /** Whether it is dropped after a break. */
  readonly isSpace?: (part: T) => boolean;
}

/** Fills each line as far as it can end. One that can end nowhere is cut where it is full. */
export function breakLines<T>(parts: readonly T[], room: number, setting: Setting<T>): T[][] {
  const { advance, ink = advance, canBreak = () => true, isSpace = () => false } = setting;
  const lines: T[][] = [];
  for (let start = 0; start < parts.length;) {
    let full = start + 1;
    for (let pen = advance(parts[start]); full < parts.length; pen += advance(parts[full++])) {
      const width = ink(parts[full]);
      if (width > 0 && pen + width > room) break;
    }
    let end = full;
    while (end > start && end < parts.length && !canBreak(parts[end - 1], parts[end])) end--;
    if (end === start) end = full;
    lines.push(parts.slice(start, end));
    for (start = end; start < parts.length && isSpace(parts[start]);) start++;
  }
  return lines;
}
