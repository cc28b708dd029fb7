import { range } from '../../core/lists';
import type { RaceMatch } from '../../match/race-match';
import { HANGAR } from '../../race/board';
import { deedsOf, type Deeds } from '../../simulation/deeds';
import { titlesOf, type Title } from '../../simulation/titles';
import type { Size } from '../../terminal/geometry';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import { describeHighlight } from '../../view/race/highlight-words';
import type { Hindsight } from '../../view/race/hindsight';
import { percent } from '../../view/race/odds';
import type { Standing } from '../../view/race/result-facts';
import { castOf, nameOf } from '../board/tokens';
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
import { LEAST_BAR_COLUMNS, progressBar, whoIs } from './result-standings';

const SHORTEST_NAME = 6;
/** The card at the win has room for all of it. */
const FINISH_TEXT_ROWS = 3;
const GAP: Span = { text: '  ' };

export function turningWords(looks: Looks, match: RaceMatch, hindsight: Hindsight): Paragraph[] {
  const { messages, theme } = looks;
  const { story } = messages;
  const { turningPoint, review } = hindsight;
  const { winner } = match;
  const lead = [{ text: `${theme.ruler.narrowed(MARK)} `, style: theme.accent }];
  if (!hindsight.moments('lead')) return [{ lead, text: messages.hints.working, style: theme.dim }];
  if (!turningPoint || winner === undefined) return [];
  const { roll, highlight, outcome } = turningPoint;
  const cast = castOf(match, looks);
  const [before, after] = [roll - 1, roll].map((at) => review?.chances[at][winner] ?? 0);
  const odds =
    review && after > before
      ? story.odds(percent(before, review.exact), percent(after, review.exact))
      : '';
  const then = story.outcomes[outcome](highlight.seat === winner ? undefined : cast.names[winner]);
  const deed = describeHighlight(highlight, cast, messages);
  return [{ lead, text: story.turningPoint(roll, deed, then, odds) }];
}

/** The first thing that a result says: each seat's place, title and captures, and the turning point. */
export class Story {
  private readonly deeds: readonly Deeds[];
  private readonly titles: readonly Title[];

  constructor(
    private readonly looks: Looks,
    private readonly match: RaceMatch,
    private readonly standings: readonly Standing[],
    private readonly hindsight: Hindsight,
  ) {
    this.deeds = deedsOf(match.game, hindsight.rolls);
    this.titles = titlesOf(match.game, match.state, this.deeds);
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
    const { looks, match } = this;
    const { conceded } = match;
    const concession =
      conceded === undefined
        ? []
        : [
            {
              text: looks.messages.story.conceded(nameOf(match, conceded, looks)),
              style: looks.theme.strong,
            },
          ];
    // The turning point will take two lines, and the table should not change its form then.
    const spare = this.hindsight.moments('lead') ? [] : [BLANK_LINE];
    return layOut(
      [
        ...this.lastWords(width),
        ...concession,
        ...turningWords(looks, match, this.hindsight),
        ...spare,
      ],
      width,
      looks.theme.ruler,
    );
  }

  /** Why nobody won, or what the board says to the winner. */
  private lastWords(width: number): Paragraph[] {
    const { messages, theme } = this.looks;
    const { isDrawn, definition } = this.match;
    if (isDrawn) return [{ text: messages.cards.whyDrawn, style: theme.strong }];
    if (definition.finishText === undefined) return [];
    const lines = theme.ruler.wrap(inLanguage(definition.finishText, messages.language), width);
    const rest = lines.splice(FINISH_TEXT_ROWS - 1).join(' ');
    return [...lines, ...(rest ? [theme.ruler.truncate(rest, width)] : [])].map((text) => ({
      text,
      style: theme.accent,
    }));
  }

  private titleOf({ seat, covered }: Standing): [title: Span, fact: Span] {
    const { messages, theme } = this.looks;
    const { story } = messages;
    const { kind, figure } = this.titles[seat];
    const placed = this.match.isDrawn ? messages.cards.blocked : story.placed[figure - 1];
    const [title, fact] =
      kind === 'placed' || this.match.isDrawn
        ? [placed, story.covered(percent(covered))]
        : [story.titles[kind][0], story.titles[kind][1](figure)];
    return [{ text: title, style: theme.accent }, { text: fact }];
  }

  /** Beneath the name, or further left where that saves a line. */
  private titleLines(index: number, width: number): Line[] {
    const { ruler } = this.looks.theme;
    const all = this.standings.map((each) => this.titleOf(each));
    const titleWidth = ruler.widest(all.map(([{ text }]) => text));
    const spare =
      width - titleWidth - GAP.text.length - ruler.widest(all.map(([, { text }]) => text));
    const [place, token] = whoIs(this.looks, this.match, this.standings[index]);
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
    const { messages, theme } = this.looks;
    const { game } = this.match;
    const hasCaptures =
      (game.rules.capture && game.players > 1) || this.deeds.some(({ captures }) => captures > 0);
    const kinds = [
      ...(hasCaptures ? (['captures', 'captured'] as const) : []),
      ...(game.base === HANGAR ? (['longestWait'] as const) : []),
    ];
    return [
      kinds.map((kind) => ({
        text: messages.story.counts[kind][Number(isShort)],
        style: theme.dim,
      })),
      ...this.standings.map(({ seat }) =>
        kinds.map((kind) => ({ text: String(this.deeds[seat][kind]) })),
      ),
    ];
  }

  /** Place, badge and name in columns, under an empty heading, with names cut to save `excess`. */
  private names(excess = 0): Line[] {
    const { ruler } = this.looks.theme;
    const all = this.standings.map((each) => whoIs(this.looks, this.match, each));
    const room = Math.max(SHORTEST_NAME, ruler.widest(all.map(([, , { text }]) => text)) - excess);
    const rows = all.map(([place, token, name]) => [
      place,
      token,
      { ...name, text: ruler.truncate(name.text, room) },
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
    const { looks, match, standings } = this;
    const done = [
      { text: looks.messages.result.progress, style: looks.theme.dim },
      ...standings.map(({ covered }) => ({ text: percent(covered) })),
    ];
    const { names, rest, spare } =
      [false, true]
        .map((isShort) => this.counts(isShort).map((row, at) => [done[at], ...row]))
        .map((columns) => this.beside(columns, width))
        .find((form) => form.spare >= 0) ?? this.beside(this.counts(true), width);
    const barWidth = spare - GAP.text.length;
    const bar = (row: number): Line =>
      row > 0
        ? progressBar(looks, match, standings[row - 1], barWidth)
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
