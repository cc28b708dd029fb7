import type { RaceTable } from '../../match/race-table';
import type { SnakeTable } from '../../match/snake-table';
import type { Viewer } from '../../match/table';
import type { Span } from '../../terminal/surface';
import { timeView } from '../../view/time-view';
import { bind, minor, type Binding } from '../shell/intents';
import type { Looks, Shell } from '../shell/scene';
import { ask } from '../widgets/dialogs';
import type { MenuItem } from '../widgets/menu';

type AnyTable = RaceTable | SnakeTable;

/** The game's clock, for the hint line. */
export function clockSpans({ messages, theme }: Looks, table: AnyTable): Span[] {
  const clock = timeView(table, messages)?.clock;
  return clock
    ? [{ text: `${clock.words}  `, style: clock.isUrgent ? theme.error : theme.strong }]
    : [];
}

/** For whoever may end the game. `more` gives further ways to do so, and a sentence on them. */
export function endBinding(
  shell: Shell,
  table: AnyTable,
  viewer: Viewer,
  more: () => { text?: string; items: MenuItem[] } = () => ({ items: [] }),
): Binding[] {
  const { limit, race, rules } = shell.messages;
  const { match } = table;
  const open = (): void => {
    const { text, items } = more();
    const hasRivals = match.seats.length > 1;
    const ending = (when: 'withRound' | 'now'): MenuItem => ({
      label: limit[when],
      run: () => table.end(viewer, when),
    });
    const words = [hasRivals && limit.endText, text].filter(Boolean).join(rules.gap);
    // J is the key that is pressed all the time, so it keeps the game.
    ask(shell, limit.endTitle, words || undefined, [
      { label: race.playOn },
      ...(hasRivals ? [ending('withRound')] : []),
      ending('now'),
      ...items,
    ]);
  };
  return match.over || !table.allows(viewer, 'lead') ? [] : [minor(bind('end', limit.end, open))];
}
