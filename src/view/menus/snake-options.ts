import type { SnakeDefinition } from '../../boards/format/definition';
import { NAMED_SPEEDS, speedRank } from '../../boards/snake/speeds';
import { USUAL_DUEL, type SnakeOptions } from '../../match/start-match';
import type { Messages } from '../../text/messages';
import { setting, type Item } from './items';

const DUEL_FOODS = [3, 5, 8, 12, 20];
const DUEL_ROUNDS = [1, 2, 3, 5];

export interface SetSnakeOption {
  readonly type: 'setSnakeOption';
  readonly option: 'roundsToWin' | 'foodsToWin' | 'stepMs' | 'wrap';
  readonly value: number | boolean;
}

const setTo =
  (option: SetSnakeOption['option']) =>
  (value: SetSnakeOption['value']): SetSnakeOption => ({ type: 'setSnakeOption', option, value });

/** A list of usual values that also holds the level's own. */
export function including(values: readonly number[], own: number): number[] {
  const descending = values[0] > values[1];
  return [...new Set([...values, own])].sort((a, b) => (descending ? b - a : a - b));
}

export function speedName(stepMs: number, messages: Messages): string {
  return messages.snake.speeds[speedRank(stepMs)];
}

export function speedItem(messages: Messages, own: number, now: number): Item<SetSnakeOption> {
  const { snake: words } = messages;
  const about = { id: 'stepMs', label: words.speed, detail: words.speedDetail };
  const name = (stepMs: number): string => words.speedAt(speedName(stepMs, messages), stepMs);
  return setting(about, including(NAMED_SPEEDS, own), now, name, setTo('stepMs'));
}

export function edgesItem({ snake: words }: Messages, now: boolean): Item<SetSnakeOption> {
  const about = { id: 'wrap', label: words.edges, detail: words.edgesDetail };
  const name = (wrap: boolean): string => (wrap ? words.wrapping : words.solid);
  return setting(about, [false, true], now, name, setTo('wrap'));
}

export function duelItems({ snake: words }: Messages, now: SnakeOptions): Item<SetSnakeOption>[] {
  const { foodsToWin = USUAL_DUEL.foodsToWin, roundsToWin = USUAL_DUEL.roundsToWin } = now;
  const detail = words.duelRules(foodsToWin, roundsToWin);
  const item = (id: keyof typeof USUAL_DUEL, usual: number[], value: number) => {
    const about = { id, label: words.duelLabels[id], detail };
    return setting(about, including(usual, value), value, String, setTo(id));
  };
  return [
    item('roundsToWin', DUEL_ROUNDS, roundsToWin),
    item('foodsToWin', DUEL_FOODS, foodsToWin),
  ];
}

/** What two people have to agree on. */
export function duelOptionItems(
  messages: Messages,
  { rules }: SnakeDefinition,
  options: SnakeOptions = {},
): Item<SetSnakeOption>[] {
  const now = { ...rules, ...options };
  return [
    ...duelItems(messages, now),
    speedItem(messages, rules.stepMs, now.stepMs),
    edgesItem(messages, now.wrap),
  ];
}
