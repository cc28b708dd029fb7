import type { RaceMatch } from '../../match/race-match';
import type { RaceTable } from '../../match/race-table';
import type { News, Viewer } from '../../match/table';
import { waitsForPlayer } from '../../race/state';
import { makeMove, stampOf, type ActionRefusal } from '../race/actions';
import { stillShot } from '../race/animation';
import { CardDesk } from '../race/card-desk';
import { Offer } from '../race/choice-view';
import { LiveOdds } from '../race/live-odds';
import { OwnPeople } from '../race/own-people';
import { MOST_BEHIND, TEMPO } from '../race/reel';
import { turnView } from '../race/turn-view';
import { timeView } from '../time-view';
import type { Member } from '../together/guest';
import { delayView, viewerIn } from '../together/part';
import type { RaceAction, Tool } from './actions';
import { Kept, type PageErrands } from './errands';
import type { PageView, RaceMoment } from './page-view';
import { oddsWords, raceMoment } from './race-moment';
import { ShotQueue } from './shot-queue';

/** Follows a room's race for one page, and acts for its seat. */
export class LiveRace {
  readonly kind = 'race';
  readonly queue: ShotQueue;
  /** How many actions have been sent, counting the one in the queue. */
  shown: number;
  private readonly match: RaceMatch;
  private readonly viewer: Viewer;
  private readonly owner = new AbortController();
  private readonly own: OwnPeople;
  private readonly desk: CardDesk;
  private readonly odds: LiveOdds;
  private readonly moment = new Kept<RaceMoment>();
  private chances: PageView['odds'];
  private offer: Offer | undefined;
  private version = 0;
  private stopReading: (() => void) | undefined;

  constructor(
    private readonly errands: PageErrands,
    private readonly member: () => Member,
    private readonly table: RaceTable,
    seat: number | undefined,
  ) {
    const match = (this.match = table.match);
    const pace = () => member().room.arranged.rules.pace;
    const notice = (news: News): void => errands.attempt(() => this.notice(news));
    this.viewer = { ...viewerIn(member(), seat), notice };
    this.shown = table.showable;
    this.own = new OwnPeople(table, this.viewer.seats, this.viewer);
    this.desk = new CardDesk(table, this.viewer, this.own, () => this.queue.runOn(), pace);
    this.odds = new LiveOdds(errands, match, this.owner.signal);
    this.queue = new ShotQueue(errands.clock, () => TEMPO[pace()]);
    table.join(this.viewer);
    this.queue.cut();
    this.queue.load(match, this.shown, this.desk.unfinished());
    this.catchUp();
  }

  /** Whether the page has been sent the whole game. */
  get hasEnded(): boolean {
    return this.match.over && this.shown === this.match.history.length && !this.queue.card;
  }

  close(): void {
    this.stopReading?.();
    this.owner.abort();
    this.table.leave(this.viewer);
  }

  view(): PageView {
    const member = this.member();
    const { messages, room } = member;
    const waiting = delayView(member)?.words;
    const from = [this.version, messages, waiting, room.leader, room.arranged.rules];
    // They must not give away what a card will bring.
    const odds = this.odds.after(this.queue.card ? this.shown - 1 : this.shown);
    this.chances = oddsWords(odds, this.chances);
    return {
      moment: this.moment.of(from, () => this.momentNow(waiting)),
      odds: this.chances,
      time: timeView(this.table, messages),
    };
  }

  /** Returns why it is refused. */
  act(action: RaceAction): string | undefined {
    const { refused } = this.errands.messages.together;
    const refusal = this.carryOut(action);
    this.catchUp();
    return refusal && refused[refusal];
  }

  private carryOut(action: RaceAction): ActionRefusal | undefined {
    const { table, viewer, match, queue } = this;
    switch (action.type) {
      case 'move':
        return queue.card ? 'outdated' : makeMove(table, viewer, action);
      case 'goOn': {
        // The card may have gone by itself meanwhile, which is what was asked for.
        const { card, isHeld } = this.momentNow();
        if (isHeld && card?.id === action.card && !card.asks) queue.runOn();
        return undefined;
      }
      case 'use': {
        const isOfState = ['hint', 'undo', 'redo'].includes(action.tool);
        if (isOfState && action.from !== stampOf(match, match.state)) return 'outdated';
        if (!this.tools.includes(action.tool)) return 'notAllowed';
        return void this.use(action.tool);
      }
      default:
        return this.desk.answer(action);
    }
  }

