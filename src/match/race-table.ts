import type { BotLevel, PlayerKind } from '../bots/levels';
import type { JobResult } from '../jobs/jobs';
import { studied } from '../jobs/studied';
import { ignoreAbandoned } from '../jobs/owner';
import type { Action, Decision } from '../race/action';
import { VERDICTS } from '../race/effect';
import type { Drew } from '../race/events';
import { isLegal } from '../race/options';
import { waitsForPlayer, waitsForVerdict, type RaceState } from '../race/state';
import type { Picked } from './answers';
import { botDecision } from './bot-driver';
import type { Poll } from './poll';
import { QuestionMaster } from './question-master';
import type { RaceMatch } from './race-match';
import { SavedActions } from './saved-actions';
import { Table, type News, type TableParts, type Viewer, type Voter } from './table';

export interface RaceMove {
  /** The state that the player was looking at. */
  readonly from: RaceState;
  /** A player only asks for a roll. The dice are the table's. */
  readonly action: 'roll' | Decision;
}

/** What may change while a game goes on. */
export interface RaceSettings {
  /** How long a computer waits before it acts; undefined for until it is hurried. */
  botPause(): number | undefined;
  /** For each question; 0 for no countdown. */
  answerSeconds?(): number;
  /** Everybody who could answer now, in a room. */
  voters?(): readonly Voter[];
  /** Whether the room's leader is here without a seat, as a teacher is. */
  hasTeacher?(): boolean;
}

/** Who plays for a person. Among friends, being away should be no advantage. */
const STAND_IN = { forHost: 'expert', forOthers: 'normal' } as const;

const STALLED_ROUNDS = 2;

/** Runs a board game. */
export class RaceTable extends Table<RaceMatch, RaceMove> {
  private readonly saved = new SavedActions(this.match.history.length, () => {
    this.tell();
    this.carryOn();
  });
  private readonly questions = new QuestionMaster(this.match, {
    clock: this.parts.clock,
    asked: () => this.asked,
    voters: () => this.settings.voters?.() ?? [],
    answerSeconds: () => this.settings.answerSeconds?.() ?? 0,
    ticked: () => this.tell('ticked'),
    judge: (passed) => this.giveVerdict(passed),
  });
  /** Owns the job in which an expert is deciding. */
  private thinking: AbortController | undefined;
  private readonly handedOver = new Map<number, BotLevel>();
  private readonly away = new Set<number>();
  /** The seat whose person has run out of time in this turn. */
  private overdue: number | undefined;
  /** The state at which the teacher has gone on from a verdict. */
  private released: RaceState | undefined;

  constructor(
    match: RaceMatch,
    parts: TableParts,
    private readonly settings: RaceSettings,
  ) {
    super(match, parts);
  }

  /** How many actions a screen may show, so that a kill loses no more than one that was seen. */
  get showable(): number {
    return Math.min(this.match.history.length, this.saved.showable);
  }

  /** For the question that waits for people. */
  get poll(): Poll | undefined {
    return this.questions.poll;
  }

  /** Whether a team's question waits for picks. */
  get isVoting(): boolean {
    return !!this.match.mover.isTeam && this.questions.hasOptions;
  }

  /** Takes somebody's answer to a card. Returns whether it was in time, and theirs to give. */
  pick(viewer: Viewer, drew: Drew, picked: Picked): boolean {
    const isOwn = this.actsFor(viewer, drew.seat);
    const voter =
      viewer.voter?.() ?? (isOwn ? { id: viewer, name: '', seat: drew.seat } : undefined);
    if (!voter || !this.questions.pick(voter, drew, picked)) return false;
    if (!drew.isJudged) this.parts.save();
    this.carryOn();
    return true;
  }

  /** Whether a viewer says how a seat has done on a card. For a team, that is the room's leader. */
  judges(viewer: Viewer, seat: number): boolean {
    const isAsked = this.match.seats[seat].isTeam
      ? this.allows(viewer, 'lead')
      : this.actsFor(viewer, seat);
    return isAsked && this.playerOf(seat) === 'human';
  }

  /** Passes or fails the card that waits in a state. Returns whether that was the viewer's to do. */
  judge(viewer: Viewer, from: RaceState, passed: boolean): boolean {
    const may =
      from === this.match.state && waitsForVerdict(from) && this.judges(viewer, from.turn);
    if (may) this.giveVerdict(passed);
    return may;
  }

