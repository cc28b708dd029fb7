import type { Contents } from '../boards/making/contents';
import { makeToOrder } from '../boards/making/order';
import { freshSeed } from '../core/random';
import { describeMade, describeUnmet } from '../text/describe-order';
import type { Messages } from '../text/messages';
import { CommandError, EXIT } from './context';

export interface OrderOptions {
  readonly minutes?: number;
  readonly players?: number;
  readonly seed?: string;
}

/** Whether the options order a map. Those that only describe one are refused by themselves. */
export function isOrder<T extends OrderOptions>(
  options: T,
  { orders }: Messages,
): options is T & { minutes: number } {
  if (options.minutes !== undefined) return true;
  if (options.players === undefined && options.seed === undefined) return false;
  throw new CommandError(orders.needsMinutes, EXIT.usage);
}

/** The ordered board's file, and what to say about it. */
export function orderedBoard(
  { minutes, players = 2, seed }: OrderOptions & { minutes: number },
  contents: Contents | undefined,
  messages: Messages,
): { text: string; said: string[] } {
  const order = { minutes, players, seed: seed ?? freshSeed(), contents };
  const made = makeToOrder(order);
  if (!('text' in made)) throw new CommandError(describeUnmet(order, made, messages));
  const again = seed === undefined ? [messages.orders.seed(order.seed)] : [];
  return { text: made.text, said: [...describeMade(made, messages), ...again] };
}
