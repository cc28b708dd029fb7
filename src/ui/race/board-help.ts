import type { RaceDefinition } from '../../boards/format/definition';
import { inLanguage } from '../../text/common/language';
import { describeRules } from '../../text/describe-rules';
import { lossToken, ringGlyph } from '../board/marks';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { heading } from '../widgets/help';
import { legendParagraphs } from './legend';

/** A board's rules and its tiles, worded from the board itself. */
export function boardRules(
  definition: RaceDefinition,
  looks: Looks,
  starts: readonly number[] = [...definition.seats.keys()],
): Paragraph[] {
  const lead = [{ text: '- ', style: looks.theme.dim }];
  return [
    ...describeRules(definition.board, looks.messages).map((text) => ({ lead, text })),
    BLANK_LINE,
    ...legendParagraphs(definition, starts, looks, true),
  ];
}

/** The same under its name and its description. */
export function boardHelp(
  definition: RaceDefinition,
  starts: readonly number[],
  looks: Looks,
): Paragraph[] {
  const { theme } = looks;
  const { language, marks } = looks.messages;
  const { name, description } = definition;
  return [
    heading(looks, inLanguage(name, language)),
    ...(description ? [{ text: inLanguage(description, language) }] : []),
    ...boardRules(definition, looks, starts),
    {
      lead: [
        { text: `${ringGlyph(theme)}  `, style: theme.ink(definition.seats[starts[0]].color) },
      ],
      text: marks.lastMove,
    },
    { lead: [lossToken(theme), { text: '  ' }], text: marks.loss },
  ];
}
