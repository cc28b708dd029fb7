import { indexOfMax, range } from '../core/lists';
import { teamOf } from '../match/teams';
import type { Person } from './person';

/**
 * By seat, for a game of partners. People sit as they came. Then whoever has picked another team
 * takes a computer's seat in it, or else swaps with its last member who has not picked it.
 */
export function seatInTeams(people: readonly Person[], seats: number): (Person | undefined)[] {
  const holders = range(seats).map((seat) => people.at(seat));
  for (const person of people) {
    const from = holders.indexOf(person);
    if (teamOf(from, seats) === person.team) continue;
    const open = range(seats).filter(
      (seat) => teamOf(seat, seats) === person.team && holders[seat]?.team !== person.team,
    );
    const to = open.find((seat) => !holders[seat]) ?? open.at(-1);
    if (to !== undefined) [holders[from], holders[to]] = [holders[to], person];
  }
  return holders;
}

const plays = ({ watches, isScreen }: Person): boolean => !watches && !isScreen;

/** Those who share a seat. */
export function membersOf(people: readonly Person[], team: number): Person[] {
  return people.filter((person) => plays(person) && person.team === team);
}

/** Puts everybody who plays, and is in none of so many teams, into the smallest. */
export function fillTeams(people: readonly Person[], count: number): void {
  for (const person of people) {
    if (count === 0 || !plays(person) || (person.team ?? count) < count) continue;
    person.team = indexOfMax(range(count).map((team) => -membersOf(people, team).length));
  }
}
