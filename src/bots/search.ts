import { apply } from '../race/apply';
import type { RaceGame } from '../race/game';
import { chances, decisions } from '../race/options';
import { waitsForPlayer, type RaceState } from '../race/state';
import { MAX_FORKS } from './normal';

/** Each seat's prospects in a position between turns. */
export type Judge = (state: RaceState) => readonly number[];

/** Averages over chance, and lets every player pick what looks best for them. */
export class Search {
  /** Positions judged so far: the measure of a search's work. */
  judged = 0;
  private forksLeft = 0;

  constructor(
    private readonly game: RaceGame,
    private readonly judge: Judge,
    /** Those who have finished by now; the search is for the next place. */
    private readonly placed: number,
    private readonly maxForks = MAX_FORKS,
  ) {}

  /** Each seat's prospects, looking so many rolls past the end of the current move. */
  value(state: RaceState, rolls: number): readonly number[] {
    this.forksLeft = this.maxForks;
    return this.follow(state, rolls);
  }

  private follow(state: RaceState, rolls: number): readonly number[] {
    const { game } = this;
    if (state.places.length > this.placed) {
      return game.starts.map((_, seat) => (seat === state.places[this.placed] ? 1 : 0));
    }
    if (state.move ? this.forksLeft-- <= 0 : rolls === 0) {
      this.judged++;
      return this.judge(state);
    }
    if (waitsForPlayer(state)) return this.followBest(state, rolls);
    const mean = game.starts.map(() => 0);
    for (const { action, probability } of chances(game, state)) {
      const next = apply(game, state, action);
      const value = state.move ? this.follow(next, rolls) : this.value(next, rolls - 1);
      for (let seat = 0; seat < mean.length; seat++) mean[seat] += probability * value[seat];
    }
    return mean;
  }

  /** Only the option that looks best at first sight is searched further. */
  private followBest(state: RaceState, rolls: number): readonly number[] {
    let best = state;
    let bestValue: readonly number[] = [];
    for (const action of decisions(this.game, state)) {
      const next = apply(this.game, state, action);
      const value = this.follow(next, 0);
      if (best === state || value[state.turn] > bestValue[state.turn]) {
        best = next;
        bestValue = value;
      }
    }
    return rolls === 0 ? bestValue : this.follow(best, rolls);
  }
}
