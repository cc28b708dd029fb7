import { range } from '../../core/lists';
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

const BONUSES = ['rollAgainOnCapture', 'rollAgainOnHome'] as const;

type Change = (rules: Partial<HouseRules>) => void;

/** Whether a house rule makes a difference beside the other rules. */
function matters(key: keyof HouseRules, rules: RaceRules): boolean {
  switch (key) {
    case 'launchOn':
      return rules.launchOn.length > 0;
    case 'thirdSix':
      return rules.rollAgainOn.length > 0;
    case 'landOnStack':
    case 'passStack':
      return rules.capture && rules.pieces > 1;
    case 'rollAgainOnCapture':
      return rules.capture;
    case 'homeToWin':
      return rules.pieces > 1;
    case 'rollAgainOnHome':
      return rules.homeToWin > 1;
    case 'pieces':
    case 'finish':
    case 'afterWinner':
      return true;
  }
}

/** House rules are offered on boards with several pieces, as far as they can matter there. */
function isOffered(key: keyof HouseRules, own: RaceRules): boolean {
  return own.pieces > 1 && matters(key, { ...own, homeToWin: own.pieces });
}

/**
 * Of some wishes, those that the board offers and that differ from its own rules. There are never
 * more pieces than the board has, nor more to bring home than there are.
 */
export function offeredRules(rules: RaceRules, wishes: Partial<HouseRules>): Partial<HouseRules> {
  const pieces = Math.min(wishes.pieces ?? rules.pieces, rules.pieces);
  const homeToWin = Math.min(wishes.homeToWin ?? rules.homeToWin, pieces);
  const wanted = { ...wishes, pieces, homeToWin };
  const kept = (Object.keys(wanted) as (keyof HouseRules)[]).filter(
    (key) =>
      wanted[key] !== undefined &&
      isOffered(key, rules) &&
      String(wanted[key]) !== String(rules[key]),
  );
  return Object.fromEntries(kept.map((key) => [key, wanted[key]]));
}

export function houseRuleItems(
  shell: Shell,
  own: RaceRules,
  changed: Partial<HouseRules>,
  change: Change,
): MenuItem[] {
  const { houseRules } = shell.messages;
  const rules = { ...own, ...changed };
  const isShown = (key: keyof HouseRules): boolean => isOffered(key, own) && matters(key, rules);
  const named = (Object.keys(NAMED_RULES) as NamedRule[]).filter(isShown);
  return [
    ...(isShown('pieces') ? [piecesItem(shell, own, rules, change)] : []),
    ...(isShown('homeToWin') ? [homeToWinItem(shell, rules, change)] : []),
    ...(isShown('launchOn') ? [launchItem(shell, own, rules.launchOn, change)] : []),
    ...BONUSES.filter(isShown).map((key) => {
      const { label, rule, without } = houseRules[key];
      const name = (earns: boolean): string => houseRules.bonus[earns ? 'roll' : 'none'];
      const item = choiceItem(label, [false, true], rules[key], name, (earns) =>
        change({ [key]: earns }),
      );
      return { ...item, detail: rules[key] ? rule : without };
    }),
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

const upTo = (most: number): number[] => range(most + 1).slice(1);

function piecesItem(shell: Shell, own: RaceRules, rules: RaceRules, change: Change): MenuItem {
  const { label, detail } = shell.messages.houseRules.pieces;
  // "All of them" stays all of them, however many there are.
  const set = (pieces: number): void =>
    change(rules.homeToWin === rules.pieces ? { pieces, homeToWin: pieces } : { pieces });
  return { ...choiceItem(label, upTo(own.pieces), rules.pieces, String, set), detail };
}

function homeToWinItem(shell: Shell, { pieces, homeToWin }: RaceRules, change: Change): MenuItem {
  const { label, value, detail } = shell.messages.houseRules.homeToWin;
  const name = (count: number): string => value(count, pieces);
  const set = (count: number): void => change({ homeToWin: count });
  return { ...choiceItem(label, upTo(pieces), homeToWin, name, set), detail };
}

function launchItem(
  shell: Shell,
  own: RaceRules,
  current: readonly number[],
  change: Change,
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
