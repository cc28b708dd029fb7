import type { RaceMatch } from '../../match/race-match';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import { animate } from '../board/animation';
import type { Film } from '../play/replay';
import type { Shell } from '../shell/scene';
import { LiveOdds } from './live-odds';
import { RaceView } from './race-view';
import { Reel } from './reel';

const BETWEEN_ACTIONS_MS = 350;

/** A board game for the replay, animated as it was played. */
export class RaceFilm implements Film {
  position = 0;
  private readonly owner = new AbortController();
  private readonly view: RaceView;
  private readonly odds: LiveOdds;
  private readonly reel = new Reel(() => ({ tempo: 1, holds: () => false }));

  constructor(
    shell: Shell,
    private readonly match: RaceMatch,
  ) {
    this.view = new RaceView(shell, match);
    this.odds = new LiveOdds(shell, match, this.owner.signal);
  }

  close(): void {
    this.owner.abort();
  }

  get length(): number {
    return this.match.history.length;
  }

  seek(position: number): void {
    this.position = position;
    this.reel.load([]);
  }

  delay(): number | undefined {
    return this.reel.delay() ?? (this.position < this.length ? BETWEEN_ACTIONS_MS : undefined);
  }

  advance(): void {
    if (this.reel.current) return this.reel.next();
    const played = this.match.history[this.position++];
    this.reel.load(animate(this.match.game, played));
  }

  panes(area: Rect): PaneContent[] {
    const { reel, position: count } = this;
    const odds = this.odds.after(reel.current ? count - 1 : count);
    return this.view.panes(area, { count, reel, odds });
  }

  hintArea(area: Rect): Rect | undefined {
    return this.view.layout(area).hints;
  }
}
