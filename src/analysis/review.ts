import type { Expert } from '../bots/expert';
import { indexOfMax, sum } from '../core/lists';
import { isSameDecision, type Action } from '../race/action';
import { apply } from '../race/apply';
import type { RaceGame } from '../race/game';
import { chances } from '../race/options';
import { initialState } from '../race/state';

export interface SeatReview {
  /** The win chance that chance gave or took on this seat's own turns, added up. */
  luck: number;
  mistakes: number;
  /** The win chance that those mistakes gave away. */
  cost: number;
}

export interface Review {
  readonly exact: boolean;
  /** Each seat's chance of winning: at the start, then after every roll with all it led to. */
  readonly chances: readonly (readonly number[])[];
  readonly seats: readonly SeatReview[];
  /** The roll, counted from 1, that raised the winner's chance the most. */
  readonly turningPoint: { readonly roll: number; readonly seat: number } | undefined;
}

/** A decision is a mistake if it gives away more win chance than this. */
const MISTAKE = { exact: 0.002, estimated: 0.01 };

/** Goes through a finished game with the expert. */
export function review(game: RaceGame, expert: Expert, actions: readonly Action[]): Review {
  const seats = game.starts.map(() => ({ luck: 0, mistakes: 0, cost: 0 }));
  let state = initialState(game);
  const history = [expert.winChances(state)];
  const rollers: number[] = [];
  for (const action of actions) {
    if (state.places.length > 0) break;
    const { turn } = state;
    const before = state;
    state = apply(game, before, action);
    if (action.type === 'roll') rollers.push(turn);
    if (action.type === 'roll' || action.type === 'draw') {
      const expected = chances(game, before).map(
        (chance) =>
          chance.probability * expert.winChances(apply(game, before, chance.action))[turn],
      );
      seats[turn].luck += expert.winChances(state)[turn] - sum(expected);
    } else {
      const options = expert.rate(before);
      const taken = options.find((option) => isSameDecision(option.action, action))?.worth ?? 0;
      const loss = Math.max(...options.map(({ worth }) => worth)) - taken;
      if (loss > (expert.exact ? MISTAKE.exact : MISTAKE.estimated)) {
        seats[turn].mistakes++;
        seats[turn].cost += loss;
      }
    }
    if (!state.move) history.push(expert.winChances(state));
  }
  const [winner] = state.places;
  const gains = history.slice(1).map((after, roll) => after[winner] - history[roll][winner]);
  const roll = indexOfMax(gains);
  const turningPoint = gains[roll] > 0 ? { roll: roll + 1, seat: rollers[roll] } : undefined;
  return { exact: expert.exact, chances: history, seats, turningPoint };
}
