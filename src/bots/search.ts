import type { Action } from '../race/action';
import type { RaceGame } from '../race/game';
import { chances, decisions } from '../race/options';
import { settledChances } from '../race/outcome';
import { waitsForPlayer, type RaceState } from '../race/state';
import type { Effort } from './effort';
import { MAX_FORKS } from './normal';

/** Each seat's prospects in a position between turns. */
export type Judge = (state: RaceState) => readonly number[];

/** Averages over chance, and lets every player pick what looks best for them. */
export class Search {
  /** Positions judged so far. */
  judged = 0;
  /** Whether some line was left unexplored for lack of effort. */
  cutShort = false;
  private forksLeft = 0;

  constructor(
    private readonly game: RaceGame,
    private readonly judge: Judge,
    /** The place that the search is for. */
    private readonly place: number,
    private readonly effort: Effort,
  ) {}

  /** Each seat's prospects, looking so many rolls past the end of the current move. */
  value(state: RaceState, rolls: number): readonly number[] {
    this.forksLeft = MAX_FORKS;
    return this.follow(state, rolls);
  }

  private follow(state: RaceState, rolls: number): readonly number[] {
    const { game } = this;
    const settled = settledChances(game, state, this.place);
    if (settled) return settled;
    if (state.move ? this.forksLeft-- <= 0 : rolls === 0) return this.asItStands(state);
    if (waitsForPlayer(state)) return this.followBest(state, rolls);
    const outcomes = chances(game, state);
    if (!this.effort.affords(outcomes.length)) return this.giveUpAt(state);
    const mean = game.starts.map(() => 0);
    for (const { action, probability } of outcomes) {
      const next = this.tryOut(state, action);
      if (!next) return this.giveUpAt(state);
      const value = state.move ? this.follow(next, rolls) : this.value(next, rolls - 1);
      for (let seat = 0; seat < mean.length; seat++) mean[seat] += probability * value[seat];
    }
    return mean;
  }

  /** Only the option that looks best at first sight is searched further. */
  private followBest(state: RaceState, rolls: number): readonly number[] {
    const options = decisions(this.game, state);
    if (!this.effort.affords(options.length)) return this.giveUpAt(state);
    let best = state;
    let bestValue: readonly number[] = [];
    for (const action of options) {
      const next = this.tryOut(state, action);
      if (!next) return this.giveUpAt(state);
      const value = this.follow(next, 0);
      if (best === state || value[state.turn] > bestValue[state.turn]) {
        best = next;
        bestValue = value;
      }
    }
    return rolls === 0 ? bestValue : this.follow(best, rolls);
  }

  private tryOut(state: RaceState, action: Action): RaceState | undefined {
    return this.effort.exhausted ? undefined : this.effort.apply(state, action);
  }

  private giveUpAt(state: RaceState): readonly number[] {
    this.cutShort = true;
    return this.asItStands(state);
  }

  private asItStands(state: RaceState): readonly number[] {
    this.judged++;
    return this.judge(state);
  }
}
