import { range, sum } from '../../core/lists';
import type { Review } from '../../simulation/review';
import type { Span } from '../../terminal/surface';
import { percent } from '../../view/race/odds';
import type { Standing } from '../../view/race/result-facts';
import { nameOf, seatColor, seatToken, type Seating } from '../board/tokens';
import { layOut, spansWidth, tableLines, type Line } from '../canvas/paragraphs';
import type { Looks } from '../shell/scene';

const DONE_COLUMNS = 5;
export const LEAST_BAR_COLUMNS = 8;

const done = ({ covered }: Standing): Span => ({ text: percent(covered).padStart(DONE_COLUMNS) });
const points = (share: number): number => Math.round(share * 100) || 0;

export function whoIs(
  looks: Looks,
  seating: Seating,
  { seat, place, isYours }: Standing,
): [place: Span, token: Span, name: Span] {
  const { race } = looks.messages;
  const name = nameOf(seating, seat, looks);
  // Somebody who goes by a colour may have forgotten which.
  const shown = isYours && seating.seats[seat].calledBy ? race.withRole(name, race.you) : name;
  return [
    {
      text: place ? race.place(place) : '=',
      style: place === 1 ? looks.theme.strong : {},
    },
    seatToken(seating, seat, looks),
    { text: shown, style: looks.theme.ink(seatColor(seating, seat)) },
  ];
}

export function progressBar(
  { theme }: Looks,
  seating: Seating,
  { seat, covered }: Standing,
  width: number,
): Line {
  const filled = Math.floor(covered * width);
  return [
    { text: theme.ruler.narrowed('━').repeat(filled), style: theme.ink(seatColor(seating, seat)) },
    { text: theme.ruler.narrowed('·').repeat(width - filled), style: theme.border },
  ];
}

/** The standings in words. Without a review, luck and mistakes are dashes. */
export class Standings {
  constructor(
    private readonly looks: Looks,
    private readonly seating: Seating,
    private readonly standings: readonly Standing[],
    private readonly review: Review | undefined,
    private readonly isJudged: boolean,
  ) {}

  /** Every fact, in the first of these forms that is narrow enough. */
  table(width: number): Line[] {
    const { ruler } = this.looks.theme;
    const spare = (lines: Line[]): number => width - spansWidth(lines[0], ruler);
    for (const withFaces of [true, false]) {
      const bare = this.columns(withFaces);
      if (spare(bare) < 0) continue;
      const barWidth = spare(bare) - 2;
      const lines = barWidth >= LEAST_BAR_COLUMNS ? this.columns(withFaces, barWidth) : bare;
      if (!withFaces) return [...lines, ...this.faces(this.standings, width)];
      return [this.facesHeading(width - spare(lines)), ...lines];
    }
    const indent = spansWidth(this.lead(this.standings[0]), ruler);
    return [
      ...this.standings.flatMap((each) => [
        this.heading(each, width),
        ...this.verdict(each, width - indent).map((line) => [
          { text: ' '.repeat(indent) },
          ...line,
        ]),
      ]),
      ...this.faces(this.standings, width),
    ];
  }

  private lead(standing: Standing): Line {
    const [place, token] = whoIs(this.looks, this.seating, standing);
    return [place, { text: ' ' }, token, { text: ' ' }];
  }

  private heading(standing: Standing, width: number): Line {
    const { ruler } = this.looks.theme;
    const [lead, [, , name]] = [this.lead(standing), whoIs(this.looks, this.seating, standing)];
    const room = width - spansWidth(lead, ruler) - DONE_COLUMNS;
    const text = ruler.padEnd(ruler.truncate(name.text, room), room);
    return [...lead, { ...name, text }, done(standing)];
  }

  /** Headings and values. Luck and mistakes are measured in win chance, so they go with it. */
  private measures({ seat, rolls }: Standing): [heading: string, value: string][] {
    const { result } = this.looks.messages;
    if (!this.isJudged) return [[result.rolls, String(rolls)]];
    const review = this.review?.seats[seat];
    const luck = review && `${points(review.luck) > 0 ? '+' : ''}${points(review.luck)}%`;
    return [
      [result.luck, luck ?? '-'],
      [result.mistakes, review ? String(review.mistakes) : '-'],
    ];
  }

  private verdict(standing: Standing, width: number): Line[] {
    return this.dimLines(
      this.measures(standing)
        .map((pair) => pair.join(' '))
        .join('  '),
      width,
    );
  }

  private faces(standings: readonly Standing[], width: number): Line[] {
    const { result } = this.looks.messages;
    const counts = standings[0].faces.map((_, face) =>
      sum(standings.map(({ faces }) => faces[face])),
    );
    const entries = counts.map((count, face) => `${result.face(face + 1)}×${count}`);
    const { ruler } = this.looks.theme;
    // Wrapped as whole entries: Chinese could otherwise break inside one.
    const perLine = Math.max(1, Math.floor((width + 1) / (ruler.widest(entries) + 1)));
    const lines = Math.ceil(entries.length / perLine);
    const even = Math.ceil(entries.length / lines);
    const rows = range(lines).map((line) =>
      entries.slice(line * even, (line + 1) * even).join(' '),
    );
    const oneLine = [result.faces, ...rows].join('  ');
    const texts = ruler.width(oneLine) <= width ? [oneLine] : [result.faces, ...rows];
    return texts.flatMap((text) => this.dimLines(text, width));
  }

  /** Above the last columns of a table so wide. */
  private facesHeading(width: number): Line {
    const { theme, messages } = this.looks;
    const { faces } = messages.result;
    const indent = Math.max(0, width - theme.ruler.width(faces));
    return [{ text: ' '.repeat(indent) + faces, style: theme.dim }];
  }

  private dimLines(text: string, width: number): Line[] {
    const { theme } = this.looks;
    return layOut([{ text, style: theme.dim }], width, theme.ruler);
  }

  private columns(withFaces: boolean, barWidth = 0): Line[] {
    const { theme, messages } = this.looks;
    const { result } = messages;
    const [first] = this.standings;
    const facesOf = ({ faces }: Standing): readonly number[] => (withFaces ? faces : []);
    const head = [
      ...['', '', '', result.progress],
      ...this.measures(first).map(([heading]) => heading),
      ...facesOf(first).map((_, face) => result.face(face + 1)),
    ].map((text) => ({ text, style: theme.dim }));
    const rows = this.standings.map((each) => [
      ...whoIs(this.looks, this.seating, each),
      ...[
        percent(each.covered),
        ...this.measures(each).map(([, value]) => value),
        ...facesOf(each).map(String),
      ].map((text) => ({ text })),
    ]);
    const lines = tableLines([head, ...rows], theme.ruler, range(head.length).slice(3));
    if (barWidth === 0) return lines;
    // A bar has two styles, so it cannot be a cell of the table. It goes in after the names.
    const [named] = tableLines(
      [head, ...rows].map((row) => row.slice(0, 3)),
      theme.ruler,
    );
    return lines.map((line, index) => {
      const bar =
        index > 0
          ? progressBar(this.looks, this.seating, this.standings[index - 1], barWidth)
          : [{ text: ' '.repeat(barWidth) }];
      return [...line.slice(0, named.length), { text: '  ' }, ...bar, ...line.slice(named.length)];
    });
  }
}
