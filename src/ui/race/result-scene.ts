import type { RaceMatch } from '../../match/race-match';
import { inset, type Rect, type Size } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { Hindsight } from '../../view/race/hindsight';
import { standingsOf, type Standing } from '../../view/race/result-facts';
import { positionPreview } from '../board/position-preview';
import { nameOf } from '../board/tokens';
import { paintLines, type Line, type Paragraph } from '../canvas/paragraphs';
import { afterGameBindings, afterGameMenu } from '../play/after-game';
import type { Visit } from '../play/visit';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import type { Menu } from '../widgets/menu';
import { trayRows } from '../widgets/tray';
import { drawnStyle, paintRibbon } from './nameplate';
import { RaceFilm } from './race-film';
import { paintBanner, winnerPlate } from './result-banner';
import { paintCourse } from './result-course';
import { pagesFor, type Needs, type Page } from './result-layout';
import { Standings } from './result-standings';
import { Story } from './result-story';

/** Inside a frame and a column of margin. */
const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

/** Who won, and how: the story first, then the figures, the chances and the final position. */
export class ResultScene implements Scene {
  private readonly menu: Menu;
  /** The seats of the people at this screen. */
  private readonly own: readonly number[];
  private readonly standings: readonly Standing[];
  private readonly owner = new AbortController();
  private readonly hindsight: Hindsight;
  private readonly story: Story;
  private page = 0;
  private pages: readonly Page[] = [];

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly visit: Visit,
  ) {
    this.menu = afterGameMenu(shell, visit);
    this.own = visit.seats;
    this.standings = standingsOf(match, this.own);
    this.hindsight = new Hindsight(shell, match, this.owner.signal);
    this.story = new Story(shell, match, this.standings, this.hindsight);
    shell.awaitQuiet();
  }

  close(): void {
    this.owner.abort();
  }

  bindings(): Binding[] {
    const { shell, visit, menu, match, hindsight, pages } = this;
    const { result, hints } = shell.messages;
    const own = afterGameBindings(shell, visit, menu, () => new RaceFilm(shell, match, hindsight));
    const after = (by: number): number => (this.page + by + pages.length) % pages.length || 0;
    const turning = [
      bind('next', result.pages[pages.at(after(1))?.name ?? 'story'], () => (this.page = after(1))),
      bind(['right', 'pageDown'], undefined, () => (this.page = after(1))),
      bind(['left', 'pageUp'], undefined, () => (this.page = after(-1))),
    ];
    const label = hindsight.isJudged ? result.hideOdds : result.showOdds;
    const asking = hindsight.waitsToBeAsked ? [bind('odds', label, () => this.toggleOdds())] : [];
    if (this.page === 0) return [...turning, ...asking, ...own];
    // The menu is on the first page, and takes no keys while it cannot be seen.
    return [
      ...turning,
      ...asking,
      ...own.filter(({ intents }) => intents[0] === 'replay' || intents[0] === 'export'),
      bind('confirm', undefined, () => (this.page = 0)),
      bind('back', hints.back, () => (this.page = 0)),
    ];
  }

  status(): Span[] {
    return this.visit.room?.waiting() ?? [];
  }

  help(): Paragraph[] {
    return this.shell.messages.result.explanation.map((text) => ({ text }));
  }

  panes(screen: Rect): PaneContent[] {
    const { review, isJudged } = this.hindsight;
    const words = new Standings(this.shell, this.match, this.standings, review, isJudged);
    const pages = (this.pages = pagesFor(screen, this.needs(words, screen)));
    this.page = Math.min(this.page, pages.length - 1);
    return this.panesOf(pages[this.page], words);
  }

  /** Asking turns to the page that has the answer. */
  private toggleOdds(): void {
    this.hindsight.toggle();
    if (this.hindsight.isJudged) this.page = 1;
  }

  private get winner(): number {
    return this.standings[0].seat;
  }

  /** Not in the face of those who have lost. */
  private get isCelebrated(): boolean {
    return !this.match.isDrawn && (this.own.length === 0 || this.own.includes(this.winner));
  }

  private get verdict(): string {
    const { shell, match, winner } = this;
    const { result, race, cards } = shell.messages;
    if (match.isDrawn) return cards.drawn;
    const yours = this.standings.find(({ isYours }) => isYours);
    const wins = result.wins(nameOf(match, winner, shell));
    if (yours?.seat === winner) return match.seats[winner].calledBy ? result.youWin : wins;
    return yours?.place ? result.youCame(wins, race.place(yours.place)) : wins;
  }

  private needs(words: Standings, screen: Size): Needs {
    const { shell, match, menu, verdict, isCelebrated } = this;
    return {
      menuRows: shell.touch ? trayRows(screen, menu.length) : menu.length,
      hasChart: this.hindsight.isJudged || match.game.players === 1,
      bannerRows(room) {
        if (!isCelebrated) return 0;
        const plate = winnerPlate(shell, match, match.state.places[0], room, verdict);
        return plate ? Math.min(room.height, Math.ceil(plate.height / 2) + 3) : 0;
      },
      storyRows: (room) => this.story.lines(inside(room)).length + 2,
      tableRows: (width) => words.table(inside({ width, height: 0 }).width).length + 2,
    };
  }

  private panesOf(page: Page, words: Standings): PaneContent[] {
    const { shell, match, winner, standings, verdict } = this;
    const { result } = shell.messages;
    const border = (title?: string, note?: string) => ({ title, note, style: shell.theme.border });
    const at = (area: Rect | undefined, pane: Omit<PaneContent, 'area'>): PaneContent[] =>
      area?.height ? [{ area, ...pane }] : [];
    const standingsAt = (area: Rect | undefined, lines: (room: Size) => Line[]): PaneContent[] =>
      at(area, {
        border: border(result.standings, match.assisted ? result.assisted : undefined),
        paint: (surface) =>
          paintLines(surface, lines({ width: surface.width - 2, height: surface.height }), 1),
      });
    const isFramed = page.menu?.height !== this.menu.length;
    return [
      ...at(page.banner, {
        paint(surface) {
          const plate = winnerPlate(shell, match, winner, surface, verdict);
          if (plate) paintBanner(surface, shell, match, winner, plate);
        },
      }),
      ...at(page.ribbon, {
        paint(surface) {
          if (!match.isDrawn) return paintRibbon(surface, shell, match, winner, verdict);
          surface.fill(surface.bounds, drawnStyle(shell.theme));
          surface.center((surface.height - 1) >> 1, verdict, drawnStyle(shell.theme));
        },
      }),
      ...at(page.position, { paint: positionPreview(shell, match) }),
      ...standingsAt(page.story, (room) => this.story.lines(room)),
      ...standingsAt(page.table, ({ width }) => words.table(width)),
      ...at(page.chart, {
        border: border(standings.length > 1 ? result.chart : result.soloChart, result.chartAxis),
        paint: (surface) =>
          paintCourse(surface, shell, match, standings, this.hindsight, !!page.story),
      }),
      ...at(shell.touch ? undefined : page.menu, {
        border: isFramed ? border() : undefined,
        paint: (surface) =>
          this.menu.paint(isFramed ? surface : surface.sub(inset(surface.bounds, 1, 0))),
      }),
    ];
  }
}
