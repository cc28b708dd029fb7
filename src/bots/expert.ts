import type { Decide } from '../analysis/play-out';
import { isSolvable, solve, type Solution } from '../analysis/solve';
import { indexOfMax } from '../core/lists';
import type { Decision } from '../race/action';
import { apply } from '../race/apply';
import type { RaceGame } from '../race/game';
import { decisions } from '../race/options';
import type { RaceState } from '../race/state';
import { calibrate } from './calibrate';
import { Estimator } from './estimator';
import { normalBot } from './normal';
import { Search, type Judge } from './search';

/** Positions judged for one decision. It is work, not time, so every machine plays alike. */
const WORK_PER_DECISION = 2600;
/** An option that trails by more than this share of the best is not searched deeper. */
const HOPELESS = 0.08;
const EQUAL = 1e-10;

export interface RatedOption {
  readonly action: Decision;
  /** The mover's chance of winning after it. */
  readonly worth: number;
}

/** Plays perfectly where the game can be solved and searches elsewhere. It sees only states. */
export class Expert {
  private readonly solution: Solution | undefined;
  private estimator: Estimator | undefined;

  constructor(private readonly game: RaceGame) {
    this.solution = game.players > 1 && isSolvable(game) ? solve(game) : undefined;
  }

  get exact(): boolean {
    return this.solution !== undefined;
  }

  /** Each seat's chance of winning, at a glance. */
  winChances(state: RaceState): readonly number[] {
    const [winner] = state.places;
    if (winner !== undefined) return this.game.starts.map((_, seat) => (seat === winner ? 1 : 0));
    return this.game.players === 1 ? [1] : this.search(state).value(state, 0);
  }

  /** Every option in the order of `decisions`, with what it is worth. */
  rate(state: RaceState): RatedOption[] {
    const actions = decisions(this.game, state);
    const results = actions.map((action) => apply(this.game, state, action));
    const search = this.search(state);
    let worths = results.map((result) => search.value(result, 0)[state.turn]);
    const solved = this.exact && state.places.length === 0;
    const growth = this.game.rolls.length;
    let workEach = (search.judged / results.length) * (this.game.rules.pieces > 1 ? 2 : 1);
    for (let rolls = 1; !solved && workEach > 0; rolls++) {
      const best = Math.max(...worths);
      const open = worths.map((worth) => worth >= best * (1 - HOPELESS / rolls));
      const count = open.filter(Boolean).length;
      if (count < 2 || search.judged + workEach * count * growth > WORK_PER_DECISION) break;
      const before = search.judged;
      const deeper = results.map((result, index) =>
        open[index] ? search.value(result, rolls)[state.turn] : 0,
      );
      // The others keep their distance from the best.
      const shift = best > 0 ? Math.max(...deeper) / best : 1;
      worths = worths.map((worth, index) => (open[index] ? deeper[index] : worth * shift));
      workEach = Math.max((search.judged - before) / count, workEach * 2);
    }
    return actions.map((action, index) => ({ action, worth: worths[index] }));
  }

  decide(state: RaceState): Decision {
    const options = this.rate(state);
    const worths = options.map(({ worth }) => worth);
    const best = indexOfMax(worths);
    // With the result settled either way, the plain move keeps the game from dragging on.
    const settled = worths.every((worth) => worth > worths[best] - EQUAL);
    return settled ? normalBot(this.game)(state) : options[best].action;
  }

  private search(state: RaceState): Search {
    const { solution, game } = this;
    const placed = state.places.length;
    if (!solution || placed > 0) return new Search(game, (next) => this.estimate(next), placed);
    const lookUp: Judge = (next) =>
      (!next.move && solution.chancesFrom(next)) || this.estimate(next);
    return new Search(game, lookUp, placed, 100_000);
  }

  private estimate(state: RaceState): readonly number[] {
    const { game } = this;
    if (!this.estimator) {
      const estimator = new Estimator(game);
      if (game.players > 1) estimator.confidence = calibrate(game, estimator, normalBot(game));
      this.estimator = estimator;
    }
    return prospects(game, this.estimator, state);
  }
}

/** Chances of winning; for a lone player, who always wins, a number that rises with progress. */
function prospects(game: RaceGame, estimator: Estimator, state: RaceState): readonly number[] {
  if (game.players > 1) return estimator.chances(state);
  estimator.features.countRounds(state);
  return [1 / (1 + estimator.features.rounds[0])];
}

const estimators = new WeakMap<RaceGame, Estimator>();

/** The expert's judgement without its search: strong, and quick enough for whole simulations. */
export function quickExpertBot(game: RaceGame, given?: Estimator): Decide {
  return (state) => {
    const estimator = given ?? estimators.get(game) ?? new Estimator(game);
    if (!given) estimators.set(game, estimator);
    const search = new Search(
      game,
      (next) => prospects(game, estimator, next),
      state.places.length,
    );
    const options = decisions(game, state);
    const worths = options.map((action) => search.value(apply(game, state, action), 0)[state.turn]);
    return options[indexOfMax(worths)];
  };
}

const experts = new WeakMap<RaceGame, Expert>();

/** One expert for each game, so that it is solved once. */
export function expertFor(game: RaceGame): Expert {
  let expert = experts.get(game);
  if (!expert) experts.set(game, (expert = new Expert(game)));
  return expert;
}
