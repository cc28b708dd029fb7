import type { Span } from '../../terminal/surface';
import type { LegendView } from '../../view/board/legend';
import { startGlyph, tileGlyph, tileToken, togetherGlyph } from '../board/tokens';
import { layOut, type Line, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

/** One paragraph for each tile, then for what happens when pieces meet. */
export function legendParagraphs(
  { tiles, sample, meeting, stack }: LegendView,
  looks: Looks,
): Paragraph[] {
  const { theme } = looks;
  const { ruler } = theme;
  const gap = { text: ' ' };
  const sign = (glyph: string): Span => ({
    text: ruler.padEnd(glyph, 2),
    style: theme.piece('white'),
  });
  const letter = theme.needsLetters ? startGlyph(sample, looks).toLowerCase() : '';
  const paragraphs = tiles.map((tile): Paragraph => {
    const glyph = tileGlyph(tile, looks).trim() || letter;
    const token = tile.isOwned
      ? { text: ruler.padEnd(glyph, 2), style: theme.cell(sample.color) }
      : tileToken(tile, looks);
    return { lead: [token, gap], text: tile.text };
  });
  if (meeting)
    paragraphs.push({ lead: [sign(togetherGlyph(meeting.glyph, looks)), gap], text: meeting.text });
  if (stack) {
    const two = { text: ruler.narrowed('×2'), style: theme.piece(sample.color) };
    const star = stack.home ? [sign(theme.glyph('★', '*')), gap] : [];
    paragraphs.push({ lead: [two, { text: ` ${stack.text}  ` }, ...star], text: stack.home ?? '' });
  }
  return paragraphs;
}

/** The legend's lines: wrapped where there is room for that, and cut short where there is not. */
export function legendLines(
  legend: LegendView,
  looks: Looks,
  width: number,
  height: number,
): Line[] {
  const paragraphs = legendParagraphs(legend, looks);
  let spare = height - paragraphs.length;
  return paragraphs.flatMap((paragraph): Line[] => {
    const wrapped = layOut([paragraph], width, looks.theme.ruler);
    if (wrapped.length - 1 > Math.max(0, spare))
      return [[...(paragraph.lead ?? []), { text: paragraph.text }]];
    spare -= wrapped.length - 1;
    return wrapped;
  });
}
