import type { SnakeDefinition } from '../boards/format/definition';
import { withFormat } from '../boards/format/version';
import { SNAKE_SPEEDS } from '../boards/format/schema';
import { pilotFor, type Pilot } from '../bots/snake/pilot';
import { sum } from '../core/lists';
import { pick, randomStream, type Random } from '../core/random';
import { placeBonus, scoreOf } from '../snake/bonus';
import { isFatal } from '../snake/crash';
import { createField, type Direction } from '../snake/field';
import { starsFor } from '../snake/goals';
import { freeCells, placeFood, step } from '../snake/rules';
import { initialSnakeState } from '../snake/start';
import { roundsWon, SnakeState, winner, type SnakeGame } from '../snake/state';
import { queueTurn } from '../snake/turn-queue';
import { printableJson } from '../text/json';
import { Limit } from './limit';
import { GAME_LIMITS } from './limits';
import { formatFor, type MatchHeader, type SnakeRecord } from './record';
import type { Seat } from './seats';
import { writeMoves } from './snake-notation';
import { termsOf, type SnakeRun } from './snake-run';

/** With `speedUp`, each food shortens the step by this factor. */
const SPEED_UP = 0.97;
/** A replay starts from the nearest of the states kept at this interval. */
const KEEP_EVERY = 200;

/** What chance puts on the field. */
const PLACE = { food: placeFood, bonus: placeBonus };
type ByFruit<T> = Record<keyof typeof PLACE, T>;

export function snakeGameOf({ level, rules }: SnakeDefinition, players: number): SnakeGame {
  const { wrap, foods, bonus, foodsToWin, roundsToWin } = rules;
  const duel =
    players > 1 && foodsToWin && roundsToWin
      ? { foods: foodsToWin, rounds: roundsToWin }
      : undefined;
  // A duel has no score for a bonus to add to.
  return { field: createField(level, wrap), foods, players, bonus: bonus && players === 1, duel };
}

/** A game of snake in progress: its moves and foods, and who steers. */
export class SnakeMatch {
  readonly kind = 'snake';
  readonly game: SnakeGame;
  state: SnakeState;
  /** Whether the autopilot has steered a person's snake. */
  assisted = false;
  /** Whether the game was ended for being as long as a record can hold. */
  cutOff = false;
  /** Whether the player has ended it at the last goal. */
  retired = false;
  limit = new Limit();
  /** Whether it was ended as it stood. */
  stopped = false;
  /** Every cell on which something has appeared so far. */
  readonly placed: ByFruit<number[]> = { food: [], bonus: [] };
  /** By seat, the rounds of a duel, from 0, in which a computer steered for its person. */
  private readonly standIns: Set<number>[];
  private work = 0;
  private roundStart = 0;
  private readonly moves: Direction[][];
  private readonly kept: { state: SnakeState; used: ByFruit<number> }[] = [];
  private readonly luck: ByFruit<Random>;
  private readonly queues: (readonly Direction[])[];
  private readonly pilots: (Pilot | undefined)[];
  private eatenUnaided = 0;

  /** `recorded` cells are taken before any new ones; whoever passes them checks that they fit. */
  constructor(
    readonly header: MatchHeader,
    readonly definition: SnakeDefinition,
    private readonly recorded: ByFruit<readonly number[]> = { food: [], bonus: [] },
  ) {
    const { seats, seed } = header;
    this.game = snakeGameOf(definition, seats.length);
    this.luck = { food: randomStream(seed, 'food'), bonus: randomStream(seed, 'bonus') };
    this.moves = seats.map(() => []);
    this.queues = seats.map(() => []);
    this.standIns = seats.map(() => new Set());
    this.pilots = seats.map(({ player }, seat) =>
      player === 'human' ? undefined : this.newPilot(seat),
    );
    this.state = this.settle(initialSnakeState(this.game));
  }

  get seats(): readonly Seat[] {
    return this.header.seats;
  }

