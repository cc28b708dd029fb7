import type { RaceDefinition } from '../../boards/format/definition';
import { inLanguage } from '../../text/common/language';
import { describeRules } from '../../text/describe-rules';
import { BLANK_LINE, type Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { heading } from '../widgets/help';
import { legendParagraphs } from './legend';

/** A board's rules, worded from the board itself. */
export function boardRules({ board }: RaceDefinition, { messages, theme }: Looks): Paragraph[] {
  const lead = [{ text: '- ', style: theme.dim }];
  return describeRules(board, messages).map((text) => ({ lead, text }));
}

/** Its description, its rules and all its tiles. */
export function boardHelp(
  definition: RaceDefinition,
  starts: readonly number[],
  looks: Looks,
): Paragraph[] {
  const { messages } = looks;
  const { name, description } = definition;
  return [
    heading(looks, inLanguage(name, messages.language)),
    ...(description ? [{ text: inLanguage(description, messages.language) }] : []),
    ...boardRules(definition, looks),
    BLANK_LINE,
    ...legendParagraphs(definition, starts, looks, true),
  ];
}
