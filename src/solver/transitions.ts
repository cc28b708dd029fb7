import type { Action } from '../race/action';
import { apply } from '../race/apply';
import { flattenEffect, type Effect } from '../race/effect';
import type { RaceEvent } from '../race/events';
import { seatOf, type RaceGame } from '../race/game';
import { RaceState } from '../race/state';
import { silentWork, type WorkBudget } from '../race/work-budget';

export const NO_CELL = -1;

/** What the solver needs to know of one action. */
export interface Transition {
  readonly next: RaceState;
  /** -1 if `next` has its two seats exchanged, else 1. */
  readonly sign: number;
  /** The cell on which the roll put a piece down, or NO_CELL. */
  readonly landing: number;
  /** With one player: the rounds that pass before the next action. */
  readonly rounds: number;
  /** Between two lone pieces: whether it goes the same wherever the opponent is, bar `landing`. */
  readonly ignoresOpponent: boolean;
  /** Whether `next` waits at a tile's own fork, and the position alone says all about it. */
  readonly atPlainFork: boolean;
}

/** Asks the rules what actions lead to. */
export class Transitions {
  readonly isDuel: boolean;
  private readonly silentWork: number;
  /** The keys of the tiles that do something to the opponent. */
  private readonly hostile = new Set<string>();
  /** The effects of tiles that do not depend on the roll that led there. */
  private readonly rollFreeEffects = new Set<Effect>();

  /** With `symmetric`, the second seat's turns are given as the first's. */
  constructor(
    private readonly game: RaceGame,
    private readonly symmetric: boolean,
    private readonly budget: WorkBudget,
  ) {
    this.silentWork = silentWork(game.board);
    this.isDuel = game.players === 2 && game.rules.pieces === 1 && !game.rules.capture;
    const rollMatters = game.rules.chain || game.rules.rollAgainOn.length > 0;
    for (const tile of new Set(game.routes.flatMap(({ tiles }) => tiles))) {
      if (!tile?.effect) continue;
      const parts = flattenEffect(tile.effect);
      if (parts.some(({ kind }) => kind === 'swap' || kind === 'opponent'))
        this.hostile.add(tile.key);
      const repeatsRoll = parts.some((part) => part.kind === 'move' && part.steps === 'roll');
      if (this.isDuel && !rollMatters && !repeatsRoll) this.rollFreeEffects.add(tile.effect);
    }
  }

  after(state: RaceState, action: Action): Transition {
    const events: RaceEvent[] = [];
    const next = apply(this.game, state, action, events);
    this.budget.spendOnAction(events, this.silentWork);
    const betweenTurns = next.waiting === 'roll';
    const fork = next.move?.fork?.effect;
    const atPlainFork =
      fork !== undefined &&
      this.rollFreeEffects.has(fork) &&
      this.game.routes[next.turn].tiles[next.steps[next.turn]]?.effect === fork;
    let ignoresOpponent = atPlainFork || (this.isDuel && betweenTurns);
    for (let index = 0; betweenTurns && index < events.length; index++) {
      const event = events[index];
      if (event.type === 'met' || (event.type === 'tile' && this.hostile.has(event.key)))
        ignoresOpponent = false;
    }
    const mirrored = this.symmetric && next.turn === 1;
    return {
      next: mirrored ? exchangeSeats(next) : next,
      sign: mirrored ? -1 : 1,
      landing: landedCell(this.game, events),
      rounds: betweenTurns && this.game.players === 1 ? roundsPassed(events) : 0,
      ignoresOpponent,
      atPlainFork,
    };
  }
}

/** With one player: the rounds from the action that ends a move to the next roll. */
export function roundsPassed(events: readonly RaceEvent[]): number {
  let rounds = 1;
  for (const { type } of events) {
    if (type === 'skipped') rounds++;
    else if (type === 'rollsAgain') rounds--;
  }
  return rounds;
}

export function exchangeSeats({ steps, skips, places, sixes, movedBySixes }: RaceState): RaceState {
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

/** A state of a duel with one piece on another step. */
export function withPieceOn(state: RaceState, piece: number, step: number): RaceState {
  const { turn, steps, skips, places, sixes, movedBySixes } = state;
  const moved = piece === 0 ? [step, steps[1]] : [steps[0], step];
  return new RaceState('roll', turn, moved, skips, places, sixes, movedBySixes, undefined);
}

/** The cell on which a roll's own move ended. */
export function landedCell(game: RaceGame, events: readonly RaceEvent[]): number {
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event.type === 'moved' && (event.cause === 'roll' || event.cause === 'launch')) {
      return game.routes[seatOf(game, event.piece)].cells[event.to];
    }
  }
  return NO_CELL;
}
