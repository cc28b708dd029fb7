import { NextBoard, type BoardOptions } from '../../room/plan';
import { ROOM_PACES, TURN_SECONDS, type TableRules } from '../../room/table-rules';
import { houseRuleItems, offeredRules } from '../race/house-rule-items';
import type { Scene } from '../shell/scene';
import { duelOptionItems } from '../snake/setup';
import { FormScene } from '../widgets/form';
import { choiceItem, type MenuItem } from '../widgets/menu';
import { boardExhibits } from './board-choice';
import type { Company } from './stay';

/** What can be changed in the middle of a board game too. */
export function tableRuleItems({ shell, room, person }: Company): MenuItem[] {
  const { together, settings } = shell.messages;
  const { rules } = room.arranged;
  const item = <K extends keyof TableRules>(
    key: K,
    values: readonly TableRules[K][],
    name: (value: TableRules[K]) => string,
  ): MenuItem => {
    const set = (value: TableRules[K]): void =>
      room.arrange(person, { rules: { ...rules, [key]: value } });
    const { label, detail } = together.rules[key];
    return { ...choiceItem(label, values, rules[key], name, set), detail };
  };
  return [
    item('turnSeconds', TURN_SECONDS, together.timer),
    item('help', [false, true], together.allowed),
    item('pace', ROOM_PACES, (pace) => settings.paces[pace]),
  ];
}

function boardRuleItems(company: Company): MenuItem[] {
  const { shell, room, person } = company;
  const { id, original, options } = room.arranged.board;
  const { houseRules = {}, snake = {} } = options;
  const change = (changed: BoardOptions): void =>
    room.arrange(person, { board: new NextBoard(id, original, changed) });
  if (original.game === 'snake')
    return duelOptionItems(shell, original, snake, (more) =>
      change({ snake: { ...snake, ...more } }),
    );
  const { rules } = original.board;
  return [
    ...tableRuleItems(company),
    ...houseRuleItems(shell, rules, houseRules, (more) =>
      change({ houseRules: offeredRules(rules, { ...houseRules, ...more }) }),
    ),
  ];
}

export function rulesScene(company: Company): Scene {
  const { shell, room } = company;
  const exhibitOf = boardExhibits(shell);
  const done = (): MenuItem => ({ label: shell.messages.hints.accept, run: () => shell.pop() });
  return new FormScene(
    shell,
    () => shell.messages.setup.houseRules,
    () => [...boardRuleItems(company), done()],
    () => ({ ...exhibitOf(room.arranged.board.shown), about: [] }),
  );
}
