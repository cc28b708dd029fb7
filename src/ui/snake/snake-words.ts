import type { RunTerms } from '../../match/snake-run';
import type { Goals } from '../../snake/goals';
import type { Achievement } from '../../storage/leaderboards';
import { speedName } from '../../view/menus/snake-options';
import type { Stars } from '../../view/snake/facts';
import type { Looks } from '../shell/scene';

/** Such as ★★☆. */
export function starsText(stars: number, most: number, { theme }: Looks): string {
  const [earned, open] = theme.options.glyphs === 'ascii' ? '*-' : '★☆';
  return earned.repeat(stars) + open.repeat(most - stars);
}

export function textOf(shown: string | Stars, looks: Looks): string {
  return typeof shown === 'string' ? shown : starsText(shown.earned, shown.of, looks);
}

/** Such as 24 ★★☆. */
export function achievementText({ best, stars }: Achievement, goals: Goals, looks: Looks): string {
  const earned = starsText(Math.min(stars, goals.length), goals.length, looks);
  return `${best ?? ''} ${earned}`.trim();
}

/** The options of a run that are worth telling apart from the usual ones. */
export function termsText(terms: Partial<RunTerms> & { stepMs: number }, looks: Looks): string {
  const { snake: words, effects } = looks.messages;
  const { stepMs, speedUp, wrap, foods = 1, bonus, size } = terms;
  return [
    words.speedAt(speedName(stepMs, looks.messages), stepMs),
    speedUp && words.terms.speedUp,
    size?.join('×') ?? words.terms.unknown,
    wrap && words.terms.wrap,
    foods > 1 && words.terms.foods(foods),
    bonus && words.terms.bonus,
  ]
    .filter(Boolean)
    .join(effects.comma);
}
