import type { SnakeMatch } from '../../match/snake-match';
import { winner } from '../../snake/state';
import { centered, rect, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { afterGameBindings, afterGameMenu } from '../play/after-game';
import type { Visit } from '../play/visit';
import type { Binding } from '../shell/intents';
import type { Looks, Scene, Shell } from '../shell/scene';
import type { Menu } from '../widgets/menu';
import { SnakeFilm } from './snake-film';

/** A box on the half of the field that the head is not on. */
function awayFromHead(
  { state, definition }: SnakeMatch,
  field: Rect,
  width: number,
  height: number,
): Rect {
  const headIsHigh = state.snakes[0].body[0] < definition.level.walls.length / 2;
  const box = centered({ ...field, height: Math.max(field.height, height) }, width, height);
  const shift = Math.max(0, Math.min(field.height >> 2, ((field.height - height) >> 1) - 1));
  return { ...box, y: box.y + (headIsHigh ? shift : -shift) };
}

export function bannerPane(
  { theme }: Looks,
  match: SnakeMatch,
  field: Rect,
  text: string,
): PaneContent {
  return {
    area: awayFromHead(match, field, theme.ruler.width(text) + 6, 3),
    border: { style: theme.accent },
    paint: (surface) => surface.center(0, text, theme.accent),
  };
}

/** The end of a game of snake, over the field as it was left. */
export class GameOverScene implements Scene {
  private readonly menu: Menu;

  constructor(
    private readonly shell: Shell,
    private readonly match: SnakeMatch,
    private readonly visit: Visit,
    private readonly fieldPanes: (area: Rect) => PaneContent[],
    private readonly isRecord: boolean,
  ) {
    this.menu = afterGameMenu(shell, visit);
    shell.awaitQuiet();
  }

  bindings(): Binding[] {
    const { shell, visit, menu, match } = this;
    return afterGameBindings(shell, visit, menu, () => new SnakeFilm(shell, match));
  }

  panes(area: Rect): PaneContent[] {
    const { theme, messages } = this.shell;
    const { match, menu } = this;
    const panes = this.fieldPanes(area);
    const scores = match.state.snakes.map(({ eaten }) => eaten).join(' : ');
    const verdict = this.verdict();
    const score = this.isRecord
      ? messages.snake.newBest(scores)
      : `${messages.snake.score} ${scores}`;
    const width = Math.max(26, theme.ruler.widest([verdict, score]) + 4);
    const field = panes[0].area;
    const box: PaneContent = {
      area: awayFromHead(match, field.width >= width ? field : area, width, menu.length + 5),
      border: { style: theme.accent },
      paint(surface) {
        surface.center(0, verdict, theme.accent);
        surface.center(1, score);
        menu.paint(surface.sub(rect(1, 3, surface.width - 2, menu.length)));
      },
    };
    return [...panes, box];
  }

  private verdict(): string {
    const { snake, result } = this.shell.messages;
    const { seats, state } = this.match;
    const won = winner(state);
    if (seats.length === 1) return won === undefined ? snake.gameOver : snake.filled;
    return won === undefined ? snake.draw : result.wins(seats[won].name);
  }
}
