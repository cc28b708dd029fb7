import { memoized } from '../../race/memoized';
import type { Messages } from '../../text/messages';
import type { Audience } from '../../view/audience';
import type { Theme } from '../look/theme';
import type { Looks } from '../shell/scene';

const audiences = memoized((theme: Theme) =>
  memoized((messages: Messages): Audience => ({
    messages,
    glyph: (glyph, fallback) => theme.glyph(glyph, fallback),
  })),
);

/** Whoever sits at a terminal that looks so. */
export function audienceOf({ theme, messages }: Looks): Audience {
  return audiences(theme)(messages);
}
