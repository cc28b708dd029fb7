import type { RaceTable } from '../match/race-table';
import type { SnakeTable } from '../match/snake-table';
import type { Match } from '../match/start-match';
import type { Keeper, Surroundings } from './keeper';
import type { Person } from './person';
import { RaceKeeper } from './race-keeper';
import { SnakeKeeper } from './snake-keeper';

/** A room's game, and who has which seat in it. It may be adjourned and taken up again. */
export class Sitting {
  /** While it is not adjourned. */
  keeper: (Keeper & { readonly table: RaceTable | SnakeTable }) | undefined;
  /** Those who have gone from its result to the lobby. */
  readonly doneWith = new WeakSet<Person>();

  constructor(
    readonly match: Match,
    /** By seat. A computer's has nobody, and neither has one whose person has left. */
    readonly holders: (Person | undefined)[],
    readonly save: () => void,
  ) {}

  seatOf(person: Person): number | undefined {
    const seat = this.holders.indexOf(person);
    return seat < 0 ? undefined : seat;
  }

  /** Whether a computer has taken over because they are away. */
  isCovered(person: Person): boolean {
    const seat = this.seatOf(person);
    return seat !== undefined && this.keeper?.absentees.isCovered(seat) === true;
  }

  /** The people's seats whose holder is not here. */
  get emptySeats(): number[] {
    return this.match.seats.flatMap(({ player }, seat) =>
      player === 'human' && !this.holders[seat]?.isHere ? [seat] : [],
    );
  }

  takeUp(room: Surroundings): void {
    const { match } = this;
    this.keeper =
      match.kind === 'race' ? new RaceKeeper(match, room) : new SnakeKeeper(match, room);
    this.save();
  }

  adjourn(): void {
    const { keeper } = this;
    this.keeper = undefined;
    keeper?.close();
  }
}
