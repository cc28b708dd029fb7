import type { Card } from '../boards/format/definition';
import { indexOfMax } from '../core/lists';
import type { Drew, RaceEvent } from '../race/events';
import type { RaceRecord } from './record';

/** Options of a card by their places, as its board lists them. */
export type Picked = readonly number[];

/** What one person in a room has picked. */
export interface Vote {
  readonly name: string;
  /** Theirs, or their team's. A watcher has none. */
  readonly seat?: number;
  readonly picked: Picked;
}

export interface Answer {
  /** For the seat that drew the card. Empty if nothing came in time. */
  readonly picked: Picked;
  /** In the order in which they came. */
  readonly votes: readonly Vote[];
}

/** Past this a record keeps only the teams' answers, so that it can always be opened. */
const MOST_VOTES = 50_000;

/** Whether some options are all the right ones, and no other. */
export function isRightPick({ options, answers }: Card, picked: Picked): boolean {
  return options.every((option, index) => answers.includes(option) === picked.includes(index));
}

export function isSamePick(one: Picked, other: Picked): boolean {
  return one.length === other.length && one.every((option) => other.includes(option));
}

/** What most of a seat's people picked. Of picks with as many votes, the one that came first. */
export function answerOf(seat: number, votes: readonly Vote[]): Picked {
  const own = votes.filter((vote) => vote.seat === seat).map(({ picked }) => picked);
  const support = own.map((one) => own.filter((other) => isSamePick(one, other)).length);
  return own.at(indexOfMax(support)) ?? [];
}

const isDraw = (event: RaceEvent): event is Drew => event.type === 'drew';
const shifted = (picked: Picked, by: number): number[] => picked.map((option) => option + by);
const votesShifted = (votes: readonly Vote[], by: number) =>
  votes.map(({ name, seat, picked }) => ({
    name,
    seat: seat === undefined ? undefined : seat + by,
    picked: shifted(picked, by),
  }));

/** What was picked on the cards of a match. An answer goes with its draw when that is undone. */
export class Answers {
  private readonly given = new WeakMap<Drew, Answer>();

  to(drew: Drew): Answer | undefined {
    return this.given.get(drew);
  }

  note(drew: Drew, answer: Answer): void {
    this.given.set(drew, answer);
  }

  /** For an action that has been played again, here or in another match. */
  copy(from: Answers, earlier: readonly RaceEvent[], now: readonly RaceEvent[]): void {
    const draws = now.filter(isDraw);
    earlier.filter(isDraw).forEach((drew, at) => {
      const answer = from.to(drew);
      if (answer) this.note(draws[at], answer);
    });
  }

  /** As a record writes them, counting everything from 1. */
  written(draws: readonly Drew[]): RaceRecord['answers'] {
    let room = MOST_VOTES;
    const written = draws.flatMap((drew, at) => {
      const { picked, votes = [] } = this.to(drew) ?? {};
      const isKept = votes.length > 0 && (room -= votes.length) >= 0;
      if (!picked) return [];
      return {
        draw: at + 1,
        picked: shifted(picked, 1),
        votes: isKept ? votesShifted(votes, 1) : undefined,
      };
    });
    return written.length > 0 ? written : undefined;
  }

  /** False if they name a draw, an option or a seat that the game has not. */
  read(
    written: RaceRecord['answers'] = [],
    game: {
      draws: readonly Drew[];
      seats: readonly unknown[];
      cardOf(drew: Drew): Card | undefined;
    },
  ): boolean {
    return written.every(({ draw, picked, votes = [] }) => {
      const drew = game.draws.at(draw - 1);
      if (!drew) return false;
      const options = game.cardOf(drew)?.options.length ?? 0;
      this.note(drew, { picked: shifted(picked, -1), votes: votesShifted(votes, -1) });
      return [{ picked, seat: undefined }, ...votes].every(
        ({ picked, seat = 1 }) =>
          seat <= game.seats.length && picked.every((option) => option <= options),
      );
    });
  }
}
