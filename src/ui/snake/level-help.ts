import type { SnakeDefinition } from '../../boards/format/definition';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { heading } from '../widgets/help';

export function levelHelp({ name, description }: SnakeDefinition, looks: Looks): Paragraph[] {
  const { language, help } = looks.messages;
  return [
    heading(looks, inLanguage(name, language)),
    ...(description ? [{ text: inLanguage(description, language) }] : []),
    { text: help.snake },
  ];
}
