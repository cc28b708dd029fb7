import { range } from '../../core/lists';
import type { Size } from '../../terminal/geometry';
import type { Span } from '../../terminal/surface';
import type { Seating } from '../../view/board/seating';
import type { ResultView, StandingView } from '../../view/race/result-view';
import { MARK } from '../canvas/bands';
import {
  BLANK_LINE,
  layOut,
  spansWidth,
  tableLines,
  type Line,
  type Paragraph,
} from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';
import { LEAST_BAR_COLUMNS, nameWithin, progressBar, whoIs } from './result-standings';

const SHORTEST_NAME = 6;
/** The card at the win has room for all of it. */
const FINISH_TEXT_ROWS = 3;
const GAP: Span = { text: '  ' };

export function turningParagraph({ messages, theme }: Looks, view: ResultView): Paragraph[] {
  const lead = [{ text: `${theme.ruler.narrowed(MARK)} `, style: theme.accent }];
  if (view.isWorking) return [{ lead, text: messages.hints.working, style: theme.dim }];
  return view.turningPoint ? [{ lead, text: view.turningPoint.text }] : [];
}

/** The first thing that a result says: each seat's place, title and captures, and the turning point. */
export class Story {
  private readonly standings: readonly StandingView[];

  constructor(
    private readonly looks: Looks,
    private readonly seating: Seating,
    private readonly view: ResultView,
  ) {
    this.standings = view.standings;
  }

  /** In the roomiest form that fits, or else the lowest. */
  lines({ width, height }: Size): Line[] {
    const ending = this.ending(width);
    const [head, ...rows] = this.table(width);
    const blocks = rows.map((row, index) => [row, ...this.titleLines(index, width)]);
    const spaced = blocks.flatMap((block, index) => (index > 0 ? [[], ...block] : block));
    const apart = ending.length > 0 ? [[], ...ending] : [];
    const forms = [
      [head, ...spaced, ...apart],
      ...[[head, ...blocks.flat()], this.oneLineEach(width)].flatMap((seats) => [
        [...seats, ...apart],
        [...seats, ...ending],
      ]),
    ];
    return (
      forms.find(({ length }) => length <= height) ??
      forms.reduce((lowest, form) => (form.length < lowest.length ? form : lowest))
    );
  }

  private ending(width: number): Line[] {
    const { looks, view } = this;
    const concession = view.conceded ? [{ text: view.conceded, style: looks.theme.strong }] : [];
    // The turning point will take two lines, and the table should not change its form then.
    const spare = view.isWorking ? [BLANK_LINE] : [];
    return layOut(
      [...this.lastWords(width), ...concession, ...turningParagraph(looks, view), ...spare],
      width,
      looks.theme.ruler,
    );
  }

  /** Why nobody won, or what the board says to the winner. */
  private lastWords(width: number): Paragraph[] {
    const { theme } = this.looks;
    const { whyEnded, finishText } = this.view;
    if (whyEnded) return [{ text: whyEnded, style: theme.strong }];
    if (finishText === undefined) return [];
    const lines = theme.ruler.wrap(finishText, width);
    const rest = lines.splice(FINISH_TEXT_ROWS - 1).join(' ');
    return [...lines, ...(rest ? [theme.ruler.truncate(rest, width)] : [])].map((text) => ({
      text,
      style: theme.accent,
    }));
  }

  private titleOf({ title, fact }: StandingView): [title: Span, fact: Span] {
    return [{ text: title, style: this.looks.theme.accent }, { text: fact }];
  }

  /** Beneath the name, or further left where that saves a line. */
  private titleLines(index: number, width: number): Line[] {
    const { ruler } = this.looks.theme;
    const all = this.standings.map((each) => this.titleOf(each));
    const titleWidth = ruler.widest(all.map(([{ text }]) => text));
    const spare =
      width - titleWidth - GAP.text.length - ruler.widest(all.map(([, { text }]) => text));
    const [place, token] = whoIs(this.looks, this.seating, this.standings[index]);
    const indent = spansWidth([place, token], ruler) + 2;
    const [title, fact] = all[index];
    const lead =
      spare >= indent
        ? [{ text: ' '.repeat(indent) }, { ...title, text: ruler.padEnd(title.text, titleWidth) }]
        : [{ text: ' ' }, title];
    return layOut([{ lead: [...lead, GAP], text: fact.text }], width, ruler);
  }

