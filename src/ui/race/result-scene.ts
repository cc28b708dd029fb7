import type { RaceMatch } from '../../match/race-match';
import { inset, type Rect, type Size } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { gameView, type GameView } from '../../view/race/game-view';
import { Hindsight } from '../../view/race/hindsight';
import { resultView, type ResultView } from '../../view/race/result-view';
import { positionPreview } from '../board/position-preview';
import { paintLines, type Line, type Paragraph } from '../canvas/paragraphs';
import { afterGameBindings, afterGameMenu } from '../play/after-game';
import type { Visit } from '../play/visit';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import type { Menu } from '../widgets/menu';
import { RaceFilm } from './race-film';
import {
  paintBanner,
  paintPictureBanner,
  paintVerdict,
  PICTURED_ROWS,
  winnerPlate,
} from './result-banner';
import { paintCourse } from './result-course';
import { pagesFor, type Needs, type Page } from './result-layout';
import { Standings } from './result-standings';
import { Story } from './result-story';

/** Inside a frame and a column of margin. */
const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

/** Who won, and how: the story first, then the figures, the chances and the final position. */
export class ResultScene implements Scene {
  private readonly menu: Menu;
  private readonly owner = new AbortController();
  private readonly hindsight: Hindsight;
  private page = 0;
  private pages: readonly Page[] = [];

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly visit: Visit,
  ) {
    this.menu = afterGameMenu(shell, visit);
    this.hindsight = new Hindsight(shell, match, this.owner.signal);
    shell.awaitQuiet();
  }

  close(): void {
    this.owner.abort();
  }

  bindings(): Binding[] {
    const { shell, visit, menu, match, hindsight, pages } = this;
    const { result, hints } = shell.messages;
    const own = afterGameBindings(
      shell,
      visit,
      menu,
      () => new RaceFilm(shell, match, visit.playOn, hindsight),
    );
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
    const { shell, match, hindsight, visit } = this;
    const game = gameView(match, shell.messages);
    const view = resultView(hindsight, visit.seats, shell.messages);
    const pages = (this.pages = pagesFor(screen, this.needs(game, view)));
    this.page = Math.min(this.page, pages.length - 1);
    return this.panesOf(pages[this.page], game, view);
  }

  /** Asking turns to the page that has the answer. */
  private toggleOdds(): void {
    this.hindsight.toggle();
    if (this.hindsight.isJudged) this.page = 1;
  }

  private needs(game: GameView, view: ResultView): Needs {
    const { shell, menu } = this;
    const [story, table] = [new Story(shell, game, view), new Standings(shell, game, view)];
    return {
      menuRows: menu.length,
      hasChart: view.chartTitle !== undefined,
      bannerRows(room) {
        if (!view.isCelebrated) return 0;
        if (shell.easel) return Math.min(room.height, PICTURED_ROWS);
        const plate = winnerPlate(shell, game, view.winners, room, view.verdict);
        return plate ? Math.min(room.height, Math.ceil(plate.height / 2) + 3) : 0;
      },
      storyRows: (room) => story.lines(inside(room)).length + 2,
      tableRows: (width) => table.table(inside({ width, height: 0 }).width).length + 2,
    };
  }

  private panesOf(page: Page, game: GameView, view: ResultView): PaneContent[] {
    const { shell } = this;
    const { result } = shell.messages;
    const { winners, verdict, shot } = view;
    const [winner] = winners;
    const border = (title?: string, note?: string) => ({ title, note, style: shell.theme.border });
    const at = (area: Rect | undefined, pane: Omit<PaneContent, 'area'>): PaneContent[] =>
      area?.height ? [{ area, ...pane }] : [];
    const standingsAt = (area: Rect | undefined, lines: (room: Size) => Line[]): PaneContent[] =>
      at(area, {
        border: border(result.standings, view.assisted),
        paint: (surface) =>
          paintLines(surface, lines({ width: surface.width - 2, height: surface.height }), 1),
      });
    const isFramed = page.menu?.height !== this.menu.length;
    return [
      ...at(page.banner, {
        paint(surface) {
          if (shell.easel) return paintPictureBanner(surface, shell.easel, game, view);
          const plate = winnerPlate(shell, game, winners, surface, verdict);
          if (plate) paintBanner(surface, shell, game, winner, plate);
        },
      }),
      ...at(page.ribbon, { paint: (surface) => paintVerdict(surface, shell, game, view) }),
      ...at(page.position, { paint: positionPreview(shell, () => ({ seating: game, shot })) }),
      ...standingsAt(page.story, (room) => new Story(shell, game, view).lines(room)),
      ...standingsAt(page.table, ({ width }) => new Standings(shell, game, view).table(width)),
      ...at(page.chart, {
        border: border(view.chartTitle, result.chartAxis),
        paint: (surface) => paintCourse(surface, shell, game, view, !!page.story),
      }),
      ...at(page.menu, {
        border: isFramed ? border() : undefined,
        paint: (surface) =>
          this.menu.paint(isFramed ? surface : surface.sub(inset(surface.bounds, 1, 0))),
      }),
    ];
  }
}
