import type { MomentKind } from '../../simulation/moments';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import type { Seating } from '../../view/board/seating';
import type { MomentsView, MomentView } from '../../view/race/moments-view';
import { layOut, paintLines, type Line, type Paragraph } from '../canvas/paragraphs';
import { keyNames, type Intent } from '../shell/intents';
import type { Looks } from '../shell/scene';
import type { Aside } from './race-panes';

export const MOMENT_INTENTS = {
  capture: 'nextCapture',
  lead: 'nextLead',
  mistake: 'nextMistake',
  card: 'nextCard',
} as const satisfies Record<MomentKind, Intent>;

const MARKS: Readonly<Record<MomentKind, string>> = {
  capture: '×',
  lead: '↑',
  mistake: '?',
  card: '?',
};
/** A track keeps this many columns before its row is given a word beside its key. */
const LEAST_TRACK = 20;

/** A replay's key moments, and the words of the one that it rests on. */
export function momentsPane(
  looks: Looks,
  seating: Seating,
  view: MomentsView,
  width: number,
): Aside {
  const { theme, messages } = looks;
  const { replay, hints } = messages;
  const { tracks, moment, roll } = view;
  const rows = timeline(looks, seating, view, width);
  const wordings = (moment ? momentWords(looks, moment) : [[]]).map((paragraphs) =>
    layOut(paragraphs, width, theme.ruler),
  );
  const [words] = wordings;
  const border = moment
    ? {
        title: moment.title,
        note: `${roll}  ${keyNames(['previous'], messages)[0]} ${replay.previous}`,
        style: theme.ink(seating.seats[moment.seat].color),
      }
    : { title: replay.moments, note: view.isWorking ? hints.working : roll, style: theme.border };
  const paint: PaneContent['paint'] = (surface) => {
    const own = rows.filter((_, row) => !moment || tracks[row].kind === moment.kind);
    const layouts = [
      [...rows, ...words],
      [...own, ...words],
      ...wordings.slice(1).flatMap((lines) => [[...own, ...lines], lines]),
    ];
    const fitting = layouts.find(({ length }) => length <= surface.height);
    paintLines(surface, fitting ?? layouts[layouts.length - 1], 1);
  };
  return {
    rowsIn: () => rows.length + words.length + 2,
    pane: (area) => ({ area, border, paint }),
  };
}

/** In full, and then ever shorter. The list of options beside it has the chances too. */
function momentWords(
  { theme, messages }: Looks,
  { text, moves, why = [] }: MomentView,
): Paragraph[][] {
  if (!moves) return [[{ text }]];
  const reasons = why.map((reason) => ({ text: reason, style: theme.strong }));
  const both = [
    { lead: [{ text: messages.replay.better, style: theme.accent }], text: moves.better },
    { lead: [{ text: messages.replay.played, style: theme.dim }], text: moves.played },
  ];
  return [
    [...reasons, ...both, { text, style: theme.dim }],
    [...reasons, ...both],
    [...reasons.slice(0, 1), ...both],
  ];
}

/** A row for each kind of moment, with a mark in its seat's colour wherever there was one. */
function timeline(
  { messages, theme }: Looks,
  { seats }: Seating,
  { tracks, position, length }: MomentsView,
  width: number,
): Line[] {
  const { ruler } = theme;
  const wordWidth = ruler.widest(tracks.map(({ label }) => label)) + 1;
  const hasWords = width - 2 - wordWidth >= LEAST_TRACK;
  const columns = width - 2 - (hasWords ? wordWidth : 0);
  const columnOf = (at: number): number => Math.round((at / Math.max(1, length)) * (columns - 1));
  const here = columnOf(position);
  return tracks.map(({ kind, label, marks }) => {
    const cells = Array.from({ length: columns }, (_, column): Span => ({
      text: ruler.narrowed(column === here ? '│' : '·'),
      style: theme.border,
    }));
    for (const { at, seat } of marks)
      cells[columnOf(at)] = {
        text: ruler.narrowed(MARKS[kind]),
        style: theme.ink(seats[seat].color),
      };
    cells[here] = { ...cells[here], style: theme.selected };
    return [
      { text: `${keyNames([MOMENT_INTENTS[kind]], messages)[0]} `, style: theme.accent },
      {
        text: hasWords ? ruler.padEnd(label, wordWidth) : '',
        style: theme.dim,
      },
      ...cells,
    ];
  });
}
