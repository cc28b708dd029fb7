import { clamp } from '../../core/lists';
import type { SnakeMatch } from '../../match/snake-match';
import type { Direction } from '../../snake/field';
import { readableResults } from '../../storage/games';
import { countsAsScore, highScores, scoreKey } from '../../storage/leaderboards';
import { resultOf } from '../../storage/result';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import { inLanguage } from '../../text/common/language';
import type { Paragraph } from '../canvas/paragraphs';
import type { Visit } from '../play/visit';
import { bind, minor, type Binding, type Intent } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { heading } from '../widgets/help';
import { bannerPane, GameOverScene } from './game-over';
import { SnakeView } from './snake-view';

const WAYS: readonly Direction[] = ['up', 'left', 'down', 'right'];
const LETTERS: readonly Intent[] = ['steerUp', 'steerLeft', 'steerDown', 'steerRight'];
const ARROWS: readonly Intent[] = ['arrowUp', 'arrowLeft', 'arrowDown', 'arrowRight'];

const COUNTDOWN = { from: 3, ms: 600 };
/** How many times faster than the game's own speed the autopilot can be watched. */
const BOOSTS = [1, 2, 4, 8, 16, 64, 256];
const SHORTEST_TICK_MS = 16;

/** A game of snake being played. */
export class SnakeScene implements Scene {
  private readonly view: SnakeView;
  private readonly best: number;
  private phase: 'ready' | 'running' | 'paused' | 'countdown';
  private countdown = 0;
  private boost = 0;

  constructor(
    private readonly shell: Shell,
    private readonly match: SnakeMatch,
    private readonly visit: Visit,
  ) {
    this.view = new SnakeView(shell, match);
    this.phase = match.state.steps > 0 ? 'paused' : this.nobodySteers ? 'running' : 'ready';
    const key = scoreKey(resultOf(match, new Date()));
    const scores = highScores(
      readableResults(shell.storage.games.results()).filter(
        ({ gameId }) => gameId !== match.header.id,
      ),
    );
    this.best = scores.find((score) => scoreKey(score) === key)?.snake.score ?? 0;
  }

  pause(): void {
    if (this.phase === 'ready' || this.phase === 'paused' || this.match.over) return;
    this.phase = 'paused';
    this.visit.save();
  }

  tickDelay(): number | undefined {
    if (this.match.over) return 0;
    if (this.phase === 'countdown') return COUNTDOWN.ms;
    return this.phase === 'running' ? this.stepMs * this.stepsPerTick : undefined;
  }

  tick(): void {
    const { match } = this;
    if (this.phase === 'countdown') {
      if (--this.countdown === 0) this.phase = 'running';
      return;
    }
    for (let left = this.stepsPerTick; left > 0 && !match.over; left--) match.advance();
    if (!match.over) return;
    this.visit.save();
    const isRecord = this.setsScores && match.state.snakes[0].eaten > this.best;
    this.shell.replace(
      new GameOverScene(this.shell, match, this.visit, (area) => this.fieldPanes(area), isRecord),
    );
  }

  bindings(): Binding[] {
    const { match, phase, nobodySteers } = this;
    const { snake: words, hints } = this.shell.messages;
    const twoPeople = match.seats.filter(({ player }) => player === 'human').length > 1;
    const steer = (intents: readonly Intent[], seat: number, label: string | undefined): Binding =>
      bind(intents, nobodySteers ? undefined : label, (intent) => {
        if (phase !== 'paused') match.turn(seat, WAYS[intents.indexOf(intent)]);
        this.go();
      });
    const moving = phase === 'running' || phase === 'countdown';
    const canHandOver = match.seats.length === 1 && match.seats[0].player === 'human';
    const changeBoost = (intent: Intent): void =>
      void (this.boost = clamp(this.boost + (intent === 'faster' ? 1 : -1), 0, BOOSTS.length - 1));
    return [
      steer(LETTERS, 0, twoPeople ? match.seats[0].name : words.steer),
      steer(ARROWS, twoPeople ? 1 : 0, twoPeople ? match.seats[1].name : undefined),
      bind('pause', moving ? words.pause : phase === 'paused' ? words.resume : undefined, () =>
        moving ? this.pause() : this.go(),
      ),
      ...(nobodySteers ? [bind(['faster', 'slower'], words.speedKeys, changeBoost)] : []),
      ...(canHandOver
        ? [
            minor(
              bind('autopilot', nobodySteers ? words.takeOver : words.autopilot, () =>
                this.handOver(),
              ),
            ),
          ]
        : []),
      bind('any', undefined, () => phase === 'ready' && this.go()),
      bind('back', this.visit.trial ? hints.back : hints.menu, () => this.visit.leave()),
    ];
  }

  status(): Span[] {
    const { theme, messages } = this.shell;
    const text =
      this.phase === 'ready'
        ? messages.snake.ready
        : this.nobodySteers
          ? messages.snake.piloting(BOOSTS[this.boost])
          : '';
    return text ? [{ text: ` ${text} `, style: theme.selected }, { text: '  ' }] : [];
  }

  help(): Paragraph[] {
    const { shell } = this;
    const { name, description } = this.match.definition;
    const { language, help } = shell.messages;
    return [
      heading(shell, inLanguage(name, language)),
      ...(description ? [{ text: inLanguage(description, language) }] : []),
      { text: help.snake },
    ];
  }

  panes(area: Rect): PaneContent[] {
    const panes = this.fieldPanes(area);
    const text =
      this.phase === 'paused'
        ? this.shell.messages.snake.paused
        : this.phase === 'countdown'
          ? String(this.countdown)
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

  private get nobodySteers(): boolean {
    return this.match.seats.every((_, seat) => this.match.isPiloted(seat));
  }

  private get stepMs(): number {
    return this.match.stepMs() / (this.nobodySteers ? BOOSTS[this.boost] : 1);
  }

  private get stepsPerTick(): number {
    return Math.ceil(SHORTEST_TICK_MS / this.stepMs);
  }

  private go(): void {
    if (this.phase === 'ready') this.phase = 'running';
    if (this.phase !== 'paused') return;
    this.phase = 'countdown';
    this.countdown = COUNTDOWN.from;
  }

  private handOver(): void {
    const takesBack = this.nobodySteers;
    // Saving first keeps the score so far as the player's own.
    if (this.match.state.steps > 0) this.visit.save();
    this.match.toggleAutopilot(0);
    if (takesBack) this.pause();
    this.go();
  }
}
