import { cycle } from '../../core/lists';
import type { RaceMatch } from '../../match/race-match';
import type { RaceTable } from '../../match/race-table';
import type { News, Viewer } from '../../match/table';
import { waitsForPlayer, waitsForVerdict } from '../../race/state';
import { PACES, type Pace } from '../../storage/settings-format';
import { splitTop, type Rect } from '../../terminal/geometry';
import type { PaneContent } from '../../terminal/pane';
import type { Span } from '../../terminal/surface';
import type { Shot } from '../../view/board/shot';
import { makeMove, type CardAction, type MoveAction } from '../../view/race/actions';
import { stillShot } from '../../view/race/animation';
import { CardDesk } from '../../view/race/card-desk';
import { Offer } from '../../view/race/choice-view';
import { hidesSpokenAnswer, sideShown } from '../../view/race/drawn-card';
import { gameView } from '../../view/race/game-view';
import { LiveOdds } from '../../view/race/live-odds';
import { OwnPeople } from '../../view/race/own-people';
import { raceView, type Moment } from '../../view/race/race-view';
import { botPause, CATCHING_UP, MOST_BEHIND, Reel, TEMPO } from '../../view/race/reel';
import { turnView, type TurnView } from '../../view/race/turn-view';
import { timeView } from '../../view/time-view';
import type { Paragraph } from '../canvas/paragraphs';
import { clockSpans } from '../play/ending';
import { leaveHint, type Visit } from '../play/visit';
import { bind, minor, type Binding } from '../shell/intents';
import type { Scene, Shell } from '../shell/scene';
import { boardHelp } from './board-help';
import { CardPrompt } from './card-prompt';
import { CardsResultScene } from './cards-result-scene';
import { ChoiceList } from './choice-list';
import { countdownPane } from './countdown-pane';
import { drawnStyle } from './nameplate';
import { RacePanes } from './race-panes';
import { ResultScene } from './result-scene';
import { SeatControls } from './seat-controls';

const RESULT_PAUSE_MS = 100;
/** One press too many should not lead from the fastest pace to one that waits for every move. */
const PACES_BY_KEY = PACES.filter((pace) => pace !== 'manual');

