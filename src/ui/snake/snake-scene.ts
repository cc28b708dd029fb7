import { seatName, SNAKE_COLORS } from '../../match/seats';
import type { SnakeMatch } from '../../match/snake-match';
import type { SnakeTable } from '../../match/snake-table';
import type { Viewer } from '../../match/table';
import type { Direction } from '../../snake/field';
import { countsAsScore } from '../../storage/leaderboards';
import { inset, overlap, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import type { Paragraph } from '../canvas/paragraphs';
import { leaveHint, type Visit } from '../play/visit';
import { bind, minor, type Binding, type Intent } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { bannerPane } from './banner';
import { EndBox } from './end-box';
import { levelHelp } from './level-help';
import { SnakeView } from './snake-view';
import { Verdicts } from './verdicts';

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];
const LETTERS: readonly Intent[] = ['steerUp', 'steerLeft', 'steerDown', 'steerRight'];
const ARROWS: readonly Intent[] = ['arrowUp', 'arrowLeft', 'arrowDown', 'arrowRight'];

/** Watches a game of snake at a table, and steers its own snakes. */
export class SnakeScene implements Scene {
  private readonly match: SnakeMatch;
  private readonly viewer: Viewer;
  private readonly view: SnakeView;
  private readonly best: number;
  /** The people's seats at this screen. */
  private readonly own: readonly number[];
  private ending: EndBox | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly table: SnakeTable,
    private readonly visit: Visit,
  ) {
    this.match = table.match;
    this.best = visit.best ?? 0;
    this.own = visit.seats;
    this.view = new SnakeView(shell, table.match, this.own);
    this.viewer = {
      seats: visit.seats,
      isHost: visit.isHost,
      may: visit.may,
      notice: () => shell.attempt(() => this.notice()),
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
    const { motion } = this.view;
    return motion.isGliding || (motion.isFading && !this.isRunning) ? motion.delay : undefined;
  }

  tick(): 'moved' | void {
    this.view.motion.advance();
    // A box may lie over the field of a game that has stopped.
    if (this.isRunning) return 'moved';
  }

  bindings(): Binding[] {
    if (this.ending) return this.ending.bindings();
    const { match, table, viewer, own } = this;
    const { phase, moving, nobodySteers } = table;
    const { messages } = this.shell;
    const { snake: words } = messages;
    const [first, second] =
      own.length > 1 ? own.map((seat) => seatName(match.seats[seat], messages)) : [words.steer];
    const steer = (intents: readonly Intent[], seat: number, label: string | undefined): Binding =>
      bind(intents, nobodySteers || own.length === 0 ? undefined : label, (intent) => {
        const isTaken = table.submit(viewer, seat, WAYS[intents.indexOf(intent)]);
        if (isTaken || phase !== 'ready' || match.seats.length > 1) this.go();
        else this.shell.notify(words.blocked);
      });
    const pause = moving ? words.pause : phase === 'paused' ? words.resume : undefined;
    const boost = bind(['faster', 'slower'], words.speedKeys, (intent) =>
      table.changeBoost(viewer, intent === 'faster' ? 1 : -1),
    );
    const handOver = bind('autopilot', nobodySteers ? words.takeOver : words.autopilot, () => {
      table.submit(viewer, own[0], 'autopilot');
      table.go(viewer);
    });
    const delay = this.visit.room?.delay();
    return [
      ...(delay?.keys ?? []),
      steer(LETTERS, own[0], first),
      steer(ARROWS, own[own.length - 1], second),
      bind('pause', table.allows(viewer, 'lead') && !delay ? pause : undefined, () =>
        moving ? table.pause(viewer) : this.go(),
      ),
      ...(nobodySteers && viewer.isHost ? [boost] : []),
      ...(match.seats.length === 1 && own.length === 1 ? [minor(handOver)] : []),
      bind('any', undefined, () => phase === 'ready' && this.go()),
      bind('back', leaveHint(this.visit, messages), this.visit.leave),
    ];
  }

  status(): Span[] {
    const { theme, messages } = this.shell;
    if (this.ending) return this.visit.room?.waiting() ?? [];
    if (this.visit.room) return this.ownColor();
    const text =
      this.table.phase === 'ready'
        ? messages.snake.ready(this.match.goals.at(0))
        : this.table.nobodySteers
          ? messages.snake.piloting(this.table.boost, this.match.assisted)
          : '';
    return text ? [{ text: ` ${text} `, style: theme.selected }, { text: '  ' }] : [];
  }

  help(): Paragraph[] {
    return levelHelp(this.match.definition, this.shell, this.match.game.duel);
  }

  panes(area: Rect): PaneContent[] {
    const [field, ...sides] = this.fieldPanes(area);
    const lines = this.ending ? [] : this.banner();
    const box =
      lines.length > 0
        ? bannerPane(this.shell, this.match, area, field.area, lines)
        : this.ending?.pane(area, field.area);
    if (!box) return [field, ...sides];
    // Half a pane would leave scraps of words.
    return [field, ...sides.filter((side) => !overlap(side.area, inset(box.area, -1, 0))), box];
  }

  /** Among several screens, each has to be told which snake it steers, if any. */
  private ownColor(): Span[] {
    const { theme, messages } = this.shell;
    if (this.own.length === 0) {
      const names = this.match.seats.map((seat) => seatName(seat, messages));
      return [{ text: `${messages.together.versus(names)}  ` }];
    }
    return this.own.flatMap((seat) => {
      const color = SNAKE_COLORS[seat];
      const text = ` ${messages.together.yourSnake(messages.colors[color])} `;
      return [{ text, style: theme.piece(color) }, { text: '  ' }];
    });
  }

  private go(): void {
    if (this.visit.room?.delay()) return;
    if (!this.table.go(this.viewer)) this.shell.notify(this.shell.messages.snake.blocked);
  }

  private notice(): void {
    const { shell, match, table, viewer, visit } = this;
    this.view.motion.follow(match.state, match.stepMs() / table.boost);
    if (table.phase === 'paused') this.view.motion.jump(match.state);
    if (!match.over && table.phase !== 'cleared') this.ending = undefined;
    else if (!this.ending) {
      const isRecord = this.setsScores && match.run.score > this.best;
      const cleared = { goOn: () => this.go(), retire: () => table.retire(viewer) };
      this.ending = new EndBox(shell, match, visit, isRecord, match.over ? undefined : cleared);
      shell.awaitQuiet();
    }
    shell.redraw();
  }

  private banner(): string[] {
    const { match, table } = this;
    const { messages } = this.shell;
    const { snake: words } = messages;
    const { duel } = match.game;
    const waiting = this.visit.room?.delay()?.words;
    if (waiting) return [waiting];
    switch (table.phase) {
      case 'ready':
        return duel ? [words.roundsToWin(duel.rounds), words.foodsToWin(duel.foods)] : [];
      case 'paused':
        return [words.paused];
      case 'countdown':
        return [
          String(table.countdown),
          ...(duel ? [words.round(match.state.rounds.length + 1)] : []),
        ];
      case 'between': {
        const { headline, reason, tally } = new Verdicts(match, this.own, messages);
        return [headline, ...(reason ? [reason] : []), tally];
      }
      case 'running':
      case 'cleared':
        return [];
    }
  }

  private fieldPanes(area: Rect): PaneContent[] {
    const best = Math.max(this.best, this.setsScores ? this.match.run.score : 0);
    return this.view.panes(area, best);
  }

  private get isRunning(): boolean {
    return this.table.phase === 'running' && !this.match.over;
  }

  private get setsScores(): boolean {
    return !this.visit.trial && countsAsScore(this.match);
  }
}
