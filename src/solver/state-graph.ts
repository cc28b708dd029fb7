import { allEffects } from '../race/board';
import type { RaceGame } from '../race/game';
import { chances, decisions } from '../race/options';
import { initialState, waitsForPlayer, type RaceState } from '../race/state';
import { WorkBudget } from '../race/work-budget';
import { EdgeTable } from './edge-table';
import { forkKeyFor } from './fork-key';
import { exchangeSeats, Transitions, withPieceOn, type Transition } from './transitions';

const MAX_STATES = 500_000;
const MAX_EDGES = 6_000_000;
const MAX_WORK = MAX_EDGES * 8;

export type NodeKind = 'won' | 'roll' | 'draw' | 'decision';

/**
 * Every state of a game and the actions between them, compiled from the rules into flat tables.
 * Node `seat` stands for every state in which that seat has won; the next one is the start.
 */
export interface StateGraph {
  readonly game: RaceGame;
  readonly size: number;
  readonly kind: readonly NodeKind[];
  readonly mover: readonly number[];
  /** A node's edges are those from firstEdge[node] up to firstEdge[node + 1]. */
  readonly firstEdge: Int32Array;
  readonly target: Int32Array;
  /** For a decision, the probability under a player who picks at random. */
  readonly probability: Float64Array;
  /** -1 where the target is the next state with the two seats exchanged, else 1. */
  readonly sign: Int8Array;
  /** The cell on which the roll put a piece down, or NO_CELL. */
  readonly landing: Int32Array;
  /** With one player: the rounds that pass before the next action. */
  readonly rounds: Uint8Array;
  /** The nodes that are not won, those nearest the finish first. */
  readonly order: Int32Array;
  /** The node of a state that waits for a roll. */
  nodeOf(state: RaceState): number | undefined;
  /** Whether that node stands for the state with the two seats exchanged. */
  isMirrored(state: RaceState): boolean;
}

/** A rough count of the ways the pieces can stand, to refuse hopeless boards at once. */
function positionCount(game: RaceGame): number {
  return (game.finish - game.base) ** (game.players * game.rules.pieces) * game.players;
}

/** Numbers the states between turns; undefined if the numbers would not be exact. */
function stateNumbering(game: RaceGame): ((state: RaceState) => number) | undefined {
  const { players, base, rules } = game;
  const stepRadix = game.finish - base + 1;
  const skips = allEffects(game.board).map((effect) => (effect.kind === 'skip' ? effect.turns : 0));
  const skipRadix = skips.reduce((most, turns) => Math.max(most, turns), 0) + 1;
  const pieces = players * rules.pieces;
  const count = stepRadix ** pieces * skipRadix ** players * players * 3 * 2 ** pieces * 5;
  if (count > Number.MAX_SAFE_INTEGER) return undefined;
  return ({ steps, skips, turn, sixes, movedBySixes, places }) => {
    // The parts that are usually zero come first, which keeps the numbers small and fast.
    let key = (movedBySixes * 3 + sixes) * 5 + (places.length > 0 ? places[0] + 1 : 0);
    for (let seat = 0; seat < players; seat++) key = key * skipRadix + skips[seat];
    for (let piece = 0; piece < pieces; piece++) key = key * stepRadix + steps[piece] - base;
    return key * players + turn;
  };
}

/**
 * The game's graph, unless it is beyond the budget of states. Two seats that go the same way and
 * play alike need only half the states: those in which the first is to move.
 */
export function buildGraph(
  game: RaceGame,
  seatsPlayAlike = true,
  work = MAX_WORK,
): StateGraph | undefined {
  const { players, routes, rules } = game;
  const symmetric =
    seatsPlayAlike && players === 2 && routes[0] === routes[1] && rules.pieces === 1;
  const positions = positionCount(game) / (symmetric ? 2 : 1);
  const numberOf = positions <= MAX_STATES ? stateNumbering(game) : undefined;
  return numberOf && new GraphBuilder(game, numberOf, symmetric, new WorkBudget(work)).build();
}

/** A roll of a duel that need not go through the rules again for each step of the opponent. */
interface KnownRoll {
  readonly transition: Transition;
  /** The opponent's piece in the next state, whose number is key + stride × that piece's step. */
  readonly opponent: number;
  readonly key: number;
  readonly stride: number;
}

class GraphBuilder {
  private readonly nodes = new Map<number | string, number>();
  private readonly states: (RaceState | undefined)[] = [];
  private readonly kind: NodeKind[] = [];
  private readonly mover: number[] = [];
  private readonly ranks: number[] = [];
  private readonly edges = new EdgeTable();
  private readonly forkKey: (state: RaceState) => string;
  private readonly transitions: Transitions;
  /** By the number of a state with its opponent on step 0, then by roll. */
  private readonly knownRolls = new Map<number, (KnownRoll | undefined)[]>();

  constructor(
    private readonly game: RaceGame,
    private readonly numberOf: (state: RaceState) => number,
    private readonly symmetric: boolean,
    private readonly budget: WorkBudget,
  ) {
    this.forkKey = forkKeyFor(game);
    this.transitions = new Transitions(game, symmetric, this.budget);
    for (let seat = 0; seat < game.players; seat++) this.addNode(undefined, 'won', seat, 0);
  }

