import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeState } from '../../snake/state';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Film } from '../play/replay';
import type { Looks } from '../shell/scene';
import { SnakeView } from './snake-view';

/** A game of snake for the replay. */
export class SnakeFilm implements Film {
  private readonly view: SnakeView;
  private state: SnakeState;

  constructor(
    looks: Looks,
    private readonly match: SnakeMatch,
  ) {
    this.view = new SnakeView(looks, match);
    this.state = match.stateAt(0);
  }

  get length(): number {
    return this.match.state.steps;
  }

  get position(): number {
    return this.state.steps;
  }

  seek(position: number): void {
    this.state = this.match.stateAt(position);
  }

  delay(): number | undefined {
    return this.position < this.length ? this.match.stepMs(this.state) : undefined;
  }

  advance(): void {
    this.seek(this.position + 1);
  }

  panes(area: Rect): PaneContent[] {
    return this.view.panes(area, this.state);
  }
}