  /** Whether teams wait for their teacher, who may want to talk about the last answer. */
  get awaitsTeacher(): boolean {
    const { mover, history } = this.match;
    const wasJudged = history.at(-1)?.events.some(({ type }) => type === 'judged');
    return !!mover.isTeam && !!wasJudged && !this.isReleased && !!this.settings.hasTeacher?.();
  }

  /** Whether the teacher has gone on from the last answer. */
  get isReleased(): boolean {
    return this.released === this.match.state;
  }

  /** Whether a viewer may roll for every team, and sets their pace. */
  teaches(viewer: Viewer): boolean {
    return (
      !!this.match.mover.isTeam &&
      viewer.seats.length === 0 &&
      !viewer.isHost &&
      this.allows(viewer, 'lead')
    );
  }

  /** A viewer's screen has gone on from the last card. */
  hasRead(viewer: Viewer): void {
    if (!this.teaches(viewer) || !this.awaitsTeacher) return;
    this.released = this.match.state;
    this.tell();
    this.carryOn();
  }

  /** Who plays a seat at the moment. */
  playerOf(seat: number): PlayerKind {
    if (this.away.has(seat) || this.overdue === seat) return STAND_IN.forOthers;
    return this.handedOver.get(seat) ?? this.match.seats[seat].player;
  }

  /** Lets the computer play a viewer's seat, or takes it back. The game then counts as assisted. */
  handOver(viewer: Viewer, seat: number, toComputer: boolean): void {
    const { match, handedOver } = this;
    if (!this.actsFor(viewer, seat) || match.over || match.seats[seat].isTeam) return;
    if (seat === match.state.turn) this.stopThinking();
    if (seat === this.overdue) this.overdue = undefined;
    if (toComputer) handedOver.set(seat, viewer.isHost ? STAND_IN.forHost : STAND_IN.forOthers);
    else handedOver.delete(seat);
    match.assisted ||= toComputer;
    this.parts.save();
    this.tell();
    this.carryOn();
  }

  cover(viewer: Viewer, seat: number, isAway: boolean): void {
    if (!this.isHost(viewer) || this.away.has(seat) === isAway) return;
    if (seat === this.match.state.turn) this.stopThinking();
    if (isAway) this.away.add(seat);
    else this.away.delete(seat);
    this.tell();
    this.carryOn();
  }

  /** Has a computer play the rest of this turn. A team is only rolled for, or has its vote closed. */
  timeOut(viewer: Viewer): void {
    const { state, mover } = this.match;
    if (!this.isHost(viewer)) return;
    if (this.isVoting) this.poll?.closeSoon();
    else if (mover.isTeam && state.waiting === 'roll') this.play();
    else this.overdue = state.turn;
    this.tell();
    this.carryOn();
  }

  /** Takes every screen to where the game stands, past any card that it still shows. */
  clearScreens(viewer: Viewer): void {
    if (this.isHost(viewer)) this.tell('jumped');
  }

  /** Ends the game for everybody. */
  concede(viewer: Viewer, seat: number): boolean {
    const may =
      this.allows(viewer, 'lead') && this.actsFor(viewer, seat) && this.match.concede(seat);
    return may && this.travel();
  }

  /** Has a computer act now. */
  hurry(viewer: Viewer): void {
    if (!this.isHost(viewer) || !this.botMayGo) return;
    this.step();
    this.carryOn();
  }

  canUndo(viewer: Viewer): boolean {
    const { canUndo, over, lastToAct } = this.match;
    // A room has acted on its game's end by now.
    return canUndo && (!over || viewer.isHost) && this.mayRewrite(viewer, lastToAct);
  }

  canRedo(viewer: Viewer): boolean {
    return this.match.canRedo && this.mayRewrite(viewer, this.match.state.turn);
  }

  undo(viewer: Viewer): boolean {
    return this.canUndo(viewer) && this.travel(() => this.match.undo());
  }

  redo(viewer: Viewer): boolean {
    return this.canRedo(viewer) && this.travel(() => this.match.redo());
  }

  /** What each option of the viewer's choice is worth. The game then counts as assisted. */
  hint(viewer: Viewer, owner: AbortSignal): Promise<JobResult<'rate'>> | undefined {
    const { match, parts } = this;
    const chooses = this.actsFor(viewer, match.state.turn) && waitsForPlayer(match.state);
    if (!chooses || !this.allows(viewer, 'help')) return undefined;
    match.assisted = true;
    parts.save();
    const position = match.position();
    return studied(parts.jobs, position, owner).then(() => parts.jobs.run('rate', position, owner));
  }

  override end(viewer: Viewer, when: 'withRound' | 'now'): void {
    if (when === 'now' && this.allows(viewer, 'lead')) this.questions.keepVotes();
    super.end(viewer, when);
  }

