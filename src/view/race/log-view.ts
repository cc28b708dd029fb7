import type { Played } from '../../match/referee';
import type { Messages } from '../../text/messages';
import { narrate, type Cast, type TurnStory, type Weight } from '../../text/narrate';
import { turnText, weightOf } from '../../text/turn-lines';
import { recentTurns, type Seen } from './recent-turns';

export interface LogEntry {
  readonly weight: Weight;
  /** All that happened, in a sentence. */
  readonly text: string;
  /** Its parts, for where room is short. */
  readonly story: TurnStory;
}

export interface LogView {
  /** The latest first. */
  readonly entries: readonly LogEntry[];
  /** Says that the latest move had more effects than the rules follow. */
  readonly cutOff?: string;
}

/** Only so many turns are worded, so that the cost does not grow with the game. */
export function logView(seen: Seen, turns: number, cast: Cast, messages: Messages): LogView {
  const stories: TurnStory[] = [];
  for (const { seat, events, hadStandIn } of recentTurns(seen)) {
    if (stories.length >= turns) break;
    stories.push(...narrate(events, seat, cast, messages, hadStandIn).reverse());
  }
  const last = seen.history[seen.count - 1] as Played | undefined;
  const isCutOff = last?.cutOff && (seen.told ?? Infinity) >= last.events.length;
  return {
    entries: stories.map((story) => ({
      weight: weightOf(story.legs),
      text: turnText(story, messages),
      story,
    })),
    cutOff: isCutOff ? messages.storage.cutOff : undefined,
  };
}
