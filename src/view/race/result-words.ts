import type { RaceMatch } from '../../match/race-match';
import { isGain } from '../../simulation/highlight';
import type { Title } from '../../simulation/titles';
import type { Messages } from '../../text/messages';
import type { Cast } from '../../text/narrate';
import { describeHighlight } from './highlight-words';
import type { Hindsight } from './hindsight';
import { percent } from './odds';
import type { Standing } from './result-facts';
import { drawWords, winWords } from './win-words';

export function verdictOn(
  match: RaceMatch,
  standings: readonly Standing[],
  { names }: Cast,
  messages: Messages,
): string {
  const { result, race } = messages;
  const { winners, seats } = match;
  if (winners.length === 0) return drawWords(match, messages);
  const yours = standings.find(({ isYours }) => isYours);
  const named = winners.filter((seat) => seat !== yours?.seat || !seats[seat].calledBy);
  const wins = winWords(
    named.map((seat) => names[seat]),
    named.length < winners.length,
    messages,
  );
  const hasLost = yours?.place && !winners.includes(yours.seat);
  return hasLost ? result.youCame(wins, race.place(yours.place)) : wins;
}

export function titleWords(
  { kind, figure }: Title,
  { covered, place = figure }: Standing,
  drawn: RaceMatch['drawn'],
  { story, result }: Messages,
): { title: string; fact: string } {
  const way = story.covered(percent(covered));
  if (drawn) return { title: result.draws[drawn].title, fact: way };
  if (kind === 'placed') return { title: story.placed[place - 1], fact: way };
  const [title, fact] = story.titles[kind];
  return { title, fact: fact(figure) };
}

export function turningWords(
  { turningPoint, review, match: { winner, winners } }: Hindsight,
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
  const team = messages.sides.team(winners.map((seat) => cast.names[seat]));
  const isOwn = winners.includes(highlight.seat);
  const then =
    !isOwn && isGain(highlight)
      ? story.despite(team)
      : story.outcomes[outcome](isOwn ? undefined : team);
  const deed = describeHighlight(highlight, cast, messages);
  return { roll, text: story.turningPoint(roll, deed, then, odds) };
}
