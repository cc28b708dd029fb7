import { range } from '../../core/lists';
import type { RaceMatch } from '../../match/race-match';
import { fullProgress, progress, standings } from '../../race/position';
import type { Review } from '../../simulation/review';
import { centered, rect, splitLeft, splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import {
  layOut,
  paintLines,
  spansWidth,
  tableLines,
  type Line,
  type Paragraph,
} from '../canvas/paragraphs';
import { afterGameBindings, afterGameMenu } from '../play/after-game';
import type { Visit } from '../play/visit';
import type { Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { Chart, loadCharts, type Charts } from '../widgets/chart';
import type { Menu } from '../widgets/menu';
import { percent } from './players-pane';
import { RaceFilm } from './race-film';
import { seatColor, seatToken, startGlyph } from './tokens';

const BANNER_ROWS = 3;
const SIDE_WIDTH = 26;
const MAX_CHART_POINTS = 400;

/** Who won, and how: standings, luck, mistakes, the dice, and the chances from roll to roll. */
export class ResultScene implements Scene {
  private readonly menu: Menu;
  private readonly owner = new AbortController();
  private analysed: { review: Review; chart: Chart } | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly visit: Visit,
  ) {
    this.menu = afterGameMenu(shell, visit);
    shell.awaitQuiet();
    if (match.game.players === 1) return;
    shell.when(
      Promise.all([shell.jobs.run('review', match.soFar(), this.owner.signal), loadCharts()]),
      ([review, charts]) => {
        this.analysed = { review, chart: this.chartOf(review, charts) };
      },
    );
  }

  close(): void {
    this.owner.abort();
  }

  bindings(): Binding[] {
    const { shell, visit, menu, match } = this;
    return afterGameBindings(shell, visit, menu, () => new RaceFilm(shell, match));
  }

  help(): Paragraph[] {
    return this.shell.messages.result.explanation.map((text) => ({ text }));
  }

  panes(screen: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const { result } = messages;
    const area = centered(screen, 120, 36);
    const table = this.table(area.width - 4);
    const [banner, rest] = splitTop(area, BANNER_ROWS);
    const [top, bottom] = splitTop(rest, table.length + 2);
    const [side, chart] = splitLeft(bottom, SIDE_WIDTH);
    const [menu, notes] = splitTop(side, this.menu.length + 2);
    const border = (title?: string, note?: string) => ({ title, note, style: theme.border });
    const hasChart = this.match.game.players > 1;
    return [
      { area: banner, paint: (surface) => this.paintBanner(surface) },
      {
        area: top,
        border: border(result.standings, this.match.assisted ? result.assisted : undefined),
        paint: (surface) => paintLines(surface, table, 1),
      },
      { area: menu, border: border(), paint: (surface) => this.menu.paint(surface) },
      ...(hasChart
        ? [
            {
              area: notes,
              border: border(result.turningPoint),
              paint: (surface: Surface) => this.paintTurningPoint(surface),
            },
            {
              area: chart,
              border: border(result.chart, result.chartAxis),
              paint: (surface: Surface) => this.paintChart(surface),
            },
          ]
        : []),
    ];
  }

  private paintBanner(surface: Surface): void {
    const { match, shell } = this;
    const [winner] = match.state.places;
    const style = shell.theme.piece(seatColor(match, winner));
    surface.fill(surface.bounds, style);
    surface.center(1, `★  ${shell.messages.result.wins(match.seats[winner].name)}  ★`, style);
  }

  private faceCounts(seats: readonly number[]): number[] {
    const counts = new Array<number>(this.match.game.rules.dieSides).fill(0);
    for (const { action, before } of this.match.history) {
      if (action.type === 'roll' && seats.includes(before.turn))
        for (const face of action.dice) counts[face - 1]++;
    }
    return counts;
  }

  /** With each seat's die faces where they fit, and else with everybody's in a line below. */
  private table(width: number): Line[] {
    const { theme, messages } = this.shell;
    const { game, state } = this.match;
    const { result } = messages;
    const faces = range(game.rules.dieSides).map((face) => result.face(face + 1));
    const headings = ['', '', '', result.progress, result.luck, result.mistakes].map((text) => ({
      text,
      style: theme.dim,
    }));
    const order = standings(game, state);
    const build = (withFaces: boolean): Line[] => {
      const rows = order.map((seat, place): Line => [
        ...this.standingOf(seat, place),
        ...(withFaces ? this.faceCounts([seat]).map((count) => ({ text: String(count) })) : []),
      ]);
      const head = [
        ...headings,
        ...(withFaces ? faces.map((text) => ({ text, style: theme.dim })) : []),
      ];
      return tableLines(
        [head, ...rows],
        theme.ruler,
        range(head.length).slice(3),
        width > 90 ? 2 : 1,
      );
    };
    const full = build(true);
    if (spansWidth(full[0], theme.ruler) <= width) return full;
    const totals = this.faceCounts(order).map((count, face) => `${faces[face]}×${count}`);
    return [
      ...build(false),
      ...layOut([{ text: totals.join(' '), style: theme.dim }], width, theme.ruler),
    ];
  }

  private standingOf(seat: number, place: number): Line {
    const { shell, match } = this;
    const { theme, messages } = shell;
    const review = this.analysed?.review.seats[seat];
    const points = (share: number): string => String(Math.round(share * 100) || 0);
    const covered = progress(match.game, match.state.steps, seat) / fullProgress(match.game);
    return [
      { text: messages.race.place(place + 1) },
      seatToken(match, seat, shell),
      {
        text: theme.ruler.padEnd(match.seats[seat].name, 10),
        style: theme.ink(seatColor(match, seat)),
      },
      { text: percent(covered) },
      {
        text: theme.ruler.padStart(
          review ? `${review.luck >= 0.005 ? '+' : ''}${points(review.luck)}%` : '-',
          6,
        ),
      },
      {
        text: theme.ruler.padStart(
          !review
            ? '-'
            : review.mistakes > 0
              ? `${review.mistakes} (-${points(review.cost)}%)`
              : '0',
          10,
        ),
      },
    ];
  }

  private paintTurningPoint(surface: Surface): void {
    const { messages, theme } = this.shell;
    const { match } = this;
    const review = this.analysed?.review;
    if (!review?.turningPoint) return;
    const { roll, seat } = review.turningPoint;
    const [winner] = match.state.places;
    const [before, after] = [roll - 1, roll].map((at) =>
      percent(review.chances[at][winner], review.exact || review.chances[at][winner] === 1),
    );
    const text = messages.result.turningRoll(
      roll,
      match.seats[seat].name,
      match.seats[winner].name,
      before,
      after,
    );
    paintLines(surface, layOut([{ text }], surface.width - 2, theme.ruler), 1);
  }

  private chartOf({ chances }: Review, charts: Charts): Chart {
    const stride = Math.ceil(chances.length / MAX_CHART_POINTS);
    const rolls = range(chances.length).filter(
      (roll) => roll % stride === 0 || roll === chances.length - 1,
    );
    const series = range(this.match.game.players).map((seat) =>
      rolls.map((roll) => chances[roll][seat] * 100),
    );
    return new Chart((size) =>
      charts.lineChart(this.shell.display, size, { labels: rolls.map(String), series, top: 100 }),
    );
  }

  private paintChart(surface: Surface): void {
    const { shell, match } = this;
    if (!this.analysed)
      return surface.center(surface.height >> 1, shell.messages.hints.working, shell.theme.dim);
    this.analysed.chart.paint(
      surface.sub(rect(0, 0, surface.width - 1, surface.height)),
      shell.theme,
      (seat) => ({
        style: shell.theme.ink(seatColor(match, seat)),
        char: startGlyph(match.definition, match.game.starts[seat], shell),
      }),
    );
  }
}
