import { LIMIT_MINUTES } from '../../match/limit';
import type { Messages } from '../../text/messages';
import { setting, type Item } from './items';

/** For set-up and the lobby alike. */
export function minutesItem<Action>(
  { limit }: Messages,
  minutes: number,
  set: (minutes: number) => Action,
): Item<Action> {
  const about = { id: 'minutes', label: limit.label, detail: limit.detail };
  return setting(about, LIMIT_MINUTES, minutes, limit.minutes, set);
}
