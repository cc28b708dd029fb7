import { RaceTable } from '../match/race-table';
import type { SnakeTable } from '../match/snake-table';
import type { Match } from '../match/start-match';
import type { Messages } from '../text/messages';

/** What changes from second to second, apart from the game. */
export interface TimeView {
  /** The game's time, or that this round is the last. */
  readonly clock?: { readonly words: string; readonly isUrgent: boolean };
  /** A question's. */
  readonly countdown?: {
    readonly words: string;
    /** What is left of it, from 1 to 0. */
    readonly share: number;
    readonly isUrgent: boolean;
    /** In its last second, a screen hands in whatever has been selected. */
    readonly isEnding: boolean;
  };
  /** How many have answered, where several are waited for. */
  readonly turnout?: string;
}

/** In seconds. */
const URGENT = { game: 60, answer: 5 };

function clockOf({ limit: { secondsLeft, isLastRound }, over }: Match, { limit }: Messages) {
  if (over || (!isLastRound && secondsLeft === undefined)) return undefined;
  if (isLastRound || !secondsLeft) return { words: limit.lastRound, isUrgent: true };
  const seconds = String(secondsLeft % 60).padStart(2, '0');
  return {
    words: `${Math.floor(secondsLeft / 60)}:${seconds}`,
    isUrgent: secondsLeft <= URGENT.game,
  };
}

/** None in a game that nothing is timed in. */
export function timeView(table: RaceTable | SnakeTable, messages: Messages): TimeView | undefined {
  const { lesson, together } = messages;
  const { timeLeft: time, turnout } = (table instanceof RaceTable && table.poll) || {};
  const view = {
    clock: clockOf(table.match, messages),
    countdown: time && {
      words: time.seconds > 0 ? together.secondsLeft(time.seconds) : lesson.noTime,
      share: time.seconds / time.of,
      isUrgent: time.seconds <= URGENT.answer,
      isEnding: time.seconds <= 1,
    },
    turnout: turnout && turnout.of > 1 ? lesson.turnout(turnout.given, turnout.of) : undefined,
  };
  return Object.values(view).some(Boolean) ? view : undefined;
}

/** Why a game was stopped, if it was. */
export function whyStopped(match: Match, { limit }: Messages): string | undefined {
  const { secondsLeft, cards = Infinity } = match.limit;
  if (!match.stopped) return undefined;
  if (match.kind === 'race' && match.draws.length >= cards) return limit.allAsked;
  return secondsLeft === 0 ? limit.timeUp : limit.stopped;
}
