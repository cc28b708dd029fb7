import { range } from '../../core/lists';
import { ANSWER_SECONDS } from '../../match/limit';
import { fillRaceSeats, seatName } from '../../match/seats';
import { wishesOf } from '../../room/plan';
import { setting } from '../menus/items';
import { minutesItem } from '../menus/limits';
import type { GuestAction, GuestItem } from './actions';
import type { Member } from './guest';

const setter =
  (rule: 'minutes' | 'teams' | 'answerSeconds') =>
  (value: number): GuestAction => ({ type: 'setTableRule', rule, value });

export function timeLimitItem({ room, messages }: Member): GuestItem {
  return minutesItem(messages, room.arranged.rules.minutes, setter('minutes'));
}

export function countdownItem({ room, messages: { lesson } }: Member): GuestItem {
  const about = { id: 'answerSeconds', ...lesson.countdown };
  const { answerSeconds } = room.arranged.rules;
  return setting(about, ANSWER_SECONDS, answerSeconds, lesson.seconds, setter('answerSeconds'));
}

/** What a teacher sets in the lobby. A board without questions has none. */
export function classItems(member: Member): GuestItem[] {
  const { room, messages } = member;
  const { board, rules } = room.arranged;
  if (!board.hasQuestions) return [];
  const counts = [...new Set(range(9).map((wanted) => board.teamCount(wanted)))];
  const about = { id: 'teams', ...messages.lesson.teams };
  const teams = setting(
    about,
    counts,
    board.teamCount(rules.teams),
    messages.lesson.teamCount,
    setter('teams'),
  );
  return [...(counts.length > 1 ? [teams] : []), timeLimitItem(member), countdownItem(member)];
}

/** Of the game that is going on, or else of the next. None where people have a seat each. */
export function teamNames({ room, messages }: Pick<Member, 'room' | 'messages'>): string[] {
  const { unfinished, lineup, arranged } = room;
  const { shown } = arranged.board;
  const seats =
    unfinished?.match.seats ??
    (shown.game === 'race' ? fillRaceSeats(shown, wishesOf(lineup, arranged.level), messages) : []);
  return seats.filter(({ isTeam }) => isTeam).map((seat) => seatName(seat, messages));
}
