import { WORK_PER_DECISION, WORK_PER_GLANCE, type Expert, type RatedOption } from '../bots/expert';
import { indexOfMax, sum } from '../core/lists';
import { isSameDecision, type Action } from '../race/action';
import { apply } from '../race/apply';
import type { RaceGame } from '../race/game';
import { chances } from '../race/options';
import { outcome } from '../race/outcome';
import { initialState } from '../race/state';
import type { WinOdds } from './odds/win-odds';

export interface SeatReview {
  /** The win chance that chance gave or took on this seat's own turns, added up. */
  luck: number;
  mistakes: number;
  /** The win chance that those mistakes gave away. */
  cost: number;
}

export interface Mistake {
  /** How many actions came before it. */
  readonly at: number;
  readonly seat: number;
  readonly options: RatedOption[];
  /** The win chance that it gave away. */
  readonly cost: number;
}

export interface Review {
  readonly exact: boolean;
  /** Each seat's chance of winning: at the start, then after every roll with all it led to. */
  readonly chances: readonly (readonly number[])[];
  readonly seats: readonly SeatReview[];
  readonly mistakes: readonly Mistake[];
}

/** A decision is a mistake if it gives away more win chance than this. */
const MISTAKE = { exact: 0.002, estimated: 0.01 };

/** The effort that the searches of one review share, however long the game. */
export const REVIEW_WORK = 2_000_000;
/** Most actions need little, so one may take several times an even share of what is left. */
const SHARES_PER_ACTION = 8;

/** Goes through a finished game with the expert, and measures it in the odds. */
export function review(
  game: RaceGame,
  expert: Expert,
  odds: WinOdds,
  actions: readonly Action[],
  work = REVIEW_WORK,
  start = initialState(game),
): Review {
  const limit = expert.work + work;
  const seats = game.starts.map(() => ({ luck: 0, mistakes: 0, cost: 0 }));
  let state = start;
  const history = [odds.chances(state)];
  const mistakes: Mistake[] = [];
  for (const [index, action] of actions.entries()) {
    if (outcome(game, state)) break;
    const share = (limit - expert.work) * Math.min(1, SHARES_PER_ACTION / (actions.length - index));
    const { turn } = state;
    const before = state;
    state = apply(game, before, action);
    if (action.type === 'roll' || action.type === 'draw') {
      const outcomes = chances(game, before);
      const glance = Math.min(WORK_PER_GLANCE, share / (outcomes.length + 1));
      const expected = outcomes.map(
        (chance) =>
          chance.probability * odds.chances(apply(game, before, chance.action), glance)[turn],
      );
      seats[turn].luck += odds.chances(state, glance)[turn] - sum(expected);
    } else {
      const thought = Math.min(WORK_PER_DECISION, share / 2);
      const rated = expert.rate(before, thought);
      const best = indexOfMax(rated.map(({ worth }) => worth));
      const taken = rated.findIndex((option) => isSameDecision(option.action, action));
      const options = taken === best ? rated : odds.ofOptions(before, rated, thought);
      const loss = options[best].worth - options[taken].worth;
      if (loss > (odds.exact ? MISTAKE.exact : MISTAKE.estimated)) {
        seats[turn].mistakes++;
        seats[turn].cost += loss;
        mistakes.push({ at: index, seat: turn, options, cost: loss });
      }
    }
    if (!state.move) history.push(odds.chances(state));
  }
  return { exact: odds.exact, chances: history, seats, mistakes };
}

/** The reviews of two stretches as one, of which the first is so many actions long. */
export function joinReviews(first: Review, second: Review, length: number): Review {
  const later = second.mistakes.map((mistake) => ({ ...mistake, at: mistake.at + length }));
  return {
    exact: first.exact,
    chances: [...first.chances, ...second.chances.slice(1)],
    seats: first.seats.map(({ luck, mistakes, cost }, seat) => ({
      luck: luck + second.seats[seat].luck,
      mistakes: mistakes + second.seats[seat].mistakes,
      cost: cost + second.seats[seat].cost,
    })),
    mistakes: [...first.mistakes, ...later],
  };
}
