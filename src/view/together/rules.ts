import { ROOM_PACES, TURN_SECONDS, type TableRules } from '../../room/table-rules';
import { houseRuleItems } from '../menus/house-rules';
import { setting, type Dialog } from '../menus/items';
import { duelOptionItems } from '../menus/snake-options';
import { goingBack, type GuestAction, type GuestItem } from './actions';
import { timeLimitItem } from './class-items';
import type { Member } from './guest';

/** What can be changed in the middle of a board game too. */
export function tableRuleItems({ room, messages }: Member): GuestItem[] {
  const { together, settings } = messages;
  const item = <K extends keyof typeof together.rules>(
    rule: K,
    values: readonly TableRules[K][],
    name: (value: TableRules[K]) => string,
  ): GuestItem => {
    const set = (value: TableRules[K]): GuestAction => ({ type: 'setTableRule', rule, value });
    const about = { id: rule, ...together.rules[rule] };
    return setting(about, values, room.arranged.rules[rule], name, set);
  };
  return [
    item('turnSeconds', TURN_SECONDS, together.timer),
    item('help', [false, true], together.allowed),
    item('pace', ROOM_PACES, (pace) => settings.paces[pace]),
  ];
}

/** All the rules of the next game. */
export function rulesForm(member: Member): Dialog<GuestAction> {
  const { room, messages } = member;
  const { original, options } = room.arranged.board;
  const items =
    original.game === 'snake'
      ? duelOptionItems(messages, original, options.snake)
      : [
          ...tableRuleItems(member),
          ...houseRuleItems(messages, original, options.houseRules ?? {}),
        ];
  // With questions, it is in the lobby itself.
  const limit = room.arranged.board.hasQuestions ? [] : [timeLimitItem(member)];
  return {
    title: messages.setup.houseRules,
    items: [...items, ...limit, goingBack(messages.hints.accept)],
  };
}