  get over(): boolean {
    return this.state.waiting === 'over' || this.retired || this.stopped;
  }

  get winners(): readonly number[] {
    return this.winner === undefined ? [] : [this.winner];
  }

  get winner(): number | undefined {
    if (!this.stopped) return winner(this.state);
    const [first, second = first] = this.seats.map((_, seat) => roundsWon(this.state.rounds, seat));
    return first === second ? undefined : Number(second > first);
  }

  /** Ends the game as it stands. A round that is under way does not count. */
  stop(): boolean {
    return !this.over && (this.stopped = true);
  }

  /** Whether its limit has been reached and the round is over. A lone snake has no rounds. */
  get isDue(): boolean {
    const isBetween = !this.game.duel || this.state.waiting === 'round' || this.isAtStart;
    return !this.over && this.limit.isLastRound && isBetween;
  }

  /** The level's, which are for a snake on its own. */
  get goals(): readonly number[] {
    return this.seats.length === 1 ? this.definition.goals : [];
  }

  get stars(): number {
    return this.starsAt(this.state);
  }

  /** Only a person earns stars, and none once the autopilot has steered. */
  starsAt({ snakes: [{ eaten }] }: SnakeState): number {
    const isUnaided = this.seats[0].player === 'human' && !this.assisted;
    return starsFor(this.goals, isUnaided ? eaten : Math.min(eaten, this.eatenUnaided));
  }

  get isCleared(): boolean {
    return this.state.snakes[0].eaten >= (this.goals.at(-1) ?? Infinity);
  }

  /** Whether no snake has moved in this round. */
  get isAtStart(): boolean {
    return this.state.steps === this.roundStart;
  }

  get run(): SnakeRun {
    const stars = this.goals.length > 0 ? this.stars : undefined;
    return { score: scoreOf(this.state.snakes[0]), stars, ...termsOf(this.definition) };
  }

  /** Ends a game in which all goals have been reached. */
  retire(): boolean {
    return (this.retired ||= this.isCleared && !this.over);
  }

  stepMs(state = this.state): number {
    const { stepMs, speedUp } = this.definition.rules;
    const eaten = speedUp ? Math.max(...state.snakes.map((snake) => snake.eaten)) : 0;
    return Math.max(SNAKE_SPEEDS.fastest, Math.round(stepMs * SPEED_UP ** eaten));
  }

  isPiloted(seat: number): boolean {
    return this.pilots[seat] !== undefined;
  }

  /** Hands a person's snake to the autopilot, or takes it back. */
  toggleAutopilot(seat: number): void {
    this.pilots[seat] = this.pilots[seat] ? undefined : this.newPilot(seat);
    this.queues[seat] = [];
    if (!this.assisted) this.eatenUnaided = this.state.snakes[0].eaten;
    this.assisted = true;
  }

  noteStandIn(seat: number, round: number): void {
    this.standIns[seat].add(round);
  }

  hadStandIn(seat: number, round: number): boolean {
    return this.standIns[seat].has(round);
  }

  /** A first turn that would be the last is refused. */
  turn(seat: number, direction: Direction): boolean {
    const queue = this.queues[seat];
    if (this.isPiloted(seat) || this.state.waiting !== 'steer') return false;
    if (queue.length === 0 && this.crashesAtOnce(seat, direction)) return false;
    this.queues[seat] = queueTurn(queue, this.state.snakes[seat].heading, direction);
    return true;
  }

  /** Whether a round's first step, by default the one that is queued, would end it. */
  crashesAtOnce(seat: number, direction = this.wishOf(seat)): boolean {
    return (
      this.isAtStart && !this.isPiloted(seat) && isFatal(this.game, this.state, seat, direction)
    );
  }