  build(): StateGraph | undefined {
    const { game, states, nodes, edges, numberOf, kind, mover, symmetric } = this;
    const isMirrored = (state: RaceState): boolean => symmetric && state.turn === 1;
    const firstEdge: number[] = [];
    this.add(initialState(game), numberOf(initialState(game)));
    for (let node = 0; node < states.length; node++) {
      firstEdge.push(edges.count);
      const state = states[node];
      states[node] = undefined;
      if (state?.waiting === 'roll' && this.transitions.isDuel) this.expandDuel(node, state);
      else if (state) this.expand(node, state);
      if (states.length > MAX_STATES || edges.count > MAX_EDGES || this.budget.spent)
        return undefined;
    }
    firstEdge.push(edges.count);
    return {
      ...edges,
      game,
      size: states.length,
      kind,
      mover,
      firstEdge: new Int32Array(firstEdge),
      order: this.order(),
      nodeOf: (state) => nodes.get(numberOf(isMirrored(state) ? exchangeSeats(state) : state)),
      isMirrored,
    };
  }

  private expand(node: number, state: RaceState): void {
    const choices = waitsForPlayer(state) ? decisions(this.game, state) : undefined;
    const options =
      choices?.map((action) => ({ action, probability: 1 / choices.length })) ??
      chances(this.game, state);
    for (let index = 0; index < options.length && !this.budget.spent; index++) {
      const { action, probability } = options[index];
      this.link(node, probability, this.transitions.after(state, action));
    }
  }

  private expandDuel(node: number, state: RaceState): void {
    const { rolls, pieceCells } = this.game;
    const opponent = 1 - state.turn;
    const step = state.steps[opponent];
    const situation = this.numberOf(withPieceOn(state, opponent, 0));
    let known = this.knownRolls.get(situation);
    if (known === undefined) this.knownRolls.set(situation, (known = rolls.map(() => undefined)));
    for (let index = 0; index < rolls.length; index++) {
      const roll = known[index];
      const target =
        roll && roll.transition.landing !== pieceCells[opponent][step]
          ? this.targetOf(roll, step)
          : undefined;
      if (roll && target !== undefined)
        this.edges.add(target, rolls[index].probability, roll.transition);
      else known[index] = this.learnRoll(node, state, index) ?? roll;
    }
  }

  /** Undefined for a fork not seen before, whose state only the rules can make. */
  private targetOf(
    { transition, opponent, key, stride }: KnownRoll,
    step: number,
  ): number | undefined {
    const known = this.nodes.get(key + stride * step);
    if (known !== undefined || transition.atPlainFork) return known;
    return this.add(withPieceOn(transition.next, opponent, step), key + stride * step);
  }

  private learnRoll(node: number, state: RaceState, index: number): KnownRoll | undefined {
    const { action, probability } = this.game.rolls[index];
    const transition = this.transitions.after(state, action);
    this.link(node, probability, transition);
    if (!transition.ignoresOpponent) return undefined;
    const opponent = transition.sign < 0 ? state.turn : 1 - state.turn;
    const key = this.keyOf(withPieceOn(transition.next, opponent, 0), transition);
    const stride = this.keyOf(withPieceOn(transition.next, opponent, 1), transition) - key;
    return { transition, opponent, key, stride };
  }

  /** A plain fork takes the negative of its position's number. */
  private keyOf(state: RaceState, { atPlainFork }: Transition): number {
    return atPlainFork ? -1 - this.numberOf(state) : this.numberOf(state);
  }

  private link(parent: number, probability: number, transition: Transition): void {
    const { next } = transition;
    let target: number;
    if (next.waiting === 'over') {
      target = next.places[0];
    } else if (next.waiting === 'roll' || transition.atPlainFork) {
      target = this.add(next, this.keyOf(next, transition));
    } else {
      // A roll's first fork has one parent; only later ones can be reached in several ways.
      const key = this.kind[parent] === 'roll' ? undefined : this.forkKey(next);
      this.budget.spend(key?.length ?? 0);
      target = this.add(next, key, this.ranks[parent]);
    }
    this.edges.add(target, probability, transition);
  }

  private addNode(
    state: RaceState | undefined,
    kind: NodeKind,
    mover: number,
    rank: number,
  ): number {
    this.kind.push(kind);
    this.mover.push(mover);
    this.ranks.push(rank);
    return this.states.push(state) - 1;
  }

  private add(state: RaceState, key: number | string | undefined, rank?: number): number {
    const known = key === undefined ? undefined : this.nodes.get(key);
    if (known !== undefined) return known;
    if (key !== undefined) this.nodes.set(key, this.states.length);
    const kind = state.waiting === 'roll' ? 'roll' : waitsForPlayer(state) ? 'decision' : 'draw';
    return this.addNode(state, kind, state.turn, rank ?? this.rankOf(state));
  }

  /** Rises with every step taken and every missed turn served. */
  private rankOf({ steps, skips }: RaceState): number {
    let rank = 0;
    for (let piece = 0; piece < steps.length; piece++) rank += (steps[piece] + 1) * 2;
    return rank + (Math.max(...skips) > 0 ? 0 : 1);
  }

  /** Of equal ranks the later node goes first, which puts a fork before the roll that leads to it. */
  private order(): Int32Array {
    const { ranks } = this;
    const { players } = this.game;
    const keys = new Float64Array(ranks.length - players);
    for (let node = players; node < ranks.length; node++) {
      keys[node - players] = ranks[node] * ranks.length + node;
    }
    keys.sort().reverse();
    const order = new Int32Array(keys.length);
    for (let index = 0; index < keys.length; index++) order[index] = keys[index] % ranks.length;
    return order;
  }
}
