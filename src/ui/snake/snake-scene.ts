import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeTable } from '../../match/snake-table';
import type { Viewer } from '../../match/table';
import type { Direction } from '../../snake/field';
import { countsAsScore } from '../../storage/leaderboards';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import type { Paragraph } from '../canvas/paragraphs';
import type { Visit } from '../play/visit';
import { bind, minor, type Binding, type Intent } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { bannerPane, GameOverScene } from './game-over';
import { levelHelp } from './level-help';
import { SnakeView } from './snake-view';

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];
const LETTERS: readonly Intent[] = ['steerUp', 'steerLeft', 'steerDown', 'steerRight'];
const ARROWS: readonly Intent[] = ['arrowUp', 'arrowLeft', 'arrowDown', 'arrowRight'];

/** Watches a game of snake at a table, and steers its own snakes. */
export class SnakeScene implements Scene {
  private readonly match: SnakeMatch;
  private readonly viewer: Viewer;
  private readonly view: SnakeView;
  private readonly best: number;

  constructor(
    private readonly shell: Shell,
    private readonly table: SnakeTable,
    private readonly visit: Visit,
  ) {
    this.match = table.match;
    this.view = new SnakeView(shell, table.match);
    this.best = visit.best ?? 0;
    this.viewer = { seats: visit.seats, isHost: visit.isHost, notice: () => shell.redraw() };
    table.join(this.viewer);
  }

  focus(): void {
    this.table.carryOn();
  }

  pause(): void {
    this.table.pause(this.viewer);
  }

  close(): void {
    this.table.leave(this.viewer);
  }

  tickDelay(): number | undefined {
    return this.match.over ? 0 : undefined;
  }

  tick(): void {
    const { shell, match, visit } = this;
    const isRecord = this.setsScores && match.run.score > this.best;
    shell.replace(
      new GameOverScene(shell, match, visit, (area) => this.fieldPanes(area), isRecord),
    );
  }

  bindings(): Binding[] {
    const { match, table, viewer } = this;
    const { phase, moving, nobodySteers } = table;
    const { snake: words, hints } = this.shell.messages;
    const own = viewer.seats.filter((seat) => match.seats[seat].player === 'human');
    const [first, second] =
      own.length > 1 ? own.map((seat) => match.seats[seat].name) : [words.steer];
    const steer = (intents: readonly Intent[], seat: number, label: string | undefined): Binding =>
      bind(intents, nobodySteers ? undefined : label, (intent) => {
        table.submit(viewer, seat, WAYS[intents.indexOf(intent)]);
        table.go(viewer);
      });
    const pause = moving ? words.pause : phase === 'paused' ? words.resume : undefined;
    const boost = bind(['faster', 'slower'], words.speedKeys, (intent) =>
      table.changeBoost(viewer, intent === 'faster' ? 1 : -1),
    );
    const handOver = bind('autopilot', nobodySteers ? words.takeOver : words.autopilot, () => {
      table.submit(viewer, own[0], 'autopilot');
      table.go(viewer);
    });
    return [
      steer(LETTERS, own[0], first),
      steer(ARROWS, own[own.length - 1], second),
      bind('pause', viewer.isHost ? pause : undefined, () =>
        moving ? this.pause() : table.go(viewer),
      ),
      ...(nobodySteers ? [boost] : []),
      ...(match.seats.length === 1 && own.length === 1 ? [minor(handOver)] : []),
      bind('any', undefined, () => phase === 'ready' && table.go(viewer)),
      bind('back', this.visit.trial ? hints.back : hints.menu, this.visit.leave),
    ];
  }

  status(): Span[] {
    const { theme, messages } = this.shell;
    const text =
      this.table.phase === 'ready'
        ? messages.snake.ready
        : this.table.nobodySteers
          ? messages.snake.piloting(this.table.boost)
          : '';
    return text ? [{ text: ` ${text} `, style: theme.selected }, { text: '  ' }] : [];
  }

  help(): Paragraph[] {
    return levelHelp(this.match.definition, this.shell);
  }

  panes(area: Rect): PaneContent[] {
    const panes = this.fieldPanes(area);
    const text =
      this.table.phase === 'paused'
        ? this.shell.messages.snake.paused
        : this.table.phase === 'countdown'
          ? String(this.table.countdown)
          : undefined;
    return text === undefined
      ? panes
      : [...panes, bannerPane(this.shell, this.match, panes[0].area, text)];
  }

  private fieldPanes(area: Rect): PaneContent[] {
    const { state } = this.match;
    const best = Math.max(this.best, this.setsScores ? state.snakes[0].eaten : 0);
    return this.view.panes(
      area,
      state,
      state.snakes.length === 1 ? [[this.shell.messages.snake.best, String(best)]] : [],
    );
  }

  private get setsScores(): boolean {
    return !this.visit.trial && countsAsScore(this.match);
  }
}
