import { sum } from '../../core/lists';
import type { Span, Style, Surface } from '../../terminal/surface';
import type { Ruler } from '../../text/common/ruler';

/** Text that wraps, hanging beside a lead such as a glyph or a key. */
export interface Paragraph {
  readonly lead?: readonly Span[];
  readonly text: string;
  readonly style?: Style;
}

export type Line = readonly Span[];

export const BLANK_LINE: Paragraph = { text: '' };

export function spansWidth(spans: Line, ruler: Ruler): number {
  return sum(spans.map(({ text }) => ruler.width(text)));
}

export function layOut(paragraphs: readonly Paragraph[], width: number, ruler: Ruler): Line[] {
  return paragraphs.flatMap(({ lead = [], text, style }) => {
    const indent = spansWidth(lead, ruler);
    return ruler
      .wrap(text, width - indent)
      .map((line, index): Line => [
        ...(index === 0 ? lead : [{ text: ' '.repeat(indent) }]),
        { text: line, style },
      ]);
  });
}

export function paintLines(surface: Surface, lines: readonly Line[], x = 0, y = 0): void {
  lines.slice(0, surface.height).forEach((line, index) => surface.spans(x, y + index, line));
}

/** Columns padded by display width. Those listed in `numeric` are aligned to the right. */
export function tableLines(
  rows: readonly Line[],
  ruler: Ruler,
  numeric: readonly number[] = [],
  gap = 2,
): Line[] {
  const widths = (rows.at(0) ?? []).map((_, column) =>
    ruler.widest(rows.map((row) => row[column].text)),
  );
  return rows.map((row) =>
    row.flatMap(({ text, style }, column): Span[] => {
      const padding = { text: ' '.repeat(widths[column] - ruler.width(text)) };
      const cell = numeric.includes(column)
        ? [padding, { text, style }]
        : [{ text, style }, padding];
      return column === 0 ? cell : [{ text: ' '.repeat(gap) }, ...cell];
    }),
  );
}
