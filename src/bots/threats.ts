import { apply } from '../race/apply';
import type { RaceBoard } from '../race/board';
import type { RaceEvent } from '../race/events';
import { soloGame, type RaceGame } from '../race/game';
import { memoized } from '../race/memoized';
import { positionState } from '../race/state';
import { Effort } from './effort';

/** Keeps the tables of a very long board within a few dozen megabytes. */
const MAX_REMEMBERED_CELLS = 4_000_000;
/** Rolls that set off very long chains leave the rest of a step's rolls unexamined. */
const WORK_PER_STEP = 1000;

/** What the pieces of one route can hit with their next roll, compiled from the rules. */
export class Threats {
  private readonly solo: RaceGame;
  private rows: (Float32Array | undefined)[] = [];
  private remembered = 0;

  private constructor(board: RaceBoard, start: number) {
    this.solo = soloGame(board, start);
  }

  /** By seat. */
  static readonly of = memoized((game: RaceGame) =>
    game.starts.map((start) => new Threats(game.board, start)),
  );

  /** For each cell, the chance that a piece on `step` comes down on it or flies across it. */
  from(step: number): Float32Array {
    return this.rows[step + 1] ?? this.compile(step);
  }

  private compile(step: number): Float32Array {
    const { solo } = this;
    const row = new Float32Array(solo.board.cellCount);
    const effort = new Effort(solo);
    effort.allow(WORK_PER_STEP);
    for (const { action, probability } of solo.rolls) {
      if (effort.exhausted) break;
      const events: RaceEvent[] = [];
      apply(solo, positionState(solo, [step]), action, events);
      effort.payFor(events);
      for (const event of events) {
        if (event.type === 'moved') row[solo.routes[0].cells[event.to]] += probability;
        if (event.type === 'flewOver') row[event.cell] += probability;
      }
    }
    if ((this.remembered += row.length) > MAX_REMEMBERED_CELLS) {
      this.rows = [];
      this.remembered = 0;
    }
    return (this.rows[step + 1] = row);
  }
}

/** Whether a seat's piece on this step could be captured if somebody came down on it. */
export function isExposed(game: RaceGame, seat: number, step: number): boolean {
  if (!game.rules.capture || step === game.base || step === game.finish) return false;
  return !game.routes[seat].tiles[step]?.safe;
}
