import type { RaceMatch } from '../../match/race-match';
import type { KeyMoment, MomentKind } from '../../simulation/moments';
import type { Span } from '../../terminal/surface';
import { seatColor } from '../board/tokens';
import type { Line } from '../canvas/paragraphs';
import { keyNames, type Intent } from '../shell/intents';
import type { Looks } from '../shell/scene';

export const MOMENT_INTENTS = {
  capture: 'nextCapture',
  lead: 'nextLead',
  mistake: 'nextMistake',
} as const satisfies Record<MomentKind, Intent>;

const MARKS: Readonly<Record<MomentKind, string>> = { capture: '×', lead: '↑', mistake: '?' };
/** A track keeps this many columns before its row is given a word beside its key. */
const LEAST_TRACK = 20;

export interface Track {
  readonly kind: MomentKind;
  readonly moments: readonly KeyMoment[];
}

/** A row for each kind of moment, with a mark in its seat's colour wherever there was one. */
export function timeline(
  { messages, theme }: Looks,
  match: RaceMatch,
  tracks: readonly Track[],
  position: number,
  width: number,
): Line[] {
  const { ruler } = theme;
  const wordWidth = ruler.widest(tracks.map(({ kind }) => messages.replay.rows[kind])) + 1;
  const hasWords = width - 2 - wordWidth >= LEAST_TRACK;
  const columns = width - 2 - (hasWords ? wordWidth : 0);
  const columnOf = (at: number): number =>
    Math.round((at / Math.max(1, match.history.length)) * (columns - 1));
  const here = columnOf(position);
  return tracks.map(({ kind, moments }) => {
    const cells = Array.from({ length: columns }, (_, column): Span => ({
      text: ruler.narrowed(column === here ? '│' : '·'),
      style: theme.border,
    }));
    for (const { at, seat } of moments)
      cells[columnOf(at)] = {
        text: ruler.narrowed(MARKS[kind]),
        style: theme.ink(seatColor(match, seat)),
      };
    cells[here] = { ...cells[here], style: theme.selected };
    return [
      { text: `${keyNames([MOMENT_INTENTS[kind]], messages)[0]} `, style: theme.accent },
      {
        text: hasWords ? ruler.padEnd(messages.replay.rows[kind], wordWidth) : '',
        style: theme.dim,
      },
      ...cells,
    ];
  });
}
