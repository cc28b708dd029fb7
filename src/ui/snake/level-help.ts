import type { SnakeDefinition } from '../../boards/format/definition';
import { BONUS } from '../../snake/bonus';
import type { DuelRules } from '../../snake/state';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { heading } from '../widgets/help';
import { starsText } from './snake-words';

/** What there is to aim for, and then how it is played. */
export function levelRules({ goals, rules }: SnakeDefinition, looks: Looks): Paragraph[] {
  const { snake: words, help } = looks.messages;
  const stars = goals.map((goal, index) => ({
    lead: [{ text: `${starsText(index + 1, goals.length, looks)} `, style: looks.theme.accent }],
    text: words.goal(goal),
  }));
  return [
    ...(stars.length > 0 ? stars : [{ text: words.fillToWin }]),
    ...(rules.bonus ? [{ text: words.bonusDetail(BONUS.every, BONUS.points) }] : []),
    ...(rules.wrap ? [{ text: words.wraps }] : []),
    { text: help.snake },
  ];
}

export function levelHelp(
  definition: SnakeDefinition,
  looks: Looks,
  duel?: DuelRules,
): Paragraph[] {
  const { language, snake, help } = looks.messages;
  const { name, description } = definition;
  return [
    heading(looks, inLanguage(name, language)),
    ...(description ? [{ text: inLanguage(description, language) }] : []),
    ...(duel
      ? [{ text: snake.duelRules(duel.foods, duel.rounds) }, { text: help.snake }]
      : levelRules(definition, looks)),
  ];
}