  /** One step, with each snake steered by its queue of turns or its autopilot. */
  advance(): void {
    const { state, queues, pilots } = this;
    const isMoving = state.waiting === 'steer';
    const wishes = pilots.map((pilot, seat) =>
      isMoving && pilot ? pilot.steer(state) : this.wishOf(seat),
    );
    if (isMoving && this.game.duel)
      for (const [seat, { player }] of this.seats.entries())
        if (player === 'human' && pilots[seat]) this.noteStandIn(seat, state.rounds.length);
    queues.forEach((queue, seat) => (queues[seat] = isMoving ? queue.slice(1) : []));
    this.play(wishes);
  }

  play(wishes: readonly Direction[]): void {
    const next = step(this.game, this.state, wishes);
    if (this.state.waiting === 'round') this.roundStart = next.steps;
    next.snakes.forEach(({ heading }, seat) => this.moves[seat].push(heading));
    this.state = this.settle(next);
    this.work += sum(next.snakes.map(({ body }) => body.length));
    if (!this.over && (this.work > GAME_LIMITS.snakeWork || next.steps > GAME_LIMITS.snakeSteps))
      this.cut();
  }

  /** The game as it stood after so many steps. */
  stateAt(steps: number): SnakeState {
    if (steps === this.state.steps) return this.state;
    const kept = this.kept[Math.floor(steps / KEEP_EVERY)];
    const used = { ...kept.used };
    let { state } = kept;
    while (state.steps < steps) {
      const at = state.steps;
      state = step(
        this.game,
        state,
        this.moves.map((moves) => moves[at]),
      );
      while (state.waiting === 'food' || state.waiting === 'bonus') {
        const fruit = state.waiting;
        state = PLACE[fruit](this.game, state, this.placed[fruit][used[fruit]++]);
      }
    }
    return state;
  }

  toRecord(): SnakeRecord {
    const { width } = this.definition.level;
    const { food, bonus } = this.placed;
    const placeOf = (cell: number): [number, number] => [cell % width, Math.floor(cell / width)];
    const standIns = this.standIns.flatMap((rounds, seat) =>
      [...rounds].map((round) => ({ seat: seat + 1, round: round + 1 })),
    );
    const board = withFormat(this.definition.document);
    return {
      format: formatFor(board, this.stopped || this.limit.written !== undefined),
      game: 'snake',
      ...this.header,
      assisted: this.assisted,
      board,
      moves: this.moves.map(writeMoves),
      foods: food.map(placeOf),
      bonuses: bonus.length > 0 ? bonus.map(placeOf) : undefined,
      standIns: standIns.length > 0 ? standIns : undefined,
      retired: this.retired || undefined,
      limit: this.limit.written,
      stopped: this.stopped || undefined,
    };
  }

  /** The record as JSON. */
  toText(): string {
    return printableJson(this.toRecord());
  }

  private wishOf(seat: number): Direction {
    return this.queues[seat].at(0) ?? this.state.snakes[seat].heading;
  }

  /** Stops every snake where it is, so that nobody wins. */
  private cut(): void {
    const { snakes, foods, steps, rounds } = this.state;
    this.state = new SnakeState('over', snakes, foods, steps, undefined, [...rounds, undefined]);
    this.cutOff = true;
  }

  private newPilot(seat: number): Pilot {
    const { player } = this.seats[seat];
    const luck = randomStream(this.header.seed, `bot ${seat}`);
    return pilotFor(this.game, seat, player === 'human' ? 'normal' : player, luck);
  }

  /** Places the fruit that a state waits for. */
  private settle(start: SnakeState): SnakeState {
    const { placed } = this;
    let state = start;
    while (state.waiting === 'food' || state.waiting === 'bonus') {
      const fruit = state.waiting;
      const free = freeCells(this.game, state);
      const drawn = pick(this.luck[fruit], free);
      const recorded = this.recorded[fruit][placed[fruit].length];
      const cell = free.includes(recorded) ? recorded : drawn;
      placed[fruit].push(cell);
      state = PLACE[fruit](this.game, state, cell);
    }
    if (state.steps % KEEP_EVERY === 0)
      this.kept.push({ state, used: { food: placed.food.length, bonus: placed.bonus.length } });
    return state;
  }
}
