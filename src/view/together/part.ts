import { colorWord } from '../../boards/format/colors';
import { RaceTable } from '../../match/race-table';
import { seatName } from '../../match/seats';
import type { Viewer } from '../../match/table';
import type { GuestAction } from './actions';
import { teamNames } from './class-items';
import { idOf, leads, ownName, type Member } from './guest';
import { colorsOf } from './people';

/** Somebody's own part in a game that is going on. */
export interface PartView {
  /** Such as "You are red". */
  readonly words: string;
  /** None for a watcher. */
  readonly color?: string;
  /** Says so on their turn. */
  readonly call?: string;
  /** It `matters` if it is their own, or runs for somebody who is away. */
  readonly timer?: { readonly words: string; readonly matters: boolean };
}

/** Somebody holds the game up. */
export interface DelayView {
  /** Say who, if they are away. */
  readonly words?: string;
  /** With a computer, for whoever may. */
  readonly goOn?: { readonly label: string; readonly action: GuestAction };
}

/** Whom somebody acts for at their room's table, and what they may do there. */
export function viewerIn(
  member: Pick<Member, 'room' | 'person'>,
  seat: number | undefined,
): Omit<Viewer, 'notice' | 'holds' | 'pauses'> {
  return {
    seats: seat === undefined ? [] : [seat],
    isHost: false,
    voter: () => member.room.voterOf(member.person),
    may: (right) => (right === 'lead' ? leads(member) : member.room.arranged.rules.help),
  };
}

/** Says who has paused a duel, to everybody else. */
export function pauseWords(member: Member): string | undefined {
  return member.room.sitting?.keeper?.isPaused ? waitingWords(member) : undefined;
}

export function isOnTurn({ room: { sitting }, person }: Member): boolean {
  const seat = sitting?.seatOf(person);
  return seat !== undefined && sitting?.keeper?.awaited === seat;
}

export function partView(member: Member): PartView | undefined {
  const { room, person, messages } = member;
  const { together } = messages;
  if (!room.unfinished?.keeper) return undefined;
  const { holdUp, secondsLeft } = room.unfinished.keeper;
  const color = colorsOf(room).get(person);
  const matters = isOnTurn(member) || holdUp?.isAway === true;
  const team = color && teamNames(member).at(person.team ?? Infinity);
  const own = color && together.youAre(messages.colors[colorWord(color)]);
  return {
    words: team ? messages.lesson.yourTeam(team) : (own ?? together.youWatch),
    color,
    call: isOnTurn(member) ? messages.race.yourTurn : undefined,
    timer: secondsLeft ? { words: together.secondsLeft(secondsLeft), matters } : undefined,
  };
}

/** Who starts the next game or goes on with this one, unless they do so themselves. */
export function waitingWords(member: Member): string | undefined {
  const { room, messages } = member;
  const { waitingFor, pausedBy } = messages.together;
  if (leads(member)) return undefined;
  return (room.unfinished ? pausedBy : waitingFor)(ownName(room.leader));
}

export function mayGoOnWithout(member: Member, seat: number): boolean {
  const { sitting } = member.room;
  const holdUp = sitting?.keeper?.holdUp;
  const own = sitting?.seatOf(member.person);
  if (holdUp?.seat !== seat || !holdUp.canEnd || own === seat) return false;
  return leads(member) || (holdUp.isLong && own !== undefined);
}

/** `shorten` is for a screen that has little room for the name. */
export function delayView(member: Member, shorten = (name: string) => name): DelayView | undefined {
  const { room, messages } = member;
  const { sitting } = room;
  if (!sitting?.keeper?.holdUp) return undefined;
  const { seat, isAway } = sitting.keeper.holdUp;
  const name = shorten(seatName(sitting.match.seats[seat], messages));
  const action: GuestAction = { type: 'goOnWithout', game: idOf(sitting), seat };
  const { table } = sitting.keeper;
  const isVote = table instanceof RaceTable && table.isVoting;
  const goOn = {
    label: isVote ? messages.lesson.closeVote : messages.waiting.goOnWithout(name),
    action,
  };
  return {
    words: isAway ? messages.waiting.for(name) : undefined,
    goOn: mayGoOnWithout(member, seat) ? goOn : undefined,
  };
}
