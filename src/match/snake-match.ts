import type { SnakeDefinition } from '../boards/format/definition';
import { SNAKE_SPEEDS } from '../boards/format/schema';
import { Autopilot } from '../bots/snake/autopilot';
import { sum } from '../core/lists';
import { pick, randomStream, type Random } from '../core/random';
import { createField, type Direction } from '../snake/field';
import { freeCells, placeFood, step } from '../snake/rules';
import { initialSnakeState } from '../snake/start';
import { Snake, snakeState, winner, type SnakeGame, type SnakeState } from '../snake/state';
import { queueTurn } from '../snake/turn-queue';
import { printableJson } from '../text/json';
import { GAME_LIMITS } from './limits';
import { RECORD_FORMAT, type MatchHeader, type SnakeRecord } from './record';
import type { Seat } from './seats';
import { writeMoves } from './snake-notation';

/** With `speedUp`, each food shortens the step by this factor. */
const SPEED_UP = 0.97;
/** A replay starts from the nearest of the states kept at this interval. */
const KEEP_EVERY = 200;

/** A game of snake in progress: its moves and foods, and who steers. */
export class SnakeMatch {
  readonly kind = 'snake';
  readonly game: SnakeGame;
  state: SnakeState;
  /** Whether the autopilot has steered a person's snake. */
  assisted = false;
  /** Whether the game was ended for being as long as a record can hold. */
  cutOff = false;
  private work = 0;
  private readonly moves: Direction[][];
  private readonly foods: number[] = [];
  private readonly kept: { state: SnakeState; foods: number }[] = [];
  private readonly foodLuck: Random;
  private readonly queues: (readonly Direction[])[];
  private readonly pilots: (Autopilot | undefined)[];

  /** `recordedFoods` are placed before any new ones; whoever passes them checks that they fit. */
  constructor(
    readonly header: MatchHeader,
    readonly definition: SnakeDefinition,
    private readonly recordedFoods: readonly number[] = [],
  ) {
    const { level, rules } = definition;
    const { seats, seed } = header;
    this.game = {
      field: createField(level, rules.wrap),
      foods: rules.foods,
      players: seats.length,
    };
    this.foodLuck = randomStream(seed, 'food');
    this.moves = seats.map(() => []);
    this.queues = seats.map(() => []);
    this.pilots = seats.map(({ player }, seat) =>
      player === 'human' ? undefined : this.newPilot(seat),
    );
    this.state = this.settle(initialSnakeState(this.game));
  }

  get seats(): readonly Seat[] {
    return this.header.seats;
  }

  get over(): boolean {
    return this.state.waiting === 'over';
  }

  get winner(): number | undefined {
    return winner(this.state);
  }

  /** The first snake's score, and the speed that it was made at. */
  get run(): { score: number; stepMs: number; speedUp: boolean } {
    const { stepMs, speedUp } = this.definition.rules;
    return { score: this.state.snakes[0].eaten, stepMs, speedUp };
  }

  /** Every food placed so far. */
  get placedFoods(): readonly number[] {
    return this.foods;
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
    this.assisted = true;
  }

  turn(seat: number, direction: Direction): void {
    if (this.isPiloted(seat)) return;
    this.queues[seat] = queueTurn(this.queues[seat], this.state.snakes[seat].heading, direction);
  }

  /** One step, with each snake steered by its queue of turns or its autopilot. */
  advance(): void {
    const { state, queues, pilots } = this;
    const wishes = state.snakes.map(
      ({ heading }, seat) => pilots[seat]?.steer(state) ?? queues[seat].at(0) ?? heading,
    );
    queues.forEach((queue, seat) => (queues[seat] = queue.slice(1)));
    this.play(wishes);
  }

  play(wishes: readonly Direction[]): void {
    const next = step(this.game, this.state, wishes);
    next.snakes.forEach(({ heading }, seat) => this.moves[seat].push(heading));
    this.state = this.settle(next);
    this.work += sum(next.snakes.map(({ body }) => body.length));
    if (!this.over && (this.work > GAME_LIMITS.snakeWork || next.steps > GAME_LIMITS.snakeSteps))
      this.cut();
  }

  /** The game as it stood after so many steps. */
  stateAt(steps: number): SnakeState {
    if (steps === this.state.steps) return this.state;
    let { state, foods } = this.kept[Math.floor(steps / KEEP_EVERY)];
    while (state.steps < steps) {
      const at = state.steps;
      state = step(
        this.game,
        state,
        this.moves.map((moves) => moves[at]),
      );
      while (state.waiting === 'food') state = placeFood(this.game, state, this.foods[foods++]);
    }
    return state;
  }

  toRecord(): SnakeRecord {
    const { width } = this.definition.level;
    return {
      format: RECORD_FORMAT,
      game: 'snake',
      ...this.header,
      assisted: this.assisted,
      board: this.definition.document,
      moves: this.moves.map(writeMoves),
      foods: this.foods.map((cell) => [cell % width, Math.floor(cell / width)]),
    };
  }

  /** The record as JSON. */
  toText(): string {
    return printableJson(this.toRecord());
  }

  /** Stops every snake where it is, so that nobody wins. */
  private cut(): void {
    const { snakes, foods, steps } = this.state;
    const stopped = snakes.map(
      ({ body, heading, coiled, eaten }) => new Snake(body, heading, coiled, eaten, true),
    );
    this.state = snakeState(this.game, stopped, foods, steps);
    this.cutOff = true;
  }

  private newPilot(seat: number): Autopilot {
    return new Autopilot(this.game, seat, randomStream(this.header.seed, `bot ${seat}`));
  }

  /** Places the foods that a state waits for. */
  private settle(start: SnakeState): SnakeState {
    let state = start;
    while (state.waiting === 'food') {
      const free = freeCells(this.game, state);
      const drawn = pick(this.foodLuck, free);
      const recorded = this.recordedFoods[this.foods.length];
      this.foods.push(free.includes(recorded) ? recorded : drawn);
      state = placeFood(this.game, state, this.foods[this.foods.length - 1]);
    }
    if (state.steps % KEEP_EVERY === 0) this.kept.push({ state, foods: this.foods.length });
    return state;
  }
}
