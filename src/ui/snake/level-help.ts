import type { SnakeDefinition } from '../../boards/format/definition';
import type { DuelRules } from '../../snake/state';
import { levelHelpView, type LevelHelp } from '../../view/snake/help';
import type { Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { heading } from '../widgets/help';
import { textOf } from './snake-words';

function ruleParagraphs({ rules }: LevelHelp, looks: Looks): Paragraph[] {
  return rules.map(({ text, stars }) => ({
    lead: stars && [{ text: `${textOf(stars, looks)} `, style: looks.theme.accent }],
    text,
  }));
}

export function levelRules(definition: SnakeDefinition, looks: Looks): Paragraph[] {
  return ruleParagraphs(levelHelpView(looks.messages, definition), looks);
}

export function levelHelp(
  definition: SnakeDefinition,
  looks: Looks,
  duel?: DuelRules,
): Paragraph[] {
  const help = levelHelpView(looks.messages, definition, duel);
  return [
    heading(looks, help.title),
    ...(help.description ? [{ text: help.description }] : []),
    ...ruleParagraphs(help, looks),
  ];
}
