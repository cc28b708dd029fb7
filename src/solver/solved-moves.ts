import type { Action } from '../race/action';
import { apply } from '../race/apply';
import type { RaceEvent } from '../race/events';
import type { RaceGame } from '../race/game';
import { chances, decisions } from '../race/options';
import { waitsForPlayer, type RaceState } from '../race/state';
import { stateKeys, type StateKey } from '../race/state-key';

/** What the end of a move is worth to each seat, given the events of its last action. */
type AtEnd = (state: RaceState, events: readonly RaceEvent[]) => readonly number[];

/** As many as a graph can have, so that the forks of one move always fit. */
const MAX_REMEMBERED_FORKS = 500_000;

/**
 * Carries a solved game's values from between turns into the middle of a move. It visits each fork
 * once, so it can never cost more than building the game's graph did.
 */
export class SolvedMoves {
  private readonly known = new Map<StateKey, readonly number[]>();
  private readonly keyOf: (state: RaceState) => StateKey;

  constructor(
    private readonly game: RaceGame,
    private readonly atEnd: AtEnd,
  ) {
    this.keyOf = stateKeys(game);
  }

  at(state: RaceState): readonly number[] {
    this.makeRoom();
    return state.move ? this.atFork(state) : this.atEnd(state, []);
  }

  after(state: RaceState, action: Action): readonly number[] {
    this.makeRoom();
    return this.follow(state, action);
  }

  private makeRoom(): void {
    if (this.known.size > MAX_REMEMBERED_FORKS) this.known.clear();
  }

  private follow(state: RaceState, action: Action): readonly number[] {
    const events: RaceEvent[] = [];
    const next = apply(this.game, state, action, events);
    return next.move ? this.atFork(next) : this.atEnd(next, events);
  }

  private atFork(state: RaceState): readonly number[] {
    const key = this.keyOf(state);
    let value = this.known.get(key);
    if (!value) {
      value = waitsForPlayer(state) ? this.best(state) : this.mean(state);
      this.known.set(key, value);
    }
    return value;
  }

  private best(state: RaceState): readonly number[] {
    let best: readonly number[] = [];
    for (const action of decisions(this.game, state)) {
      const value = this.follow(state, action);
      if (best.length === 0 || value[state.turn] > best[state.turn]) best = value;
    }
    return best;
  }

  private mean(state: RaceState): readonly number[] {
    const mean = this.game.starts.map(() => 0);
    for (const { action, probability } of chances(this.game, state)) {
      const value = this.follow(state, action);
      for (let seat = 0; seat < mean.length; seat++) mean[seat] += probability * value[seat];
    }
    return mean;
  }
}
