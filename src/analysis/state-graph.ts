import type { Action } from '../race/action';
import { apply } from '../race/apply';
import { allEffects } from '../race/board';
import type { RaceEvent } from '../race/events';
import { seatOf, type RaceGame } from '../race/game';
import { moveKey } from '../race/move-key';
import { chances, decisions } from '../race/options';
import { initialState, RaceState, waitsForPlayer } from '../race/state';
import { silentWork, WorkBudget } from './work-budget';

export const MAX_STATES = 500_000;
const MAX_EDGES = 6_000_000;
const FIRST_CAPACITY = 4096;

export type NodeKind = 'won' | 'roll' | 'draw' | 'decision';

export const NO_CELL = -1;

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
export function buildGraph(game: RaceGame, seatsPlayAlike = true): StateGraph | undefined {
  const { players, routes, rules } = game;
  const symmetric =
    seatsPlayAlike && players === 2 && routes[0] === routes[1] && rules.pieces === 1;
  const positions = positionCount(game) / (symmetric ? 2 : 1);
  const numberOf = positions <= MAX_STATES ? stateNumbering(game) : undefined;
  return numberOf && new GraphBuilder(game, numberOf, symmetric).build();
}

function exchangeSeats({ steps, skips, places, sixes, movedBySixes }: RaceState): RaceState {
  return new RaceState(
    'roll',
    0,
    [steps[1], steps[0]],
    [skips[1], skips[0]],
    places,
    sixes,
    movedBySixes >> 1,
    undefined,
  );
}

class GraphBuilder {
  private readonly nodes = new Map<number | string, number>();
  private readonly states: (RaceState | undefined)[];
  private readonly kind: NodeKind[];
  private readonly mover: number[];
  private readonly ranks: number[];
  private readonly budget = new WorkBudget(MAX_EDGES * 8);
  private readonly silentWork: number;
  private edges = 0;
  private target = new Int32Array(FIRST_CAPACITY);
  private probability = new Float64Array(FIRST_CAPACITY);
  private sign = new Int8Array(FIRST_CAPACITY);
  private landing = new Int32Array(FIRST_CAPACITY);
  private rounds = new Uint8Array(FIRST_CAPACITY);

  constructor(
    private readonly game: RaceGame,
    private readonly numberOf: (state: RaceState) => number,
    private readonly symmetric: boolean,
  ) {
    this.states = game.starts.map(() => undefined);
    this.kind = game.starts.map(() => 'won');
    this.mover = game.starts.map((_, seat) => seat);
    this.ranks = game.starts.map(() => 0);
    this.silentWork = silentWork(game.board);
  }

  build(): StateGraph | undefined {
    const { game, states, nodes, numberOf, kind, mover, symmetric } = this;
    const isMirrored = (state: RaceState): boolean => symmetric && state.turn === 1;
    const firstEdge: number[] = [];
    this.add(initialState(game), undefined);
    for (let node = 0; node < states.length; node++) {
      firstEdge.push(this.edges);
      const state = states[node];
      states[node] = undefined;
      if (state) this.expand(node, state);
      if (this.exhausted) return undefined;
    }
    firstEdge.push(this.edges);
    return {
      game,
      size: states.length,
      kind,
      mover,
      firstEdge: Int32Array.from(firstEdge),
      target: this.target,
      probability: this.probability,
      sign: this.sign,
      landing: this.landing,
      rounds: this.rounds,
      order: this.order(),
      nodeOf: (state) => nodes.get(numberOf(isMirrored(state) ? exchangeSeats(state) : state)),
      isMirrored,
    };
  }

  private get exhausted(): boolean {
    return this.states.length > MAX_STATES || this.edges >= MAX_EDGES || this.budget.spent;
  }

  private expand(node: number, state: RaceState): void {
    if (waitsForPlayer(state)) {
      const options = decisions(this.game, state);
      for (const action of options) this.link(node, state, action, 1 / options.length);
    } else {
      for (const { action, probability } of chances(this.game, state)) {
        this.link(node, state, action, probability);
      }
    }
  }

  private link(node: number, state: RaceState, action: Action, probability: number): void {
    if (this.exhausted) return;
    const events: RaceEvent[] = [];
    const next = apply(this.game, state, action, events);
    this.budget.spendOnAction(events, this.silentWork);
    const edge = this.edges++;
    if (edge === this.target.length) this.grow();
    const mirrored = this.symmetric && next.turn === 1;
    this.target[edge] = this.add(mirrored ? exchangeSeats(next) : next, node);
    this.sign[edge] = mirrored ? -1 : 1;
    this.probability[edge] = probability;
    this.landing[edge] = landedCell(this.game, events);
    if (this.game.players === 1 && next.waiting === 'roll')
      this.rounds[edge] = roundsPassed(events);
  }

  private grow(): void {
    const capacity = this.target.length * 2;
    this.target = copyInto(new Int32Array(capacity), this.target);
    this.probability = copyInto(new Float64Array(capacity), this.probability);
    this.sign = copyInto(new Int8Array(capacity), this.sign);
    this.landing = copyInto(new Int32Array(capacity), this.landing);
    this.rounds = copyInto(new Uint8Array(capacity), this.rounds);
  }

  private add(state: RaceState, parent: number | undefined): number {
    if (state.waiting === 'over') return state.places[0];
    const node = this.states.length;
    const midMove = state.waiting !== 'roll';
    // A roll's first fork has one parent; only later ones can be reached in several ways.
    if (!midMove || (parent !== undefined && this.kind[parent] !== 'roll')) {
      const key = midMove ? moveKey(state) : this.numberOf(state);
      const known = this.nodes.get(key);
      if (known !== undefined) return known;
      if (typeof key === 'string') this.budget.spend(key.length);
      this.nodes.set(key, node);
    }
    this.states.push(state);
    this.kind.push(!midMove ? 'roll' : waitsForPlayer(state) ? 'decision' : 'draw');
    this.mover.push(state.turn);
    this.ranks.push(midMove && parent !== undefined ? this.ranks[parent] : this.rankOf(state));
    return node;
  }

  /** Rises with every step taken and every missed turn served. */
  private rankOf({ steps, skips }: RaceState): number {
    let rank = 0;
    for (const step of steps) rank += (step + 1) * 2;
    return rank + (skips.some((turns) => turns > 0) ? 0 : 1);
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

function copyInto<T extends Int8Array | Int32Array | Float64Array | Uint8Array>(
  larger: T,
  values: T,
): T {
  larger.set(values);
  return larger;
}

/** The cell on which a roll's own move ended. */
export function landedCell(game: RaceGame, events: readonly RaceEvent[]): number {
  for (const event of events) {
    if (event.type === 'moved' && (event.cause === 'roll' || event.cause === 'launch')) {
      return game.routes[seatOf(game, event.piece)].cells[event.to];
    }
  }
  return NO_CELL;
}

function roundsPassed(events: readonly RaceEvent[]): number {
  let rounds = 1;
  for (const { type } of events) rounds += type === 'skipped' ? 1 : type === 'rollsAgain' ? -1 : 0;
  return rounds;
}
