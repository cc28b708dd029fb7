import {
  AFTER_WINNER_RULES,
  FINISH_RULES,
  LAND_ON_STACK_RULES,
  PASS_STACK_RULES,
  THIRD_SIX_RULES,
  type HouseRules,
  type RaceRules,
} from '../../race/board';
import type { Shell } from '../shell/scene';
import { PromptScene } from '../widgets/dialogs';
import { choiceItem, type MenuItem } from '../widgets/menu';

const NAMED_RULES = {
  thirdSix: THIRD_SIX_RULES,
  landOnStack: LAND_ON_STACK_RULES,
  passStack: PASS_STACK_RULES,
  finish: FINISH_RULES,
  afterWinner: AFTER_WINNER_RULES,
} as const;
type NamedRule = keyof typeof NAMED_RULES;

const USUAL_LAUNCHES = ['2 4 6', '5 6', '6'];

/** House rules are offered on boards with several pieces, as far as they mean something there. */
function isOffered(key: keyof HouseRules, rules: RaceRules): boolean {
  if (rules.pieces === 1) return false;
  if (key === 'launchOn') return rules.launchOn.length > 0;
  if (key === 'thirdSix') return rules.rollAgainOn.length > 0;
  return rules.capture || (key !== 'landOnStack' && key !== 'passStack');
}

/** Of some wishes, those that the board offers and that differ from its own rules. */
export function offeredRules(rules: RaceRules, wishes: Partial<HouseRules>): Partial<HouseRules> {
  const keys = Object.keys(wishes) as (keyof HouseRules)[];
  const kept = keys.filter(
    (key) => wishes[key] && isOffered(key, rules) && String(wishes[key]) !== String(rules[key]),
  );
  return Object.fromEntries(kept.map((key) => [key, wishes[key]]));
}

export function houseRuleItems(
  shell: Shell,
  own: RaceRules,
  changed: Partial<HouseRules>,
  change: (rules: Partial<HouseRules>) => void,
): MenuItem[] {
  const { houseRules } = shell.messages;
  const rules = { ...own, ...changed };
  const named = (Object.keys(NAMED_RULES) as NamedRule[]).filter((key) => isOffered(key, own));
  return [
    ...(isOffered('launchOn', own) ? [launchItem(shell, own, rules.launchOn, change)] : []),
    ...named.map((key) => {
      const values: Readonly<Record<string, { name: string; rule: string }>> =
        houseRules[key].values;
      const item = choiceItem<string>(
        houseRules[key].label,
        NAMED_RULES[key],
        rules[key],
        (value) => values[value].name,
        (value) => change({ [key]: value }),
      );
      return { ...item, detail: values[rules[key]].rule };
    }),
  ];
}

function launchItem(
  shell: Shell,
  own: RaceRules,
  current: readonly number[],
  change: (rules: Partial<HouseRules>) => void,
): MenuItem {
  const { launchOn } = shell.messages.houseRules;
  const [lowest, highest] = [own.dice, own.dice * own.dieSides];
  const read = (text: string): number[] => [
    ...new Set(
      text
        .normalize('NFKC')
        .split(/[\s,、]+/)
        .filter(Boolean)
        .map(Number),
    ),
  ];
  const isPossible = (text: string): boolean =>
    read(text).length > 0 &&
    read(text).every((roll) => Number.isInteger(roll) && roll >= lowest && roll <= highest);
  const set = (text: string): void => change({ launchOn: read(text).sort((a, b) => a - b) });
  const shown = current.join(' ');
  const presets = [
    ...new Set([own.launchOn.join(' '), ...USUAL_LAUNCHES.filter(isPossible), shown]),
  ];
  const type = (): void =>
    shell.push(
      new PromptScene(shell, {
        title: launchOn.label,
        text: launchOn.prompt(lowest, highest),
        initial: shown,
        problem: (text) => (isPossible(text) ? undefined : launchOn.prompt(lowest, highest)),
        accept: set,
      }),
    );
  return {
    ...choiceItem(launchOn.label, presets, shown, String, set),
    detail: launchOn.detail,
    run: type,
  };
}
