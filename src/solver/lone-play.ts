import { indexOfMax } from '../core/lists';
import type { Decision } from '../race/action';
import { firstPiece, type RaceGame } from '../race/game';
import { decisions } from '../race/options';
import { seenByMover } from '../race/reseat';
import type { RaceState } from '../race/state';
import { loneRaces, type LoneRace } from './independent';
import { expectedCost } from './solve';
import { SolvedMoves } from './solved-moves';
import { buildGraph, type StateGraph } from './state-graph';
import { roundsPassed } from './transitions';

/** Best play for those whom nobody can affect: in the fewest rolls alone, else the fewest rounds. */
export class LonePlay {
  private constructor(
    private readonly game: RaceGame,
    /** By seat; the value of a move is minus what it leaves to do. */
    private readonly moves: readonly SolvedMoves[],
  ) {}

  /** Undefined unless every seat has one way to play that is always best, and it can be found. */
  static find(game: RaceGame): LonePlay | undefined {
    if (game.players > 1) {
      const races = loneRaces(game);
      return races && LonePlay.ofRaces(game, races);
    }
    const graph = buildGraph(game);
    const rolls = graph && expectedCost(graph, 'rolls');
    if (!graph || !rolls?.converged) return undefined;
    return new LonePlay(game, [new SolvedMoves(game, (end) => [-toGo(graph, rolls.values, end)])]);
  }

  static ofRaces(game: RaceGame, races: readonly LoneRace[]): LonePlay {
    const moves = races.map(
      ({ graph, roundsToGo }) =>
        new SolvedMoves(graph.game, (end, events) => [
          end.waiting === 'over' ? 0 : -roundsPassed(events) - toGo(graph, roundsToGo, end),
        ]),
    );
    return new LonePlay(game, moves);
  }

  /** For each option in the order of `decisions`, the rolls or rounds that it leaves on average. */
  costs(state: RaceState): number[] {
    const first = firstPiece(this.game, state.turn);
    const alone = seenByMover(this.game, state, 1);
    return decisions(this.game, state).map((action) => {
      const own = action.type === 'piece' ? { ...action, piece: action.piece - first } : action;
      return -this.moves[state.turn].after(alone, own)[0];
    });
  }

  decide(state: RaceState): Decision {
    return decisions(this.game, state)[indexOfMax(this.costs(state).map((cost) => -cost))];
  }
}

function toGo(graph: StateGraph, values: Float64Array, state: RaceState): number {
  if (state.waiting === 'over') return 0;
  const node = graph.nodeOf(state);
  if (node === undefined) throw new Error('A lone race reached a state that its graph lacks');
  return values[node];
}
