import type { Messages } from '../text/messages';

/** Whom a view is worded for. Views are kept by it, so one person should keep one. */
export interface Audience {
  readonly messages: Messages;
  /** A board's glyph as their screen can show it, or else the fallback. */
  glyph(glyph: string, fallback: string): string;
}
