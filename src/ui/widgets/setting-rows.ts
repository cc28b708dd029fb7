import type { RaceDefinition } from '../../boards/format/definition';
import type { HouseRules } from '../../race/board';
import { changeHouseRule, houseRuleItems, type SetHouseRule } from '../../view/menus/house-rules';
import { minutesItem } from '../../view/menus/limits';
import { preferenceItem, type Preference } from '../../view/menus/preferences';
import type { Shell } from '../shell/scene';
import type { MenuItem } from './menu';
import { rowOf, type Actor } from './rows';

export function preferenceRow(shell: Shell, preference: Preference): MenuItem {
  return rowOf(shell, preferenceItem(shell, preference), {
    act: ({ key, value }) => shell.preferences.set(key, value),
  });
}

export function minutesRow(
  shell: Shell,
  minutes: number,
  set: (minutes: number) => void,
): MenuItem {
  return rowOf(
    shell,
    minutesItem(shell.messages, minutes, (value) => ({ value })),
    { act: ({ value }) => set(value) },
  );
}

/** For a game on this machine. `set` is given all the changed rules. */
export function houseRuleRows(
  shell: Shell,
  definition: RaceDefinition,
  changed: Partial<HouseRules>,
  set: (changed: Partial<HouseRules>) => void,
): MenuItem[] {
  const { messages } = shell;
  const actor: Actor<SetHouseRule> = {
    act(action) {
      const after = changeHouseRule(messages, definition, changed, action);
      if (typeof after === 'string') shell.notify(after);
      else set(after);
    },
    refusal(action) {
      const after = changeHouseRule(messages, definition, changed, action);
      return typeof after === 'string' ? after : undefined;
    },
  };
  return houseRuleItems(messages, definition, changed).map((item) => rowOf(shell, item, actor));
}
