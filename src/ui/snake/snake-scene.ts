import type { SnakeTable } from '../../match/snake-table';
import type { Direction } from '../../snake/field';
import { inset, overlap, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import {
  carryOutForSnake,
  hasEnded,
  type Player,
  type SnakeAction,
} from '../../view/snake/actions';
import { snakeEnd } from '../../view/snake/end';
import { fieldStateOf } from '../../view/snake/field';
import { snakePlayView, type SnakeControls, type SnakePlayView } from '../../view/snake/play';
import type { Paragraph } from '../canvas/paragraphs';
import { wayOut } from '../play/after-game';
import { clockSpans, endBinding } from '../play/ending';
import { leaveHint, type Visit } from '../play/visit';
import { bind, minor, type Binding, type Intent } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { bannerPane } from './banner';
import { EndBox } from './end-box';
import { levelHelp } from './level-help';
import { SnakeFilm } from './snake-film';
import { SnakePanes } from './snake-panes';

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];
const LETTERS: readonly Intent[] = ['steerUp', 'steerLeft', 'steerDown', 'steerRight'];
const ARROWS: readonly Intent[] = ['arrowUp', 'arrowLeft', 'arrowDown', 'arrowRight'];

/** Watches a game of snake at a table, and steers its own snakes. */
export class SnakeScene implements Scene {
  private readonly viewer: Player['viewer'];
  private readonly screen: SnakePanes;
  private ending: EndBox | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly table: SnakeTable,
    private readonly visit: Visit,
  ) {
    this.screen = new SnakePanes(shell, fieldStateOf(table.match));
    this.viewer = {
      seats: visit.seats,
      isHost: visit.isHost,
      may: visit.may,
      notice: (news) => shell.attempt(() => (news === 'ticked' ? shell.redraw() : this.notice())),
    };
    table.join(this.viewer);
  }

  focus(): void {
    this.notice();
    this.table.carryOn();
  }

  /** In a room the game goes on behind a help or a menu. */
  pause(): void {
    if (this.visit.isHost) this.table.pause(this.viewer);
  }

  close(): void {
    this.table.leave(this.viewer);
  }

  tickDelay(): number | undefined {
    const { motion } = this.screen;
    return motion.isGliding || (motion.isFading && !this.isRunning) ? motion.delay : undefined;
  }

  tick(): 'moved' | void {
    this.screen.motion.advance();
    // A box may lie over the field of a game that has stopped.
    if (this.isRunning) return 'moved';
  }

  bindings(): Binding[] {
    const { shell, table, visit, ending } = this;
    if (ending) return ending.bindings(() => new SnakeFilm(shell, table.match));
    const { controls } = this.view;
    return [
      ...(visit.room?.delay()?.keys ?? []),
      ...(controls ? this.keysFor(controls) : []),
      ...endBinding(shell, table, this.viewer),
      bind('back', leaveHint(visit, shell.messages), visit.leave),
    ];
  }

  status(): Span[] {
    const { theme } = this.shell;
    if (this.ending) return this.visit.room?.waiting() ?? [];
    const status = this.view.status.flatMap(({ text, color, isCall }) => {
      const style = color ? theme.piece(color) : isCall ? theme.selected : undefined;
      return [style ? { text: ` ${text} `, style } : { text }, { text: '  ' }];
    });
    return [...status, ...clockSpans(this.shell, this.table)];
  }

  help(): Paragraph[] {
    const { definition, game } = this.table.match;
    return levelHelp(definition, this.shell, game.duel);
  }

  panes(area: Rect): PaneContent[] {
    const { view } = this;
    const { banner, picture } = view;
    const { panes, isCalled } = this.screen.panes(area, view, banner);
    const [field, ...sides] = panes;
    const box =
      banner.length > 0 && !isCalled
        ? bannerPane(this.shell, picture, area, field.area, banner)
        : this.ending?.pane(picture, area, field.area);
    if (!box) return [field, ...sides];
    // Half a pane would leave scraps of words.
    return [field, ...sides.filter((side) => !overlap(side.area, inset(box.area, -1, 0))), box];
  }

  private get player(): Player {
    const { table, viewer, visit } = this;
    const { messages } = this.shell;
    return {
      table,
      viewer,
      messages,
      best: visit.best ?? 0,
      isTrial: visit.trial === true,
      isInRoom: visit.room !== undefined,
      delay: visit.room?.delay(),
      pausedBy: visit.room?.pausedBy(),
      exits: (['again', 'next', 'changeSetUp'] as const).filter((exit) => visit[exit]),
      wayOut: wayOut(visit, messages),
    };
  }

  private get view(): SnakePlayView {
    return snakePlayView(this.player);
  }

  /** Two people at one keyboard have the letters and the arrows, and one has both. */
  private keysFor({ steering, pause, boost, autopilot, isReady }: SnakeControls): Binding[] {
    const steer = (intents: readonly Intent[], seat?: number, label?: string): Binding =>
      bind(intents, label, (intent) => {
        const way = WAYS[intents.indexOf(intent)];
        this.act(seat === undefined ? { type: 'go' } : { type: 'steer', seat, way });
      });
    const changeSpeed = (intent: Intent): void =>
      this.act({ type: 'boost', by: intent === 'faster' ? 1 : -1 });
    return [
      steer(LETTERS, steering.at(0)?.seat, steering.at(0)?.label),
      steer(ARROWS, steering.at(-1)?.seat, steering.at(1)?.label),
      bind('pause', pause.label, () => this.act(pause.action)),
      ...(boost ? [bind(['faster', 'slower'], boost.label, changeSpeed)] : []),
      ...(autopilot
        ? [minor(bind('autopilot', autopilot.label, () => this.act(autopilot.action)))]
        : []),
      bind('any', undefined, () => isReady && this.act({ type: 'go' })),
    ];
  }

  private act(action: SnakeAction): void {
    const refused = carryOutForSnake(this.player, action);
    if (refused) this.shell.notify(refused);
    else if (action.type === 'exit') this.visit[action.to]?.();
  }

  private notice(): void {
    const { shell, table, visit } = this;
    const { motion } = this.screen;
    const state = fieldStateOf(table.match);
    motion.follow(state, table.match.stepMs() / table.boost);
    if (table.phase === 'paused') motion.jump(state);
    if (!hasEnded(table)) this.ending = undefined;
    else if (!this.ending) {
      const end = () => snakeEnd(this.player);
      this.ending = new EndBox(shell, visit, end, (action) => this.act(action));
      shell.awaitQuiet();
    }
    shell.redraw();
  }

  private get isRunning(): boolean {
    return this.table.phase === 'running' && !this.table.match.over;
  }
}
