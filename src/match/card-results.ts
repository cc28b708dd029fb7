import type { Card } from '../boards/format/definition';
import { mean } from '../core/lists';
import type { Drew } from '../race/events';
import { isRightPick, type Picked, type Vote } from './answers';
import type { RaceMatch } from './race-match';

/** How one card went. */
export interface CardResult {
  readonly drew: Drew;
  readonly card: Card;
  /** After so many actions its answer was known. */
  readonly at: number;
  /** Undefined where nobody said, as of a spoken answer without a stake. */
  readonly isRight: boolean | undefined;
  /** Undefined for a computer or a spoken answer, and in a record from before picks were kept. */
  readonly picked: Picked | undefined;
  readonly votes: readonly Vote[];
  /** A computer may have stood in, or the time run out. */
  readonly by: 'person' | 'computer' | 'nobody';
}

/**
 * A game's questions and judged tasks, in order. One without its verdict is left out, unless the
 * game was stopped after some had voted on it.
 */
export function cardResults(match: RaceMatch): CardResult[] {
  const results: CardResult[] = [];
  const add = (drew: Drew, at: number, isPersons: boolean, passed?: boolean): void => {
    const card = match.cardOf(drew);
    if (!card || (passed === undefined && card.answers.length === 0)) return;
    const { picked, votes = [] } = match.answers.to(drew) ?? {};
    results.push({
      drew,
      card,
      at,
      isRight: passed ?? (picked && isRightPick(card, picked)),
      picked,
      votes,
      by: picked?.length === 0 ? 'nobody' : isPersons ? 'person' : 'computer',
    });
  };
  let waiting: Drew | undefined;
  match.history.forEach(({ events, by }, index) => {
    for (const event of events) {
      if (event.type === 'drew' && event.isJudged) waiting = event;
      else if (event.type === 'drew')
        add(event, index + 1, match.seats[event.seat].player === 'human' && by !== 'standIn');
      else if (event.type === 'judged' && waiting) {
        add(waiting, index + 1, by === 'person', event.passed);
        waiting = undefined;
      }
    }
  });
  const card = waiting && match.stopped && match.cardOf(waiting);
  const votes = waiting && match.answers.to(waiting)?.votes;
  if (waiting && card && votes?.length) {
    const at = match.history.length;
    results.push({
      drew: waiting,
      card,
      at,
      votes,
      by: 'person',
      isRight: undefined,
      picked: undefined,
    });
  }
  return results;
}

/** The share of a room's votes that were wrong or, without any, whether the seat was. */
function wrongShare({ card, votes, isRight }: CardResult): number {
  if (votes.length === 0) return Number(isRight === false);
  return mean(votes.map(({ picked }) => Number(!isRightPick(card, picked))));
}

/** By the seat that drew it, or by most of the room. */
export function wasMissed(result: CardResult): boolean {
  return result.isRight === false || wrongShare(result) > 0.5;
}

/** The results of each card together: the most often missed first, then the least known. */
export function byCard(results: readonly CardResult[]): CardResult[][] {
  const groups = new Map<Card, CardResult[]>();
  for (const result of results)
    (groups.get(result.card) ?? groups.set(result.card, []).get(result.card))?.push(result);
  const misses = (group: CardResult[]): number => group.filter(wasMissed).length;
  const unknown = (group: CardResult[]): number => mean(group.map(wrongShare));
  return [...groups.values()].sort((a, b) => misses(b) - misses(a) || unknown(b) - unknown(a));
}
