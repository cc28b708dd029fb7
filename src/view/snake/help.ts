import type { SnakeDefinition } from '../../boards/format/definition';
import { BONUS } from '../../snake/bonus';
import type { DuelRules } from '../../snake/state';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import type { Stars } from './facts';

export interface LevelHelp {
  readonly title: string;
  readonly description?: string;
  /** What there is to aim for, and then how it is played. */
  readonly rules: readonly { readonly text: string; readonly stars?: Stars }[];
}

export function levelHelpView(
  messages: Messages,
  { name, description, goals, rules }: SnakeDefinition,
  duel?: DuelRules,
): LevelHelp {
  const { language, snake: words, help } = messages;
  const stars = goals.map((goal, index) => ({
    text: words.goal(goal),
    stars: { earned: index + 1, of: goals.length },
  }));
  const aims = duel
    ? [{ text: words.duelRules(duel.foods, duel.rounds) }]
    : [
        ...(stars.length > 0 ? stars : [{ text: words.fillToWin }]),
        ...(rules.bonus ? [{ text: words.bonusDetail(BONUS.every, BONUS.points) }] : []),
        ...(rules.wrap ? [{ text: words.wraps }] : []),
      ];
  return {
    title: inLanguage(name, language),
    description: description && inLanguage(description, language),
    rules: [...aims, { text: help.snake }],
  };
}
