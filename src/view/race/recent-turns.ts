import type { Played } from '../../match/race-match';
import type { RaceEvent } from '../../race/events';

/** What a viewer has seen: so many actions, and of the last of them so many events, or all. */
export interface Seen {
  readonly history: readonly Played[];
  readonly count: number;
  readonly told?: number;
}

/** One seat's roll, with its decisions and the extra rolls that it earned. */
export interface Turn {
  readonly seat: number;
  /** Where the pieces stood as it began. */
  readonly steps: readonly number[];
  readonly events: readonly RaceEvent[];
  /** Whether a computer played any of it for a person. */
  readonly hadStandIn: boolean;
}

/** A board can make a turn endless, so one of more actions is taken in parts. */
const LONGEST_TURN = 40;

export function eventsSeen({ history, count, told }: Seen, index: number): readonly RaceEvent[] {
  const { events } = history[index];
  return index === count - 1 ? events.slice(0, told) : events;
}

/** The latest first. */
export function* recentTurns(seen: Seen): Generator<Turn> {
  for (let end = seen.count; end > 0;) {
    const start = startOfTurn(seen.history, end - 1);
    const { turn: seat, steps } = seen.history[start].before;
    const actions = seen.history.slice(start, end);
    const events = actions.flatMap((_, at) => eventsSeen(seen, start + at));
    yield { seat, steps, events, hadStandIn: actions.some(({ by }) => by === 'standIn') };
    end = start;
  }
}

export function beginsTurn(history: readonly Played[], index: number): boolean {
  if (index === 0) return true;
  return (
    history[index].action.type === 'roll' && history[index - 1].events.at(-1)?.type !== 'rollsAgain'
  );
}

function startOfTurn(history: readonly Played[], last: number): number {
  for (let index = last; index > last - LONGEST_TURN; index--) {
    if (beginsTurn(history, index)) return index;
  }
  return last - (last % (LONGEST_TURN / 2));
}
