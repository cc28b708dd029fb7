import type { SnakeMatch } from '../../match/snake-match';
import { countsAsScore } from '../../storage/leaderboards';
import { rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Surface } from '../../terminal/surface';
import { paintPoster, rowsOf } from '../canvas/poster';
import type { Sprite } from '../canvas/sprite';
import { afterGameBindings, leavesByButton, wayOut } from '../play/after-game';
import { EndMenu } from '../play/end-menu';
import type { Visit } from '../play/visit';
import type { Binding } from '../shell/intents';
import type { Shell } from '../shell/scene';
import type { Menu, MenuItem } from '../widgets/menu';
import { clearOfHeads } from './banner';
import { SnakeFilm } from './snake-film';
import { starsText } from './snake-words';
import { Verdicts } from './verdicts';

const LEAST_WIDTH = 30;
const STAR: Sprite = ['...#...', '..###..', '#######', '.#####.', '..###..', '.##.##.', '.#...#.'];

/** What can be done with a level that is cleared while the snake is still alive. */
export interface Cleared {
  goOn(): void;
  retire(): void;
}

/** How a game went and where to go next, over the field as it was left. */
export class EndBox {
  private readonly menu: Menu;

  constructor(
    private readonly shell: Shell,
    private readonly match: SnakeMatch,
    private readonly visit: Visit,
    private readonly isRecord: boolean,
    private readonly cleared?: Cleared,
  ) {
    this.menu = new EndMenu(shell, () => this.items());
  }

  bindings(): Binding[] {
    const { shell, visit, menu, match } = this;
    const leave = this.ending(visit.leave);
    const film = () => new SnakeFilm(shell, match);
    // First, since its digits go beyond those that are free for the others.
    const digits = menu.bindings().filter(({ intents }) => intents[0] === 'digit');
    return [...digits, ...afterGameBindings(shell, { ...visit, leave }, menu, film)];
  }

  pane(screen: Rect, field: Rect): PaneContent {
    const { theme, messages } = this.shell;
    const { match, menu, visit } = this;
    const verdicts = new Verdicts(match, visit.seats, messages);
    const { headline, reason } = verdicts;
    const facts = match.seats.length > 1 ? [verdicts.tally] : this.soloFacts();
    const width = Math.max(LEAST_WIDTH, theme.ruler.widest([headline, ...facts]) + 4);
    const lines = [...(reason ? theme.ruler.wrap(reason, width - 4) : []), ...facts];
    const hasStars = match.stars > 0 || (match.goals.length > 0 && countsAsScore(match));
    const starRows = !hasStars ? 0 : theme.hasPixels ? rowsOf(STAR) : 1;
    const top = starRows + lines.length + 2;
    // A touch screen has the menu as buttons.
    const rows = this.shell.touch ? top - 1 : top + menu.length;
    return {
      area: clearOfHeads(match, screen, field, { width, height: rows + 2 }),
      border: { style: theme.accent },
      paint: (surface) => {
        surface.center(0, headline, theme.accent);
        if (starRows > 0) this.paintStars(surface.sub(rect(0, 1, surface.width, starRows)));
        lines.forEach((line, y) => surface.center(1 + starRows + y, line));
        if (rows > top) menu.paint(surface.sub(rect(1, top, surface.width - 2, menu.length)));
      },
    };
  }

  private soloFacts(): string[] {
    const { snake: words } = this.shell.messages;
    const { goals, stars, run, state } = this.match;
    const goal = goals.at(stars);
    if (!countsAsScore(this.match))
      return [words.scored(run.score), stars > 0 ? words.countedBefore : words.notCounted];
    return [
      this.isRecord ? words.newBest(run.score) : words.scored(run.score),
      ...(goal === undefined ? [] : [words.shortOf(goal - state.snakes[0].eaten)]),
    ];
  }

  private paintStars(surface: Surface): void {
    const { shell } = this;
    const { theme } = shell;
    const { goals, stars } = this.match;
    if (!theme.hasPixels)
      return surface.center(0, starsText(stars, goals.length, shell), theme.accent);
    const figures = goals.map((_, index) => ({
      sprite: STAR,
      middle: { x: (surface.width >> 1) + (index * 2 - goals.length + 1) * 4, y: 4 },
      color: index < stars ? theme.shades('yellow').vivid : theme.palette.road,
    }));
    paintPoster(surface, theme, figures);
  }

  private items(): MenuItem[] {
    const { shell, visit, match, cleared } = this;
    const { snake: words } = shell.messages;
    const item = (label: string, run: (() => void) | undefined): MenuItem[] =>
      run ? [{ label, run: this.ending(run) }] : [];
    const next = item(words.nextLevel, match.goals.length > 0 ? visit.next : undefined);
    const again = item(words.again, visit.again).map((each) => ({ ...each, primary: true }));
    return [
      ...(match.isCleared ? [...next, ...again] : [...again, ...next]),
      ...(cleared
        ? [{ label: words.keepGoing(countsAsScore(match)), run: () => cleared.goOn() }]
        : []),
      ...item(words.changeSetUp, visit.changeSetUp),
      ...(leavesByButton(shell, visit) ? [] : item(wayOut(visit, shell.messages), visit.leave)),
    ];
  }

  /** A cleared level that is left is finished, and does not wait under Continue. */
  private ending(leave: () => void): () => void {
    return () => {
      this.cleared?.retire();
      leave();
    };
  }
}