  /** The headings, then a row for each seat, of what this board lets happen. */
  private counts(isShort: boolean): Line[] {
    const style = this.looks.theme.dim;
    return [
      this.view.counts.map(({ long, short }) => ({ text: isShort ? short : long, style })),
      ...this.standings.map(({ counts }) => counts.map((count) => ({ text: String(count) }))),
    ];
  }

  /** Place, badge and name in columns, under an empty heading, with names cut to save `excess`. */
  private names(excess = 0): Line[] {
    const { ruler } = this.looks.theme;
    const all = this.standings.map((each) => whoIs(this.looks, this.seating, each));
    const room = Math.max(SHORTEST_NAME, ruler.widest(all.map(([, , { text }]) => text)) - excess);
    const rows = all.map(([place, token, name], index) => [
      place,
      token,
      { ...name, text: nameWithin(room, this.standings[index], this.looks) },
    ]);
    return tableLines([range(3).map(() => ({ text: '' })), ...rows], ruler, [], 1);
  }

  /** The names with more columns, of which the first `worded` are no figures. */
  private beside(
    columns: readonly Line[],
    width: number,
    worded = 0,
  ): { names: Line[]; rest: Line[]; spare: number } {
    const { ruler } = this.looks.theme;
    const rest = tableLines(columns, ruler, range(columns[0].length).slice(worded)).map((line) => [
      GAP,
      ...line,
    ]);
    const spare = width - spansWidth([...this.names()[0], ...rest[0]], ruler);
    return { names: this.names(Math.max(0, -spare)), rest, spare };
  }

  private table(width: number): Line[] {
    const { looks, seating, standings } = this;
    const done = [
      { text: looks.messages.result.progress, style: looks.theme.dim },
      ...standings.map((each) => ({ text: each.done })),
    ];
    const { names, rest, spare } =
      [false, true]
        .map((isShort) => this.counts(isShort).map((row, at) => [done[at], ...row]))
        .map((columns) => this.beside(columns, width))
        .find((form) => form.spare >= 0) ?? this.beside(this.counts(true), width);
    const barWidth = spare - GAP.text.length;
    const bar = (row: number): Line =>
      row > 0
        ? progressBar(looks, seating, standings[row - 1], barWidth)
        : [{ text: ' '.repeat(barWidth) }];
    return names.map((name, row) => [
      ...name,
      ...(barWidth >= LEAST_BAR_COLUMNS ? [GAP, ...bar(row)] : []),
      ...rest[row],
    ]);
  }

  /** For a full table on a low screen. Where a line is too long, the facts wrap. */
  private oneLineEach(width: number): Line[] {
    const { ruler } = this.looks.theme;
    const titles = [
      [{ text: '' }, { text: '' }],
      ...this.standings.map((each) => this.titleOf(each)),
    ];
    const counts = this.counts(true);
    const rowsWith = (factWidth: number): Line[] =>
      titles.flatMap(([title, fact], row) =>
        ruler
          .wrap(fact.text, factWidth)
          .map((text, part) =>
            [title, { text }, ...counts[row]].map((cell, column) =>
              part > 0 && column !== 1 ? { text: '' } : cell,
            ),
          ),
      );
    const widest = ruler.widest(titles.map(([, { text }]) => text));
    const { names, rest } = this.beside(rowsWith(widest), width, 2);
    const factWidth = widest - Math.max(0, spansWidth([...names[0], ...rest[0]], ruler) - width);
    const wrapped = this.beside(rowsWith(factWidth), width, 2).rest;
    const lines = titles
      .flatMap(([, fact], row) =>
        ruler.wrap(fact.text, factWidth).map((_, part) => names[part > 0 ? 0 : row]),
      )
      .map((name, index) => [...name, ...wrapped[index]]);
    return lines.slice(counts[0].length > 0 ? 0 : 1);
  }
}
