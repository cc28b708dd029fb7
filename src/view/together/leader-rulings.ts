import { BOT_LEVELS } from '../../bots/levels';
import { missedQuestions } from '../../match/revision';
import { NextBoard, type BoardOptions } from '../../room/plan';
import type { Arrangement } from '../../room/room';
import { changeHouseRule } from '../menus/house-rules';
import { isOffered } from '../menus/items';
import type { LeaderAction, Ruling } from './actions';
import { offerOf } from './boards';
import { classItems, timeLimitItem } from './class-items';
import { idOf, withId, type Member } from './guest';
import { guestWithId, seatsFor } from './guest-list';
import { hostOf } from './invitation';
import { rulesForm, tableRuleItems } from './rules';

/** For a member who is known to lead. */
export function ruleForLeader(member: Member, action: LeaderAction): Ruling {
  const { hall, room, person, messages } = member;
  const { together } = messages;
  const { refused } = together;
  const { unfinished, arranged } = room;
  const { id, original, options, ruled } = arranged.board;
  const arranging = (changes: Partial<Arrangement>) => () => room.arrange(person, changes);
  const withOptions = (changed: BoardOptions) => () =>
    room.arrange(person, { board: new NextBoard(id, original, changed) });
  if ('game' in action) {
    // The menu may still be open when its game ends, and then leads from the result to the lobby.
    const meant = action.type === 'adjourn' ? room.sitting : unfinished;
    if (!meant || idOf(meant) !== action.game) return refused.gameGone;
  }
  switch (action.type) {
    case 'start':
      if (unfinished) return refused.gameBegun;
      if (room.lineup.teams?.some(({ people }) => people.length === 0))
        return messages.lesson.emptyTeam;
      return 'game' in ruled
        ? () => room.start(person, messages)
        : ruled.wording(messages.problems);
    case 'revise': {
      const match = room.sitting?.match;
      if (unfinished || !match) return refused.gameGone;
      const hasMissed = match.kind === 'race' && missedQuestions(match).length > 0;
      return hasMissed ? () => room.revise(person) : messages.lesson.noneMissed;
    }
    case 'endGame':
      if (!unfinished?.keeper) return refused.gameGone;
      return () => {
        unfinished.keeper?.end(action.when);
        return { back: true };
      };
    case 'takeUp':
    case 'adjourn':
      return () => room[action.type](person);
    case 'putAside':
      return unfinished?.keeper ? refused.gameBegun : () => room.putAside(person);
    case 'pickBoard': {
      const definition = offerOf(member, action)?.open();
      if (!definition) return together.cannotPlay(action.board);
      return () => {
        if (definition !== original)
          room.arrange(person, { board: new NextBoard(action.board, definition) });
        return { back: true };
      };
    }
    case 'setHouseRule': {
      if (original.game !== 'race') return refused.notOffered;
      const before = options.houseRules ?? {};
      const houseRules = changeHouseRule(messages, original, before, action);
      return typeof houseRules === 'string' ? houseRules : withOptions({ houseRules });
    }
    case 'setSnakeOption':
      if (!isOffered(rulesForm(member).items, action)) return refused.notOffered;
      return withOptions({ snake: { ...options.snake, [action.option]: action.value } });
    case 'setTableRule':
      if (
        !isOffered(
          [...tableRuleItems(member), timeLimitItem(member), ...classItems(member)],
          action,
        )
      )
        return refused.notOffered;
      return arranging({ rules: { ...arranged.rules, [action.rule]: action.value } });
    case 'setComputers': {
      const [least, most] = room.lineup.range;
      const fits = Number.isInteger(action.value) && action.value >= least && action.value <= most;
      return fits ? arranging({ computers: action.value }) : refused.notOffered;
    }
    case 'setLevel':
      if (!BOT_LEVELS.includes(action.value)) return refused.notOffered;
      return arranging({ level: action.value });
    case 'setDoor':
      return arranging({ isOpen: action.isOpen });
    case 'showAddress': {
      const { invitations } = hall;
      const at = invitations.findIndex((each) => hostOf(each) === action.host);
      if (!person.isHost || at < 0) return refused.notOffered;
      return () => {
        hall.invitations = [...invitations.slice(at), ...invitations.slice(0, at)];
        room.arrange(person, {});
      };
    }
    case 'seatNext': {
      const guest = withId(room.people, action.guest);
      return guest ? () => room.putFirst(person, guest) : refused.guestGone;
    }
    case 'giveSeat': {
      const guest = withId(room.people, action.guest);
      if (!guest) return refused.guestGone;
      if (!seatsFor(room, guest).includes(action.seat)) return refused.seatTaken;
      return () => room.giveSeat(person, action.seat, guest);
    }
    case 'remove': {
      const guest = guestWithId(member, action.guest);
      if (!guest) return refused.guestGone;
      return () => {
        room.remove(person, guest);
        return arranged.isOpen ? { notice: together.mayComeAgain(guest.name) } : {};
      };
    }
  }
}
