import { indexOfMax } from '../core/lists';
import type { RaceGame } from '../race/game';
import { highlightOf, type Highlight } from './highlight';
import type { Mistake } from './review';
import { capturedIn, leadOf, type Course, type WholeRoll } from './rolls';

/** Something to look at again, after `at` actions. `seat` captured, took the lead, chose or answered. */
export type KeyMoment = { readonly at: number; readonly seat: number } & (
  | { readonly kind: 'capture' | 'lead'; readonly highlight: Highlight }
  | { readonly kind: 'mistake'; readonly mistake: Mistake }
  | { readonly kind: 'card' }
);

export const MOMENT_KINDS = ['capture', 'lead', 'mistake', 'card'] as const;
export type MomentKind = (typeof MOMENT_KINDS)[number];

export function captureMoments(game: RaceGame, rolls: readonly WholeRoll[]): KeyMoment[] {
  return rolls
    .filter(({ events }) => capturedIn(events).length > 0)
    .map((roll) => ({
      kind: 'capture',
      at: roll.end,
      seat: roll.seat,
      highlight: highlightOf(game, roll),
    }));
}

/** A lead that never grows to this is only the turn going round. */
const CLEAR_LEAD = 0.08;

/** The rolls at which a new leader went ahead, if the lead then became clear. */
export function leadMoments(
  game: RaceGame,
  rolls: readonly WholeRoll[],
  course: Course,
): KeyMoment[] {
  const moments: KeyMoment[] = [];
  if (game.players === 1) return moments;
  let ahead: { seat: number; since: WholeRoll } | undefined;
  for (let count = 1; count < course.length; count++) {
    const seat = indexOfMax(course[count]);
    const lead = leadOf(game, course[count], seat);
    if (lead <= 0) ahead = undefined;
    else if (ahead?.seat !== seat) ahead = { seat, since: rolls[count - 1] };
    const counts = lead >= CLEAR_LEAD || count === course.length - 1;
    if (!ahead || !counts || moments.at(-1)?.seat === seat) continue;
    const { since } = ahead;
    moments.push({ kind: 'lead', at: since.end, seat, highlight: highlightOf(game, since) });
  }
  return moments;
}

/** Each stands just before its choice, where the better move can be shown. */
export function mistakeMoments(mistakes: readonly Mistake[]): KeyMoment[] {
  return mistakes.map((mistake) => ({
    kind: 'mistake',
    at: mistake.at,
    seat: mistake.seat,
    mistake,
  }));
}
