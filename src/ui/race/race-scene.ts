import { cycle } from '../../core/lists';
import { botDecision } from '../../match/bot-driver';
import type { Played, RaceMatch } from '../../match/race-match';
import { waitsForPlayer, type RaceState } from '../../race/state';
import { PACES, type Pace } from '../../storage/settings';
import type { Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import type { Paragraph } from '../canvas/paragraphs';
import type { Visit } from '../play/visit';
import { bind, minor, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { animate, type Shot } from './animation';
import { boardHelp } from './board-help';
import { Choice } from './choice';
import { LiveOdds } from './live-odds';
import { RaceView } from './race-view';
import { Reel, TEMPO } from './reel';
import { seatColor } from './tokens';

const BOT_PAUSE_MS = 420;
const RESULT_PAUSE_MS = 900;
/** At the instant pace, computers make this many actions before keys and the screen get a turn. */
const ACTIONS_PER_TICK = 200;

/** A board game being played. */
export class RaceScene implements Scene {
  private readonly view: RaceView;
  private readonly reel: Reel;
  private readonly odds: LiveOdds;
  private choice: Choice | undefined;
  /** The choice or message that waits for a key. */
  private asking: Choice | Shot | undefined;
  /** The state that the expert is thinking about. */
  private thinkingAbout: RaceState | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly match: RaceMatch,
    private readonly visit: Visit,
  ) {
    this.view = new RaceView(shell, match);
    this.odds = new LiveOdds(shell, match);
    const hasPerson = match.seats.some(({ player }) => player === 'human');
    this.reel = new Reel(() => ({
      tempo: TEMPO[this.pace],
      holds: (shot) =>
        shot.says === undefined
          ? this.pace === 'manual' && shot.beforeMove === true
          : hasPerson || this.pace === 'manual',
    }));
  }

  focus(): void {
    this.settle();
  }

  close(): void {
    this.thinkingAbout = undefined;
    if (!this.match.over) this.shell.jobs.cancelAll();
  }

  tickDelay(): number | undefined {
    if (this.reel.current) return this.reel.delay();
    if (this.match.over) return RESULT_PAUSE_MS * TEMPO[this.pace];
    if (this.match.state.waiting === 'random') return 0;
    return this.botMayGo && this.pace !== 'manual' ? BOT_PAUSE_MS * TEMPO[this.pace] : undefined;
  }

  tick(): void {
    if (this.reel.current) this.reel.next();
    else if (this.match.over || this.botMayGo) return this.proceed();
    this.settle();
  }

  bindings(): Binding[] {
    const { shell, match, view } = this;
    const { race, hints, settings: names } = shell.messages;
    const { settings } = shell.storage;
    const next = this.nextKeyLabel();
    return [
      ...view.message.bindings(),
      ...(this.choice?.bindings() ?? [bind(['confirm', 'any'], next, () => this.proceed())]),
      bind('hint', this.choice && race.hint, () => this.hint()),
      bind('undo', match.canUndo ? race.undo : undefined, () =>
        this.travel(match.canUndo, () => match.undo(), race.nothingToUndo),
      ),
      minor(
        bind('redo', match.canRedo ? race.redo : undefined, () =>
          this.travel(match.canRedo, () => match.redo(), race.nothingToRedo),
        ),
      ),
      minor(
        bind('pace', race.pace(names.paces[this.pace]), () =>
          settings.set('pace', cycle(PACES, this.pace, 1)),
        ),
      ),
      minor(bind('odds', race.odds, () => settings.set('odds', !settings.get('odds')))),
      minor(
        bind(['up', 'down'], this.choice ? undefined : race.scrollLog, (intent) =>
          view.log.scrollBy(intent === 'up' ? 1 : -1),
        ),
      ),
      bind(['pageUp', 'pageDown'], undefined, (intent) =>
        view.log.scrollPages(intent === 'pageUp' ? 1 : -1),
      ),
      bind('back', this.visit.trial ? hints.back : hints.menu, () => this.visit.leave()),
    ];
  }

  status(): Span[] {
    const { messages, theme } = this.shell;
    const { match } = this;
    const seat = this.reel.current?.turn ?? (match.over ? match.state.places[0] : match.state.turn);
    const { name } = match.seats[seat];
    const text =
      match.over && !this.reel.current ? messages.result.wins(name) : messages.race.turn(name);
    return [{ text: ` ${text} `, style: theme.piece(seatColor(match, seat)) }, { text: '  ' }];
  }

  help(): Paragraph[] {
    return boardHelp(this.match.definition, this.match.game.starts, this.shell);
  }

  panes(area: Rect): PaneContent[] {
    const { view, choice } = this;
    const layout = view.layout(area);
    const count = this.match.history.length;
    const shot = this.reel.current;
    // The odds must not give away where a walking piece will end up.
    const odds = this.odds.after(shot ? count - 1 : count);
    const menu = choice?.pane(layout.legend);
    const height = layout.legend.height - (menu?.area.height ?? 0);
    const legend = height > 0 ? { ...layout.legend, height } : layout.legend;
    const panes = view.panes(
      { ...layout, legend },
      { count, shot, odds, marks: choice?.marks(view) },
    );
    return menu ? [...panes, menu] : panes;
  }

  private get pace(): Pace {
    return this.shell.storage.settings.get('pace');
  }

  private get botMayGo(): boolean {
    const { match } = this;
    return !match.over && match.mover.player !== 'human' && this.thinkingAbout !== match.state;
  }

  private nextKeyLabel(): string | undefined {
    const { race } = this.shell.messages;
    const { reel, match } = this;
    if (reel.current)
      return reel.held ? (reel.current.beforeMove ? race.move : race.goOn) : race.skip;
    if (match.over) return race.goOn;
    if (match.mover.player !== 'human' && this.pace !== 'manual') return race.skip;
    return match.state.waiting === 'roll' ? race.roll : race.move;
  }

  /** Whatever comes next, now: the end of the animation, a roll, a computer's move or the result. */
  private proceed(): void {
    const { match, reel } = this;
    this.view.log.toEnd();
    if (reel.current) reel.skip();
    else if (match.over) return this.visit.finish();
    else if (!waitsForPlayer(match.state)) this.show(match.playChance());
    else if (this.botMayGo) this.moveBot();
    this.settle();
  }

  /** Plays on through everything that needs neither time nor a key. */
  private settle(): void {
    this.playOn();
    const message = this.reel.held && this.reel.current?.says ? this.reel.current : undefined;
    const asking = this.choice ?? message;
    if (asking && asking !== this.asking) this.shell.awaitQuiet();
    this.asking = asking;
  }

  private playOn(): void {
    const { match, reel } = this;
    for (let left = ACTIONS_PER_TICK; left > 0 && !reel.current && !match.over; left--) {
      const botAtOnce = this.pace === 'instant' && this.botMayGo;
      if (match.state.waiting === 'random' || (botAtOnce && match.state.waiting === 'roll'))
        this.show(match.playChance());
      else if (botAtOnce) this.moveBot();
      else break;
    }
    const asks = !reel.current && waitsForPlayer(match.state) && match.mover.player === 'human';
    if (!asks) this.choice = undefined;
    else if (this.choice?.state !== match.state) {
      this.choice = new Choice(this.shell, match, (action) =>
        this.showAndSettle(match.play(action)),
      );
    }
  }

  private moveBot(): void {
    const { match, shell } = this;
    const { player } = match.mover;
    if (player === 'human') return;
    const decision = botDecision(match, player, shell.jobs);
    if (!(decision instanceof Promise)) return this.show(match.play(decision));
    const state = (this.thinkingAbout = match.state);
    shell.when(decision, (action) => {
      if (this.thinkingAbout !== state) return;
      this.thinkingAbout = undefined;
      this.showAndSettle(match.play(action));
    });
  }

  private show(played: Played): void {
    this.visit.save();
    this.reel.load(animate(this.match.game, played, this.view.restingFocus(played.before)));
  }

  private showAndSettle(played: Played): void {
    this.view.log.toEnd();
    this.show(played);
    this.settle();
  }

  private travel(possible: boolean, through: () => void, otherwise: string): void {
    if (!possible) return this.shell.notify(otherwise);
    through();
    this.thinkingAbout = undefined;
    this.reel.load([]);
    this.view.log.toEnd();
    this.visit.save();
    // This choice was asked for, and the next undo may follow at once.
    this.playOn();
    this.asking = this.choice;
  }

  private hint(): void {
    const { choice, match, shell } = this;
    if (!choice) return shell.notify(shell.messages.race.nothingToHint);
    match.assisted = true;
    this.visit.save();
    shell.when(shell.jobs.run('rate', match.position()), (ratings) => choice.showHint(ratings));
  }
}