  private get tools(): Tool[] {
    const { table, viewer, match, own } = this;
    const isPlaying = own.seats.length > 0 && !match.over && !match.seats[0].isTeam;
    const has: Record<Tool, boolean> = {
      hint: table.allows(viewer, 'help') && this.offer !== undefined,
      undo: table.canUndo(viewer),
      redo: table.canRedo(viewer),
      handOver: isPlaying && own.handedOver.length === 0,
      takeBack: isPlaying && own.handedOver.length > 0,
      odds: match.game.players > 1,
      concede:
        isPlaying &&
        match.game.players > 1 &&
        !match.definition.hasQuestions &&
        table.allows(viewer, 'lead'),
    };
    return (Object.keys(has) as Tool[]).filter((tool) => has[tool]);
  }

  private use(tool: Tool): unknown {
    const { table, viewer } = this;
    const [seat] = viewer.seats;
    switch (tool) {
      case 'undo':
      case 'redo':
        return table[tool](viewer);
      case 'handOver':
      case 'takeBack':
        return table.handOver(viewer, seat, tool === 'handOver');
      case 'concede':
        return table.concede(viewer, seat);
      case 'odds':
        return this.odds.toggle();
      case 'hint':
        return this.hint();
    }
  }

  private hint(): void {
    const { offer } = this;
    const ratings = this.table.hint(this.viewer, this.owner.signal);
    if (!offer || !ratings) return;
    this.errands.when(ratings, (rated) => {
      offer.ratings = rated;
      this.version++;
    });
  }

  private get isHeld(): boolean {
    const { card } = this.queue;
    return card !== undefined && this.desk.staysInRoom(card, this.shown);
  }

  private notice(news: News): void {
    if (news === 'ticked') return this.errands.changed();
    if (news === 'jumped') {
      this.shown = this.table.showable;
      this.queue.cut();
    }
    this.catchUp();
  }

  /** Sends on as far as the next card that has yet to be read, or else to where the game stands. */
  private catchUp(): void {
    const { table, match, queue, desk, errands } = this;
    this.stopReading?.();
    while (!this.isHeld) {
      if (queue.card && queue.msLeft > 0 && table.showable - this.shown <= MOST_BEHIND) {
        this.stopReading = errands.clock.after(Math.ceil(queue.msLeft), () => this.catchUp());
        break;
      }
      if (queue.card) queue.runOn();
      else if (this.shown >= table.showable) break;
      else queue.load(match, this.shown + 1, desk.shotsOf(this.shown++));
    }
    desk.follow(this.shown, queue.card);
    const { state } = match;
    const isAsked = this.isCurrent && waitsForPlayer(state) && this.own.plays(state.turn);
    if (!isAsked) this.offer = undefined;
    else if (this.offer?.state !== state) this.offer = new Offer(match, state);
    this.version++;
    errands.changed();
    if (this.isCurrent) table.hasRead(this.viewer);
  }

  private get isCurrent(): boolean {
    return !this.queue.card && this.shown === this.match.history.length;
  }

  private momentNow(waiting?: string): RaceMoment {
    const { match, own, offer, shown: count, isHeld, isCurrent, queue } = this;
    const { messages, preferences } = this.errands;
    const { answering } = this.desk;
    const autoRoll = preferences.get('autoRoll');
    const still = isCurrent ? undefined : stillShot(match.game, match.stateAfter(count));
    const reel = { current: queue.card ?? still, held: isHeld };
    const turn = turnView({ match, reel, own, isInRoom: true, waiting }, messages);
    return {
      ...raceMoment(match, { count, shot: queue.card, own, offer, answering, autoRoll }, messages),
      turn: isCurrent ? turn : { ...turn, roll: undefined },
      isHeld,
      tools: this.tools,
    };
  }
}
