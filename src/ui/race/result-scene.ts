import type { RaceMatch } from '../../match/race-match';
import type { Review } from '../../simulation/review';
import { inset, type Rect, type Size } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { positionPreview } from '../board/position-preview';
import { paintLines, type Line, type Paragraph } from '../canvas/paragraphs';
import { afterGameBindings, afterGameMenu } from '../play/after-game';
import type { Visit } from '../play/visit';
import { bind, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import type { Menu } from '../widgets/menu';
import { paintRibbon } from './nameplate';
import { RaceFilm } from './race-film';
import { paintBanner, winnerPlate } from './result-banner';
import { paintCourse } from './result-course';
import { standingsOf, type Standing } from './result-facts';
import { pagesFor, type Needs, type Page } from './result-layout';
import { Standings } from './result-standings';

/** Inside a frame and a column of margin. */
const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

/** Who won, and how: the final position, the standings, and the chances from roll to roll. */
export class ResultScene implements Scene {
  private readonly menu: Menu;
  private readonly standings: readonly Standing[];
  private readonly owner = new AbortController();
  private review: Review | undefined;
  private page = 0;
  private pageCount = 1;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly visit: Visit,
  ) {
    this.menu = afterGameMenu(shell, visit);
    this.standings = standingsOf(match);
    shell.awaitQuiet();
    if (match.game.players === 1) return;
    shell.when(shell.jobs.run('review', match.soFar(), this.owner.signal), (review) => {
      this.review = review;
    });
  }

  close(): void {
    this.owner.abort();
  }

  bindings(): Binding[] {
    const { shell, visit, menu, match } = this;
    const { result, hints } = shell.messages;
    const own = afterGameBindings(shell, visit, menu, () => new RaceFilm(shell, match));
    if (this.pageCount === 1) return own;
    const turn = (): void => void (this.page = (this.page + 1) % this.pageCount);
    const turning = [
      bind('next', this.page === 0 ? result.details : result.overview, turn),
      bind(['left', 'right', 'pageUp', 'pageDown'], undefined, turn),
    ];
    if (this.page === 0) return [...turning, ...own];
    // The menu is on the first page, and takes no keys while it cannot be seen.
    return [
      ...turning,
      ...own.filter(({ intents }) => intents[0] === 'replay' || intents[0] === 'export'),
      bind('confirm', undefined, turn),
      bind('back', hints.back, turn),
    ];
  }

  help(): Paragraph[] {
    return this.shell.messages.result.explanation.map((text) => ({ text }));
  }

  panes(screen: Rect): PaneContent[] {
    const words = new Standings(this.shell, this.match, this.standings, this.review);
    const pages = pagesFor(screen, this.needs(words));
    this.pageCount = pages.length;
    this.page = Math.min(this.page, pages.length - 1);
    return this.panesOf(pages[this.page], words);
  }

  private get winner(): number {
    return this.standings[0].seat;
  }

  private needs(words: Standings): Needs {
    const { shell, match, menu } = this;
    return {
      menu: { width: menu.width() + 3, height: menu.length + 2 },
      bannerRows(room) {
        const plate = winnerPlate(shell, match, match.state.places[0], room);
        return plate ? Math.min(room.height, Math.ceil(plate.height / 2) + 3) : 0;
      },
      namesWinner: (banner) => !!winnerPlate(shell, match, this.winner, banner)?.isNamed,
      podiumRows: (room) => words.podium(inside(room)).length + 2,
      tableRows: (width) => words.table(inside({ width, height: 0 }).width).length + 2,
    };
  }

  private panesOf(page: Page, words: Standings): PaneContent[] {
    const { shell, match, winner, standings } = this;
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
          const plate = winnerPlate(shell, match, winner, surface);
          if (plate) paintBanner(surface, shell, match, winner, plate);
        },
      }),
      ...at(page.ribbon, {
        paint: (surface) =>
          paintRibbon(surface, shell, match, winner, result.wins(match.seats[winner].name)),
      }),
      ...at(page.position, { paint: positionPreview(shell, match) }),
      ...standingsAt(page.podium, (room) => words.podium(room)),
      ...standingsAt(page.table, ({ width }) => words.table(width)),
      ...at(page.chart, {
        border: border(standings.length > 1 ? result.chart : result.soloChart, result.chartAxis),
        paint: (surface) => paintCourse(surface, shell, match, standings, this.review),
      }),
      ...at(page.menu, {
        border: isFramed ? border() : undefined,
        paint: (surface) =>
          this.menu.paint(isFramed ? surface : surface.sub(inset(surface.bounds, 1, 0))),
      }),
    ];
  }
}
