import type { SnakeMatch } from '../../match/snake-match';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Film } from '../play/replay';
import type { Looks } from '../shell/scene';
import { SnakeView } from './snake-view';

/** A game of snake for the replay. */
export class SnakeFilm implements Film {
  private readonly view: SnakeView;

  constructor(
    looks: Looks,
    private readonly match: SnakeMatch,
  ) {
    this.view = new SnakeView(looks, match);
    this.seek(0);
  }

  get length(): number {
    return this.match.state.steps;
  }

  get position(): number {
    return this.view.motion.state.steps;
  }

  seek(position: number): void {
    const { motion } = this.view;
    motion.jump(this.match.stateAt(position));
    motion.frameMs = this.match.stepMs(motion.state);
  }

  delay(): number | undefined {
    const { motion } = this.view;
    if (this.position < this.length) return motion.frameMs;
    return motion.isGliding || motion.isFading ? motion.delay : undefined;
  }

  advance(): void {
    const { motion } = this.view;
    if (motion.isGliding || this.position === this.length) return motion.advance();
    const next = this.match.stateAt(this.position + 1);
    motion.follow(next, this.match.stepMs(next));
  }

  panes(area: Rect): PaneContent[] {
    return this.view.panes(area);
  }
}