/** Watches a board game at a table, from its own place in the history, and acts for its seats. */
export class RaceScene implements Scene {
  private readonly match: RaceMatch;
  private readonly viewer: Viewer;
  private readonly owner = new AbortController();
  private readonly screen: RacePanes;
  private readonly reel: Reel;
  private readonly odds: LiveOdds;
  private readonly own: OwnPeople;
  private readonly controls: SeatControls;
  private readonly desk: CardDesk;
  /** How many actions have been shown, counting the one on the reel. */
  private shown: number;
  private covered = true;
  private choice: { readonly offer: Offer; readonly list: ChoiceList } | undefined;
  private latestPrompt: CardPrompt | undefined;
  /** The choice, card or message that waits for a key. */
  private asking: object | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly table: RaceTable,
    private readonly visit: Visit,
  ) {
    const match = (this.match = table.match);
    this.shown = table.showable;
    this.viewer = {
      seats: visit.seats,
      isHost: visit.isHost,
      may: visit.may,
      holds: () => this.covered || this.reel.current !== undefined,
      pauses: () => this.covered,
      voter: visit.voter,
      notice: (news) => shell.attempt(() => this.notice(news)),
    };
    table.join(this.viewer);
    this.screen = new RacePanes(shell, () => gameView(match, shell.messages));
    this.odds = new LiveOdds(shell, match, this.owner.signal);
    this.own = new OwnPeople(table, visit.seats, this.viewer);
    this.controls = new SeatControls(shell, table, this.viewer, this.own);
    this.reel = new Reel(() => ({
      tempo: TEMPO[this.pace] * (this.behind > 0 ? CATCHING_UP : 1),
      holds: (shot) => this.holds(shot),
    }));
    this.desk = new CardDesk(
      table,
      this.viewer,
      this.own,
      () => this.proceed(),
      () => this.pace,
    );
    this.reel.load(this.desk.unfinished());
  }

  focus(): void {
    this.covered = false;
    this.carryOn();
  }

  pause(): void {
    this.covered = true;
    this.table.carryOn();
  }

  close(): void {
    this.owner.abort();
    this.table.leave(this.viewer);
  }

  tickDelay(): number | undefined {
    if (this.reel.current) return this.reel.delay();
    if (this.awaitsSave) return undefined;
    if (this.playsItself) return botPause(this.pace) ?? botPause('normal');
    return this.match.over ? RESULT_PAUSE_MS * TEMPO[this.pace] : undefined;
  }

  tick(): 'moved' | void {
    const shot = this.reel.current;
    if (!shot) return this.choice ? this.choice.list.confirm() : this.proceed();
    this.reel.next();
    if (this.reel.current === shot) return 'moved';
    this.carryOn();
  }

  bindings(): Binding[] {
    const { shell, screen, table, viewer } = this;
    const { race } = shell.messages;
    const mayHelp = table.allows(viewer, 'help');
    const refuse = (why: string): void =>
      shell.notify(mayHelp ? why : shell.messages.together.noHelp);
    const next = this.nextKeyLabel();
    const asked = this.choice?.list ?? this.prompt;
    // Under a card, only what concerns it is listed. The other keys still work.
    const aside = (binding: Binding): Binding =>
      this.hasCard ? { ...binding, label: undefined } : binding;
    return [
      ...(this.visit.room?.delay()?.keys ?? []),
      ...screen.message.bindings(),
      ...(asked?.bindings() ?? [
        {
          ...bind(['confirm', 'any'], next, () => this.proceed()),
          minor: !viewer.isHost && next === race.skip,
        },
      ]),
      bind(
        'hint',
        mayHelp ? this.choice && race.hint : undefined,
        () => this.hint() || refuse(race.nothingToHint),
      ),
      ...this.controls.handOverBinding().map(aside),
      {
        ...bind(
          'undo',
          table.canUndo(viewer) ? race.undo : undefined,
          () => table.undo(viewer) || refuse(race.nothingToUndo),
        ),
        minor: this.hasCard,
      },
      minor(
        bind(
          'redo',
          table.canRedo(viewer) ? race.redo : undefined,
          () => table.redo(viewer) || refuse(race.nothingToRedo),
        ),
      ),
      ...this.paceBinding().map(aside),
      ...this.controls.endBinding(),
      aside(minor(bind('odds', race.odds, () => this.odds.toggle()))),
      minor(
        bind(['up', 'down'], asked || this.hasCard ? undefined : race.scrollLog, (intent) =>
          screen.log.scrollBy(intent === 'up' ? 1 : -1),
        ),
      ),
      bind(['pageUp', 'pageDown'], undefined, (intent) =>
        screen.log.scrollPages(intent === 'pageUp' ? 1 : -1),
      ),
      bind('back', leaveHint(this.visit, shell.messages), () => this.visit.leave()),
    ];
  }

  status(): Span[] {
    const { theme, messages } = this.shell;
    const { seat, text, lap } = this.turn;
    const { seats } = gameView(this.match, messages);
    const style = seat === undefined ? drawnStyle(theme) : theme.piece(seats[seat].color);
    return [
      { text: ` ${text} `, style },
      { text: lap ? ` ${lap}  ` : '  ' },
      ...clockSpans(this.shell, this.table),
    ];
  }

  /** A room's game goes on behind help or a menu. */
  news(): Span[] {
    const { messages, theme } = this.shell;
    const isMissed = this.covered && this.visit.room && !this.match.over && this.isOwnTurn;
    return isMissed
      ? [{ text: ` ${messages.race.yourTurn} `, style: theme.selected }, { text: '  ' }]
      : [];
  }

  help(): Paragraph[] {
    const { definition, game } = this.match;
    return boardHelp(definition, this.shell, game.starts);
  }

  /** A card leaves the hints their usual line. */
  hintArea(area: Rect): Rect | undefined {
    return this.hasCard ? undefined : this.screen.layout(area).hints;
  }

  panes(area: Rect): PaneContent[] {
    const { shell, match, own, reel, shown, choice, prompt } = this;
    const isWaiting = !reel.current && !this.awaitsSave && !this.playsItself;
    const moment: Moment = {
      count: shown,
      shot: reel.current,
      logTurns: this.screen.logTurns(area),
      // The odds must not give away where a walking piece will end up.
      odds: this.odds.after(reel.current ? shown - 1 : shown),
      offer: choice?.offer,
      answering: this.desk.answering,
      own,
      autoRoll: shell.preferences.get('autoRoll'),
      isGuided: this.visit.guided && isWaiting && own.handedOver.length === 0,
    };
    const view = raceView(match, moment, shell.messages);
    const controls = { reel, choice: choice?.list, prompt };
    if (!this.isPolling) return this.screen.panes(area, view, controls);
    const [card, foot] = splitTop(area, area.height - 1);
    const time = timeView(this.table, shell.messages);
    return [...this.screen.panes(card, view, controls), countdownPane(shell, foot, time)];
  }

  private get hasCard(): boolean {
    return sideShown(this.match, this.shown, this.reel.current) !== undefined;
  }

  /** Whether the card on the screen is timed, or waits for several people. */
  private get isPolling(): boolean {
    const { countdown, turnout } = timeView(this.table, this.shell.messages) ?? {};
    const isOpen = this.hasCard && !this.reel.current && !this.prompt?.card.answer;
    return isOpen && (countdown ?? turnout) !== undefined;
  }

  private get turn(): TurnView {
    const { match, own } = this;
    const { room } = this.visit;
    const waiting = room?.delay()?.words;
    const isStalled = this.awaitsSave && !this.reel.current;
    const reel = isStalled
      ? { current: stillShot(match.game, match.stateAfter(this.shown)), held: false }
      : this.reel;
    const isInRoom = room !== undefined;
    return turnView({ match, reel, own, isInRoom, waiting }, this.shell.messages);
  }

  /** While a card waits for somebody at this screen. It keeps what they have selected. */
  private get prompt(): CardPrompt | undefined {
    const { shell, desk } = this;
    const card = desk.question(shell.messages);
    if (!card) return undefined;
    if (this.latestPrompt?.card.id === card.id) this.latestPrompt.card = card;
    else this.latestPrompt = new CardPrompt(shell, card, (action) => this.answer(action));
    return this.latestPrompt;
  }

  private get pace(): Pace {
    return this.visit.room?.pace ?? this.shell.preferences.get('pace');
  }

  /** The actions that a table which does not wait for this screen has made beyond those shown. */
  private get behind(): number {
    return this.visit.isHost ? 0 : this.table.showable - this.shown;
  }

  /** Whether the game has gone on further than may be shown yet. */
  private get awaitsSave(): boolean {
    return this.table.showable < this.match.history.length;
  }

  private holds(shot: Shot): boolean {
    const { match, table, pace } = this;
    if (shot.says === undefined && !shot.card) return pace === 'manual' && shot.beforeMove === true;
    if (this.visit.isHost)
      return pace === 'manual' || match.seats.some((_, seat) => table.playerOf(seat) === 'human');
    return this.desk.staysInRoom(shot, this.shown);
  }

  private paceBinding(): Binding[] {
    const { preferences, messages } = this.shell;
    const change = (): void => {
      preferences.set('pace', cycle(PACES_BY_KEY, this.pace, 1));
      this.carryOn();
    };
    const label = messages.race.pace(messages.settings.paces[this.pace]);
    return this.visit.room ? [] : [minor(bind('pace', label, change))];
  }

  private get isOwnTurn(): boolean {
    return this.own.plays(this.match.state.turn);
  }

  /** Whether the setting that rolls for people has something to do: there is nothing to decide. */
  private get playsItself(): boolean {
    const isIdle = this.choice ? this.choice.list.isForced : this.own.mayRoll;
    return isIdle && this.isOwnTurn && this.shell.preferences.get('autoRoll');
  }

  private nextKeyLabel(): string | undefined {
    const { race } = this.shell.messages;
    const { reel, match } = this;
    if (reel.current)
      return reel.held ? (reel.current.beforeMove ? race.move : race.goOn) : race.skip;
    if (match.over) return race.goOn;
    if (this.own.mayRoll) return race.roll;
    if (this.table.awaitsTeacher) return undefined;
    const isPerson = this.table.playerOf(match.state.turn) === 'human';
    if (!this.isOwnTurn && (isPerson || !this.visit.isHost)) return undefined;
    if (!this.isOwnTurn && this.pace !== 'manual') return race.skip;
    if (waitsForVerdict(match.state)) return race.goOn;
    return match.state.waiting === 'roll' ? race.roll : race.move;
  }

  /** Whatever comes next, now: the end of the animation, a roll, a computer's move or the result. */
  private proceed(): void {
    const { shell, match, reel } = this;
    const Result = match.definition.hasQuestions ? CardsResultScene : ResultScene;
    this.screen.log.toEnd();
    if (reel.current) reel.skip();
    else if (match.over && this.awaitsSave) return;
    else if (match.over) return shell.replace(new Result(shell, match, this.visit));
    else if (this.isOwnTurn || this.own.mayRoll) this.roll();
    else this.table.hurry(this.viewer);
    this.carryOn();
  }

  private answer(action: CardAction): void {
    if (this.awaitsSave && !this.reel.current) return;
    this.screen.log.toEnd();
    this.desk.answer(action);
    this.catchUp(true);
  }

  private roll(): void {
    const { roll } = this.turn;
    if (roll) this.act(roll);
  }

  private act(action: MoveAction): void {
    this.screen.log.toEnd();
    makeMove(this.table, this.viewer, action);
  }

  private notice(news: News): void {
    if (news === 'ticked') {
      if (timeView(this.table, this.shell.messages)?.countdown?.isEnding)
        this.prompt?.handInSelected();
      return this.shell.redraw();
    }
    if (news === 'jumped') {
      this.shown = this.table.showable;
      this.reel.load([]);
      this.screen.log.toEnd();
    }
    // A choice that an undo has asked for needs no quiet: the next undo may follow at once.
    this.catchUp(news !== 'jumped');
    this.shell.redraw();
  }

  private carryOn(): void {
    this.catchUp(true);
    this.table.carryOn();
  }

  /** Shows the next action once the last has been shown, and at the end of them asks if need be. */
  private catchUp(wantsQuiet: boolean): void {
    const { shell, match, reel } = this;
    if (this.behind > MOST_BEHIND && !reel.held) {
      this.shown = this.table.showable - 1;
      reel.load([]);
    }
    while (!reel.current && this.shown < this.table.showable)
      reel.load(this.desk.shotsOf(this.shown++));
    this.desk.follow(this.shown, reel.current);
    const from = match.state;
    if (reel.current || this.awaitsSave || !waitsForPlayer(from) || !this.isOwnTurn)
      this.choice = undefined;
    else if (this.choice?.offer.state !== from) {
      const offer = new Offer(match, from);
      const list = new ChoiceList(shell, offer.view(shell.messages), (move) => this.act(move));
      this.choice = { offer, list };
    }
    const isRead = reel.held && !reel.current?.beforeMove;
    const asking = this.choice ?? this.prompt ?? (isRead ? reel.current : undefined);
    if (asking && asking !== this.asking && wantsQuiet && !this.covered)
      shell.awaitQuiet({ isLong: hidesSpokenAnswer(match, this.shown, reel.current) });
    this.asking = asking;
    if (!reel.current && !this.awaitsSave) this.table.hasRead(this.viewer);
  }

  /** Returns whether there is one. */
  private hint(): boolean {
    const { choice, shell } = this;
    const ratings = choice && this.table.hint(this.viewer, this.owner.signal);
    if (ratings)
      shell.when(ratings, (rated) => {
        choice.offer.ratings = rated;
        choice.list.showHint(choice.offer.view(shell.messages));
      });
    return ratings !== undefined;
  }
}