  override close(): void {
    this.stopThinking();
    super.close();
  }

  protected take(seat: number, { from, action }: RaceMove): boolean {
    const { game, state } = this.match;
    if (from !== state || seat !== state.turn || this.playerOf(seat) !== 'human') return false;
    const legal =
      action === 'roll'
        ? state.waiting === 'roll' && !this.awaitsTeacher
        : waitsForPlayer(state) && isLegal(game, state, action);
    if (legal) this.play(action === 'roll' ? undefined : action);
    return legal;
  }

  protected delay(): number | undefined {
    const { state } = this.match;
    if (state.waiting === 'random' && !waitsForVerdict(state)) return 0;
    // The last who was waited for may have left.
    if (this.poll?.isComplete) return 0;
    return this.botMayGo ? this.settings.botPause() : undefined;
  }

  protected step(): void {
    const { match, parts } = this;
    if (this.poll) return this.questions.close();
    const player = this.playerOf(match.state.turn);
    match.assisted ||= player !== match.mover.player;
    if (match.mover.isTeam && waitsForVerdict(match.state))
      return this.questions.closeWithoutTeam(match.draws[match.draws.length - 1]);
    if (!waitsForPlayer(match.state) || player === 'human') return this.play();
    const thinking = new AbortController();
    const decision = botDecision(match, player, parts.jobs, thinking.signal);
    if (!(decision instanceof Promise)) return this.play(decision);
    this.thinking = thinking;
    void decision
      .then((action) => {
        if (thinking.signal.aborted) return;
        this.thinking = undefined;
        this.play(action);
        this.carryOn();
      })
      .catch(ignoreAbandoned)
      .catch(parts.fail);
  }

  protected override actsFor(viewer: Viewer, seat: number): boolean {
    return super.actsFor(viewer, seat) || this.teaches(viewer);
  }

  protected override keepTime(): void {
    super.keepTime();
    this.poll?.keepTime(this.isGoing && !this.isHeld);
  }

  protected override ended(news: News): void {
    if (this.match.over) this.stopThinking();
    this.saved.note(this.match.history.length, this.parts.save());
    this.tell(news);
    this.carryOn();
  }

  private giveVerdict(passed: boolean): void {
    this.play({ type: 'draw', option: VERDICTS.indexOf(passed ? 'pass' : 'fail') });
    this.carryOn();
  }

  private get asked(): Drew | undefined {
    const { state, draws } = this.match;
    return waitsForVerdict(state) && this.playerOf(state.turn) === 'human'
      ? draws.at(-1)
      : undefined;
  }

  /** Only the host may take back, or make again, the move of somebody else. */
  private mayRewrite(viewer: Viewer, seat: number | undefined): boolean {
    const isOwn = seat !== undefined && this.actsFor(viewer, seat);
    return this.allows(viewer, 'help') && (viewer.isHost || isOwn);
  }

  private get botMayGo(): boolean {
    return (
      !this.match.over &&
      this.playerOf(this.match.state.turn) !== 'human' &&
      !this.thinking &&
      !this.awaitsTeacher
    );
  }

  /** Whether all pieces stand as they did some rounds ago. Only then is a stalemate looked for. */
  private get hasStalled(): boolean {
    const { match } = this;
    const { length } = match.history;
    const span = STALLED_ROUNDS * match.game.players;
    if (length < span || !match.game.hasHindrances) return false;
    const { steps } = match.stateAfter(length - span);
    return match.state.steps.every((step, piece) => step === steps[piece]);
  }

  /** Without a decision, chance acts. */
  private play(decision?: Action): void {
    const byStandIn = this.playerOf(this.match.state.turn) !== this.match.mover.player;
    if (decision) this.match.play(decision, byStandIn);
    else this.match.playChance(byStandIn);
    if (this.match.state.turn !== this.overdue) this.overdue = undefined;
    if (this.hasStalled) this.match.endStalemate();
    if (this.match.isDue) this.match.stop();
    this.saved.note(this.match.history.length, this.parts.save());
    this.tell();
  }

  /** Every seat goes back to its person, or a stand-in would at once redo what was undone. */
  private travel(through?: () => void): true {
    this.stopThinking();
    this.handedOver.clear();
    this.overdue = undefined;
    const before = this.match.history.length;
    through?.();
    // A redo can finish the last round.
    if (this.match.isDue && this.match.history.length > before) this.match.stop();
    this.ended('jumped');
    return true;
  }

  private stopThinking(): void {
    this.thinking?.abort();
    this.thinking = undefined;
  }
}
