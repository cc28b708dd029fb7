import { basename } from 'node:path';
import { problemExcerpt, problemLine, type Problem } from '../../boards/format/problem';
import { layOut, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

/** A problem as `check` prints it: its place, its words, and the line itself. */
export function problemLines(
  path: string,
  problem: Problem,
  { messages, theme }: Looks,
  width: number,
): Line[] {
  const style = problem.severity === 'error' ? theme.error : theme.ink('orange');
  return [
    ...layOut(
      [{ text: problemLine(basename(path), problem, messages), style }],
      width,
      theme.ruler,
    ),
    ...problemExcerpt(problem, width).map((text): Line => [{ text, style: theme.dim }]),
  ];
}
