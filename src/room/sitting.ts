import type { RaceTable } from '../match/race-table';
import type { SnakeTable } from '../match/snake-table';
import type { Match } from '../match/start-match';
import { PRESENCES, type Presence } from './attendance';
import type { Keeper, Surroundings } from './keeper';
import type { Person } from './person';
import { RaceKeeper } from './race-keeper';
import { membersOf } from './seating';
import { SnakeKeeper } from './snake-keeper';

/** A room's game, and who has which seat in it. It may be adjourned and taken up again. */
export class Sitting {
  /** While it is not adjourned. */
  keeper: (Keeper & { readonly table: RaceTable | SnakeTable }) | undefined;
  /** Those who have gone from its result to the lobby. */
  readonly doneWith = new WeakSet<Person>();

  constructor(
    readonly match: Match,
    /** By seat. A computer's has nobody, nor has a team's, or one whose person has left. */
    readonly holders: (Person | undefined)[],
    readonly save: () => void,
    /** Everybody in the room. */
    private readonly people: () => readonly Person[],
  ) {}

  /** How many seats are shared by teams: all of them, or none. */
  get teams(): number {
    return this.match.seats.filter(({ isTeam }) => isTeam).length;
  }

  /** Whoever has a seat: its holder, or its team. */
  peopleAt(seat: number): Person[] {
    if (this.teams > 0) return membersOf(this.people(), seat);
    return [this.holders.at(seat) ?? []].flat();
  }

  seatOf(person: Person): number | undefined {
    const seat = this.teams > 0 ? (person.team ?? -1) : this.holders.indexOf(person);
    const isTheirs = this.teams === 0 || (seat < this.teams && !person.watches && !person.isScreen);
    return seat >= 0 && isTheirs ? seat : undefined;
  }

  /** A team is as present as the most present of its people. */
  presenceAt(seat: number, of: (person: Person) => Presence): Presence | 'left' {
    const all = this.peopleAt(seat).map(of);
    return PRESENCES.find((presence) => all.includes(presence)) ?? 'left';
  }

  /** Whether none of those for whom the game is played is here. */
  get isDeserted(): boolean {
    const seated = this.match.seats.flatMap((_, seat) => this.peopleAt(seat));
    return !(seated.length > 0 ? seated : this.people()).some(({ isHere }) => isHere);
  }

  /** Whether a computer has taken over because they are away. */
  isCovered(person: Person): boolean {
    const seat = this.seatOf(person);
    return seat !== undefined && this.keeper?.absentees.isCovered(seat) === true;
  }

  /** The people's seats whose holder is not here. */
  get emptySeats(): number[] {
    return this.match.seats.flatMap(({ player, isTeam }, seat) =>
      player === 'human' && !isTeam && !this.holders[seat]?.isHere ? [seat] : [],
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
