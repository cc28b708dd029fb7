import { inLanguage } from './common/language';
import type { Messages } from './messages';

/** At least so many are drawn on a map with a list. */
const CARDS_A_MINUTE = 1;

/** What is told of a map made to order. */
export interface MapFigures {
  readonly theme: { readonly en: string; readonly zh: string };
  readonly cells: number;
  readonly laps: number;
  readonly cards: number;
  /** How many a game draws, where that is known. */
  readonly draws?: number;
  /** These two are what `analyze` reports. */
  readonly expectedMinutes: number;
  readonly winProbability: readonly number[];
}

/** The minutes that can be ordered instead. There is no `least` if nothing can. */
export interface Unmet {
  readonly least: number | undefined;
  readonly most: number;
}

export function describeMade(
  { theme, cells, laps, cards, draws, expectedMinutes, winProbability: wins }: MapFigures,
  { orders: words, analysis, language }: Messages,
): string[] {
  const [worst, best] = [Math.min(...wins), Math.max(...wins)];
  const chances = worst === best ? analysis.even(best) : words.chances(worst, best);
  const needed = draws ?? expectedMinutes * CARDS_A_MINUTE;
  return [
    words.made(inLanguage(theme, language), cells, laps),
    words.takes(expectedMinutes, wins.length),
    ...(wins.length > 1 ? [chances] : []),
    ...(cards > 0 && cards < needed ? [words.fewCards(cards)] : []),
  ];
}

export function describeUnmet(
  { minutes, players }: { readonly minutes: number; readonly players: number },
  { least, most }: Unmet,
  { orders: words }: Messages,
): string {
  return least === undefined ? words.hopeless(players) : words.unmet(minutes, players, least, most);
}
