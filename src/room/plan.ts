import type { Definition } from '../boards/format/definition';
import type { Problem } from '../boards/format/problem';
import type { BotLevel } from '../bots/levels';
import { clamp, range } from '../core/lists';
import { playerCounts, type SeatWish } from '../match/seats';
import { withHouseRules, withSnakeOptions, type SnakeOptions } from '../match/start-match';
import type { HouseRules } from '../race/board';
import type { Person } from './person';
import { membersOf, seatInTeams } from './seating';

/** A board that a room may pick. It tells nothing of where it is kept. */
export interface BoardOffer {
  readonly id: string;
  readonly name: Definition['name'];
  readonly builtIn: boolean;
  /** Loads it. Nothing, if it cannot be played in company. */
  open(): Definition | undefined;
}

export interface BoardOptions {
  readonly houseRules?: Partial<HouseRules>;
  readonly snake?: SnakeOptions;
}

/** Who would play if the game began now. */
export interface Lineup {
  readonly people: readonly Person[];
  readonly computers: number;
  /** By seat. A computer's has nobody. */
  readonly holders: readonly (Person | undefined)[];
  /** Where seats are shared: each team's people, and its name if it has one. */
  readonly teams?: readonly { readonly name?: string; readonly people: readonly Person[] }[];
  /** How many computers there could be instead. */
  readonly range: readonly [least: number, most: number];
}

/** The board of a room's next game, with its options. */
export class NextBoard {
  /** With the options in it, or the problem that they give it. */
  readonly ruled: Definition | Problem;

  constructor(
    readonly id: string,
    readonly original: Definition,
    readonly options: BoardOptions = {},
  ) {
    const { houseRules = {}, snake = {} } = options;
    if (Object.keys({ ...houseRules, ...snake }).length === 0) this.ruled = original;
    else if (original.game === 'race') this.ruled = withHouseRules(original, houseRules);
    else this.ruled = withSnakeOptions(original, snake);
  }

  get shown(): Definition {
    return 'game' in this.ruled ? this.ruled : this.original;
  }

  get hasTeams(): boolean {
    return this.shown.game === 'race' && this.shown.board.rules.partners;
  }

  get hasQuestions(): boolean {
    return this.shown.game === 'race' && this.shown.hasQuestions;
  }

  /** Among how many seats people would share it. 0 for a seat each. */
  teamCount(wanted: number): number {
    const { min, max } = playerCounts(this.shown);
    const canShare = this.hasQuestions && !this.hasTeams && max > 1;
    return canShare && wanted > 0 ? clamp(wanted, Math.max(2, min), max) : 0;
  }

  /** Computers make up a pair, or what the board asks for, however few are wanted. */
  lineUp(company: readonly Person[], wanted: number): Lineup {
    const { min, max } = playerCounts(this.shown);
    const people = company.filter(({ watches }) => !watches).slice(0, max);
    const least = Math.max(0, clamp(2, min, max) - people.length);
    const most = max - people.length;
    const computers = clamp(wanted, least, most);
    const holders = this.hasTeams
      ? seatInTeams(people, max)
      : range(people.length + computers).map((seat) => people.at(seat));
    return { people, computers, holders, range: [least, most] };
  }
}

/** Everybody plays, and no computer. */
export function lineUpTeams(
  company: readonly Person[],
  count: number,
  names: readonly (string | undefined)[],
): Lineup {
  const teams = range(count).map((team) => ({
    name: names.at(team),
    people: membersOf(company, team),
  }));
  const people = teams.flatMap((team) => team.people);
  return { people, teams, computers: 0, holders: teams.map(() => undefined), range: [0, 0] };
}

export function wishesOf({ holders, teams }: Lineup, level: BotLevel): SeatWish[] {
  if (teams) return teams.map(({ name }) => ({ name, player: 'human', isTeam: true }));
  return holders.map((person) =>
    person ? { name: person.name, player: 'human' } : { player: level },
  );
}
