import type { PlayerKind } from '../../bots/levels';
import { SEAT_LETTERS, SNAKE_COLORS } from '../../match/seats';
import { teamOf } from '../../match/teams';
import { startsFor } from '../../race/game';
import type { Person } from '../../room/person';
import { wishesOf } from '../../room/plan';
import type { Room } from '../../room/room';
import { boardOf } from './boards';
import { teamNames } from './class-items';
import { ownName, type Member } from './guest';

export interface SeatMark {
  readonly color: string;
  /** A race's piece, and the letter for where that cannot be drawn. */
  readonly piece?: { readonly glyph: string; readonly letter: string };
}

export interface PersonView {
  readonly name: string;
  /** None for a watcher. */
  readonly seat?: SeatMark;
  /** A `vacant` seat is a computer's, or its person has left. */
  readonly presence: 'here' | 'away' | 'vacant';
  readonly remark?: string;
  /** Whether it is a seat that a team shares, whose people the remark names. */
  readonly isShared?: true;
  /** In words, in a game of partners. */
  readonly team?: string;
}

export interface PeopleView {
  readonly title: string;
  /** Says so if the door is closed. */
  readonly note?: string;
  /** The seats in their order, and then those who watch. */
  readonly rows: readonly PersonView[];
}

interface Place {
  /** Its holder, or its team. */
  readonly people: readonly Person[];
  readonly player: PlayerKind;
  /** What the game calls it, once there is one. */
  readonly name: string | undefined;
  readonly mark: SeatMark;
}

/** The seats of a room's unfinished game, or else of its next. */
function placesOf(room: Room): Place[] {
  const { unfinished, arranged } = room;
  const definition = boardOf(room);
  const { lineup } = room;
  const planned = (seat: number) =>
    lineup.teams?.[seat].people ?? [lineup.holders.at(seat) ?? []].flat();
  const seats = unfinished?.match.seats ?? wishesOf(lineup, arranged.level);
  const markOf = (seat: number): SeatMark => {
    if (definition.game === 'snake') return { color: SNAKE_COLORS[seat] };
    const start = startsFor(definition.board, seats.length)[seat];
    const { color, glyph } = definition.seats[start];
    return { color, piece: { glyph, letter: SEAT_LETTERS[start] } };
  };
  return seats.map(({ name, player = 'human' }, seat) => ({
    people: unfinished?.peopleAt(seat) ?? planned(seat),
    player,
    name,
    mark: markOf(seat),
  }));
}

/** The colour of each person who has a seat. */
export function colorsOf(room: Room): Map<Person | undefined, string> {
  return new Map(
    placesOf(room).flatMap(({ people, mark }) => people.map((person) => [person, mark.color])),
  );
}

export function peopleView({ room, person: viewer, messages }: Member): PeopleView {
  const { together, setup, effects } = messages;
  const places = placesOf(room);
  const rowOf = (person: Person, seat?: SeatMark): PersonView => {
    const { name, isHere } = person;
    if (!isHere) return { name, seat, presence: 'away', remark: together.away };
    const roles = [
      person === viewer && together.you,
      person === room.leader && ownName(person) !== undefined && together.host,
      !seat && together.watching,
    ];
    return { name, seat, presence: 'here', remark: roles.filter(Boolean).join(effects.comma) };
  };
  const teams = teamNames({ room, messages });
  const teamRow = ({ people, mark: seat }: Place, name: string): PersonView => {
    const others = people
      .filter((person) => person !== viewer && person.isHere)
      .map((person) => person.name);
    const names = people.includes(viewer) ? [together.you, ...others] : others;
    return {
      name,
      seat,
      presence: names.length > 0 ? 'here' : 'vacant',
      remark: messages.lesson.members(names),
      isShared: true,
    };
  };
  const players = places.map((place, at): PersonView => {
    const { people, player, name = '', mark: seat } = place;
    if (teams.length > 0) return teamRow(place, teams[at]);
    if (people.length > 0) return rowOf(people[0], seat);
    return player === 'human'
      ? { name, seat, presence: 'vacant', remark: together.gone }
      : { name: setup.kinds[player], seat, presence: 'vacant' };
  });
  const board = boardOf(room);
  const hasTeams = board.game === 'race' && board.board.rules.partners;
  const withTeam = (row: PersonView, seat: number): PersonView =>
    hasTeams ? { ...row, team: setup.team(teamOf(seat, places.length) + 1) } : row;
  const people = room.people.filter(({ isScreen }) => !isScreen);
  const watchers = people.filter(
    (person) => !places.some((place) => place.people.includes(person)),
  );
  return {
    title: together.whoIsHere(people.filter(({ isHere }) => isHere).length),
    note: room.arranged.isOpen ? undefined : together.doorIsClosed,
    rows: [...players.map(withTeam), ...watchers.map((person) => rowOf(person))],
  };
}
