import type { RaceDefinition } from '../../boards/definition';
import { describeRules } from '../../text/describe-rules';
import { inLanguage } from '../../text/language';
import type { Looks } from '../scene';
import { heading } from '../scenes/help';
import { BLANK_LINE, type Paragraph } from '../widgets/paragraphs';
import { legendParagraphs } from './legend';

/** A board's rules, worded from the board itself. */
export function boardHelp(
  definition: RaceDefinition,
  starts: readonly number[],
  looks: Looks,
): Paragraph[] {
  const { messages } = looks;
  const { name, description, board } = definition;
  return [
    heading(looks, inLanguage(name, messages.language)),
    ...(description ? [{ text: inLanguage(description, messages.language) }] : []),
    ...describeRules(board, messages).map((text) => ({ lead: [{ text: '- ' }], text })),
    BLANK_LINE,
    ...legendParagraphs(definition, starts, looks, true),
  ];
}
