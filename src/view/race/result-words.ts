import type { RaceMatch } from '../../match/race-match';
import type { Title } from '../../simulation/titles';
import type { Messages } from '../../text/messages';
import type { Cast } from '../../text/narrate';
import { describeHighlight } from './highlight-words';
import type { Hindsight } from './hindsight';
import { percent } from './odds';
import type { Standing } from './result-facts';

export function verdictOn(
  { winner, winners, seats }: RaceMatch,
  standings: readonly Standing[],
  { names }: Cast,
  { result, race, cards }: Messages,
): string {
  if (winner === undefined) return cards.drawn;
  const yours = standings.find(({ isYours }) => isYours);
  const wins = result.wins(names[winner]);
  if (yours && winners.includes(yours.seat))
    return seats[yours.seat].calledBy ? result.youWin : wins;
  return yours?.place ? result.youCame(wins, race.place(yours.place)) : wins;
}

export function titleWords(
  { kind, figure }: Title,
  covered: number,
  isDrawn: boolean,
  { story, cards }: Messages,
): { title: string; fact: string } {
  const way = story.covered(percent(covered));
  if (isDrawn) return { title: cards.blocked, fact: way };
  if (kind === 'placed') return { title: story.placed[figure - 1], fact: way };
  const [title, fact] = story.titles[kind];
  return { title, fact: fact(figure) };
}

export function turningWords(
  { turningPoint, review, match: { winner } }: Hindsight,
  cast: Cast,
  messages: Messages,
): { roll: number; text: string } | undefined {
  const { story } = messages;
  if (!turningPoint || winner === undefined) return undefined;
  const { roll, highlight, outcome } = turningPoint;
  const [before, after] = [roll - 1, roll].map((at) => review?.chances[at][winner] ?? 0);
  const odds =
    review && after > before
      ? story.odds(percent(before, review.exact), percent(after, review.exact))
      : '';
  const then = story.outcomes[outcome](highlight.seat === winner ? undefined : cast.names[winner]);
  const deed = describeHighlight(highlight, cast, messages);
  return { roll, text: story.turningPoint(roll, deed, then, odds) };
}
