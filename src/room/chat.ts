import type { Clock } from '../core/tick-loop';
import { cleanName } from '../match/seats';
import { narrowRuler } from '../text/common/ruler';
import { ROOM_LIMITS } from './limits';
import type { Person } from './person';

export const EMOTES = ['nice', 'haha', 'ouch', 'hurry', 'beware', 'thanks'] as const;
export type Emote = (typeof EMOTES)[number];
export type Happening = 'came' | 'left' | 'removed' | 'dropped' | 'back' | 'late' | 'next';

/** Emotes and happenings are worded by each screen, in its own language. */
export type Remark = { text: string } | { emote: Emote } | { happening: Happening };
export type ChatLine = Readonly<Remark & { id: number; by: Person; name: string }>;

const FRESH_MS = 5000;
/** Marks that take no room could make a line of any length. */
const MOST_UNITS = 4 * ROOM_LIMITS.chatColumns;

/** What has been said in a room, and what has happened there. */
export class Chat {
  lines: readonly ChatLine[] = [];
  /** The latest line, for a few seconds. */
  fresh: ChatLine | undefined;
  /** When each person's allowance is whole again. */
  private readonly restedAt = new WeakMap<Person, number>();
  private stopFading: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  /** Returns false if the speaker has to wait a little. */
  say(by: Person, remark: { text: string } | { emote: Emote }): boolean {
    const { chatBurst, chatGapMs, chatColumns } = ROOM_LIMITS;
    const now = this.clock.now();
    const restedAt = Math.max(now, this.restedAt.get(by) ?? now) + chatGapMs;
    if (restedAt - now > chatBurst * chatGapMs) return false;
    this.restedAt.set(by, restedAt);
    if ('emote' in remark) this.add(by, remark);
    else {
      const text = narrowRuler.truncate(cleanName(remark.text.slice(0, MOST_UNITS)), chatColumns);
      if (text) this.add(by, { text });
    }
    return true;
  }

  note(by: Person, happening: Happening): void {
    this.add(by, { happening });
  }

  close(): void {
    this.stopFading?.();
  }

  private add(by: Person, remark: Remark): void {
    this.fresh = { ...remark, id: (this.lines.at(-1)?.id ?? 0) + 1, by, name: by.name };
    this.lines = [...this.lines, this.fresh].slice(-ROOM_LIMITS.chatKept);
    this.stopFading?.();
    this.stopFading = this.clock.after(FRESH_MS, () => {
      this.fresh = undefined;
      this.onChange();
    });
    this.onChange();
  }
}
