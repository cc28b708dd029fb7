import type { BotLevel, PlayerKind } from '../bots/levels';
import type { JobResult } from '../jobs/jobs';
import { ignoreAbandoned } from '../jobs/owner';
import type { Action, Decision } from '../race/action';
import { VERDICTS } from '../race/effect';
import { isLegal } from '../race/options';
import { waitsForPlayer, waitsForVerdict, type RaceState } from '../race/state';
import { botDecision } from './bot-driver';
import type { RaceMatch } from './race-match';
import { Table, type TableParts, type Viewer } from './table';

export interface RaceMove {
  /** The state that the player was looking at. */
  readonly from: RaceState;
  /** A player only asks for a roll. The dice are the table's. A card is passed or failed. */
  readonly action: 'roll' | 'pass' | 'fail' | Decision;
}

/** Who plays for a person who has handed their seat over. */
const STAND_IN: BotLevel = 'expert';

const STALLED_ROUNDS = 2;

/** Runs a board game. */
export class RaceTable extends Table<RaceMatch, RaceMove> {
  /** Owns the job in which an expert is deciding. */
  private thinking: AbortController | undefined;
  private readonly handedOver = new Set<number>();

  constructor(
    match: RaceMatch,
    parts: TableParts,
    /** How long a computer waits before it acts; undefined for until it is hurried. */
    private readonly botPause: () => number | undefined,
  ) {
    super(match, parts);
  }

  /** Who plays a seat at the moment. */
  playerOf(seat: number): PlayerKind {
    return this.handedOver.has(seat) ? STAND_IN : this.match.seats[seat].player;
  }

  /** Lets the computer play a viewer's seat, or takes it back. The game then counts as assisted. */
  handOver(viewer: Viewer, seat: number, toComputer: boolean): void {
    const { match, handedOver } = this;
    if (!this.actsFor(viewer, seat) || match.over) return;
    if (seat === match.state.turn) this.stopThinking();
    if (toComputer) handedOver.add(seat);
    else handedOver.delete(seat);
    match.assisted ||= toComputer;
    this.parts.save();
    this.tell();
    this.carryOn();
  }

  /** Ends the game for everybody, so only the host may. */
  concede(viewer: Viewer, seat: number): boolean {
    const may = this.isHost(viewer) && this.actsFor(viewer, seat) && this.match.concede(seat);
    return may && this.travel();
  }

  /** Has a computer act now. */
  hurry(viewer: Viewer): void {
    if (!this.isHost(viewer) || !this.botMayGo) return;
    this.step();
    this.carryOn();
  }

  undo(viewer: Viewer): boolean {
    return this.isHost(viewer) && this.match.canUndo && this.travel(() => this.match.undo());
  }

  redo(viewer: Viewer): boolean {
    return this.isHost(viewer) && this.match.canRedo && this.travel(() => this.match.redo());
  }

  /** What each option of the viewer's choice is worth. The game then counts as assisted. */
  hint(viewer: Viewer, owner: AbortSignal): Promise<JobResult<'rate'>> | undefined {
    const { match, parts } = this;
    const chooses = this.actsFor(viewer, match.state.turn) && waitsForPlayer(match.state);
    if (!chooses || !viewer.isHost) return undefined;
    match.assisted = true;
    parts.save();
    return parts.jobs.run('rate', match.position(), owner);
  }

  override close(): void {
    this.stopThinking();
    super.close();
  }

  protected take(seat: number, { from, action }: RaceMove): boolean {
    const { game, state } = this.match;
    if (from !== state || seat !== state.turn || this.handedOver.has(seat)) return false;
    if (action === 'pass' || action === 'fail') {
      if (!waitsForVerdict(state)) return false;
      this.play({ type: 'draw', option: VERDICTS.indexOf(action) });
      return true;
    }
    const legal =
      action === 'roll'
        ? state.waiting === 'roll'
        : waitsForPlayer(state) && isLegal(game, state, action);
    if (legal) this.play(action === 'roll' ? undefined : action);
    return legal;
  }

  protected delay(): number | undefined {
    const { state } = this.match;
    if (state.waiting === 'random' && !waitsForVerdict(state)) return 0;
    return this.botMayGo ? this.botPause() : undefined;
  }

  protected step(): void {
    const { match, parts } = this;
    const player = this.playerOf(match.state.turn);
    if (!waitsForPlayer(match.state) || player === 'human') return this.play();
    const thinking = new AbortController();
    const decision = botDecision(match, player, parts.jobs, thinking.signal);
    if (!(decision instanceof Promise)) return this.play(decision);
    this.thinking = thinking;
    decision
      .then((action) => {
        if (thinking.signal.aborted) return;
        this.thinking = undefined;
        this.play(action);
        this.carryOn();
      })
      .catch(ignoreAbandoned);
  }

  private get botMayGo(): boolean {
    return !this.match.over && this.playerOf(this.match.state.turn) !== 'human' && !this.thinking;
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
    if (decision) this.match.play(decision);
    else this.match.playChance();
    if (this.hasStalled) this.match.endStalemate();
    this.parts.save();
    this.tell();
  }

  /** Every seat goes back to its person, or a stand-in would at once redo what was undone. */
  private travel(through?: () => void): true {
    this.stopThinking();
    this.handedOver.clear();
    through?.();
    this.parts.save();
    this.tell('jumped');
    this.carryOn();
    return true;
  }

  private stopThinking(): void {
    this.thinking?.abort();
    this.thinking = undefined;
  }
}
