import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import type { Card, RaceDefinition } from '../boards/format/definition';
import { withFormat } from '../boards/format/version';
import { ChanceSource } from '../chance/chance-source';
import type { GamePosition } from '../jobs/jobs';
import type { Action } from '../race/action';
import { endEarly } from '../race/apply';
import type { Drew } from '../race/events';
import { finalPlaces, ranksWithTies } from '../race/final-places';
import { createGame, type RaceGame } from '../race/game';
import { memoized } from '../race/memoized';
import { isLegal } from '../race/options';
import { isDraw, outcome } from '../race/outcome';
import { endsRound } from '../race/rounds';
import { isStalemate } from '../race/stalemate';
import { initialState, waitsForVerdict, type RaceState } from '../race/state';
import { printableJson } from '../text/json';
import { Answers } from './answers';
import { CardDealer } from './card-dealer';
import { stoppedAt, type Ending } from './ending';
import { Limit } from './limit';
import { actionText, writeAction } from './notation';
import { formatFor, type MatchHeader, type RaceRecord } from './record';
import { Referee, type Played } from './referee';
import type { Seat } from './seats';
import { StandIns } from './stand-ins';

export type { Played };

/** The text of so many actions is kept in one piece, so that a save need not word them again. */
const ACTIONS_PER_PAGE = 256;

/** Equal for games on the same board, so that what is worked out for one serves the next. */
const contentId = memoized(({ board, players }: RaceGame) =>
  createHash('sha256')
    .update(serialize([board, players]))
    .digest('hex'),
);

const storedBoard = memoized(({ document }: RaceDefinition) => withFormat(document));

/** A board game in progress. Saving, undo, the log and replay are all views of its history. */
export class RaceMatch {
  readonly kind = 'race';
  readonly game: RaceGame;
  /** Only snake has a score. */
  readonly run = undefined;
  /** Whether undo or a hint was used, or the computer stood in for somebody. */
  assisted = false;
  standIns = new StandIns();
  limit = new Limit();
  readonly answers = new Answers();
  private ending: Ending | undefined;
  private readonly start: RaceState;
  private readonly played: Played[] = [];
  /** Where in the history people acted. */
  private readonly byPeople: number[] = [];
  private readonly pages: string[] = [];
  private readonly referee: Referee;
  private readonly cards: CardDealer;
  private undone: Played[][] = [];
  private chance: ChanceSource;

  constructor(
    readonly header: MatchHeader,
    /** As dealt. */
    readonly definition: RaceDefinition,
    /** As it was before the deal. */
    readonly undealt: RaceDefinition = definition,
    /** Whoever passes these checks that the decks have them. */
    recordedCards?: RaceRecord['cards'],
  ) {
    this.cards = new CardDealer(definition, header.seed, recordedCards);
    this.game = createGame(definition.board, header.seats.length);
    this.start = initialState(this.game, (header.starter ?? 1) - 1);
    this.referee = new Referee(this.game, this.start);
    this.chance = new ChanceSource(header.seed, header.seats.length);
  }

  get history(): readonly Played[] {
    return this.played;
  }

  get state(): RaceState {
    return this.stateAfter(this.played.length);
  }

  /** In the order of their seats. Nobody before the game is won, or in a draw. */
  get winners(): readonly number[] {
    return this.isDrawn
      ? []
      : (outcome(this.game, this.state)?.winners.toSorted((a, b) => a - b) ?? []);
  }

  get winner(): number | undefined {
    return this.winners.at(0);
  }

  get over(): boolean {
    return this.state.waiting === 'over';
  }

  get seats(): readonly Seat[] {
    return this.header.seats;
  }

  get mover(): Seat {
    return this.seats[this.state.turn];
  }

  /** The seat that gave up, if the game ended so. */
  get conceded(): number | undefined {
    return this.ending?.conceded;
  }

  /** Ends the game for everybody. False if it is over, or there is no such seat or no rival. */
  concede(seat: number): boolean {
    const { game, state } = this;
    if (this.over || game.players === 1 || seat >= game.players) return false;
    this.undone = [];
    this.ending = { conceded: seat, state: endEarly(game, state, seat) };
    return true;
  }

  /** Whether the game has ended without a winner. */
  get isDrawn(): boolean {
    const last = this.played.at(-1)?.after ?? this.start;
    if (this.over && outcome(this.game, last)) return false;
    if (!this.stopped) return this.over && this.conceded === undefined;
    return this.game.players === 1 || this.tied.length > 0;
  }

  get stopped(): boolean {
    return this.ending?.stop !== undefined;
  }

  /** The seats in each place, if the game ended here. Partners share one, and so do those who tie. */
  get places(): readonly (readonly number[])[] {
    return this.ending?.stop?.places ?? finalPlaces(this.game, this.state);
  }

  /** From 1, once the game is over. Only those who block or hold each other have none. */
  placeOf(seat: number): number | undefined {
    if (!this.over || (this.isDrawn && !this.stopped)) return undefined;
    if (this.conceded === undefined) return ranksWithTies(this.game, this.unplaced)[seat];
    return this.places.findIndex((seats) => seats.includes(seat)) + 1;
  }

  /** The rivals who shared the lead when the game was stopped. */
  get tied(): readonly number[] {
    return this.ending?.stop?.tied ?? [];
  }

  /** The state at the end, without the places that were given only for ending early. */
  get unplaced(): RaceState {
    return this.ending?.stop?.at ?? this.played.at(-1)?.after ?? this.start;
  }

  /** Ends the game as it stands. A move that is under way does not count. */
  stop(): boolean {
    if (this.over) return false;
    const at = this.played.findLast(({ after }) => !after.move)?.after ?? this.start;
    this.undone = [];
    this.ending = stoppedAt(this.game, at);
    return true;
  }

  /** Whether its limit has been reached and the round is over. */
  get isDue(): boolean {
    const { limit, played, game, start, draws } = this;
    if (this.over || !(limit.isLastRound || draws.length >= (limit.cards ?? Infinity)))
      return false;
    const last = played.at(-1);
    return !last || endsRound(game, start.turn, last);
  }

  /** Why, if it is drawn: tiles hold every player, they block each other, or nobody led at a stop. */
  get drawn(): 'held' | 'blocked' | 'tied' | undefined {
    if (!this.isDrawn) return undefined;
    if (this.stopped) return 'tied';
    return isDraw(this.game, this.state) ? 'held' : 'blocked';
  }

  /** Ends the game if the players block each other for ever. */
  endStalemate(): boolean {
    const { game, state } = this;
    if (state.waiting !== 'roll' || !isStalemate(game, state)) return false;
    this.undone = [];
    this.ending = { state: endEarly(game, state) };
    return true;
  }

  /** Of cards, in order. */
  get draws(): readonly Drew[] {
    return this.cards.draws;
  }

  /** The card that a draw brought. */
  cardOf({ deck, card = 0 }: Drew): Card | undefined {
    return this.definition.decks.get(deck)?.[card];
  }

  /** How many cards had been drawn before a draw of the history. */
  drawsBefore(drew: Drew): number {
    return this.cards.drawsBefore(drew);
  }

  stateAfter(count: number): RaceState {
    if (this.ending && count === this.played.length) return this.ending.state;
    return count > 0 ? this.played[count - 1].after : this.start;
  }

  /** Rolls the dice, or draws an option of a `random` effect. */
  playChance(byStandIn = false): Played {
    this.undone = [];
    return this.append(this.chance.next(this.game, this.state), byStandIn);
  }

  /** Plays a decision, or any action from a record. Throws if it is not legal. */
  play(action: Action, byStandIn = false): Played {
    if (!isLegal(this.game, this.state, action))
      throw new Error(`Not a legal action here: ${JSON.stringify(action)}`);
    this.undone = [];
    return this.repeat(action, byStandIn);
  }

  /** The end is final, except in a quiz: there a slip of the finger can decide it. */
  get canUndo(): boolean {
    return (!this.over || this.definition.hasQuestions) && this.byPeople.length > 0;
  }

  /** The seat of the last person who acted. */
  get lastToAct(): number | undefined {
    const at = this.byPeople.at(-1);
    return at === undefined ? undefined : this.played[at].before.turn;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Goes back to before the last action of a person. */
  undo(): void {
    const kept = this.canUndo ? this.byPeople.pop() : undefined;
    if (kept === undefined) return;
    this.ending = undefined;
    const undone = this.played.splice(kept);
    for (const { events } of undone) this.cards.takeBack(events);
    this.undone.push(undone);
    this.pages.splice(Math.floor(kept / ACTIONS_PER_PAGE));
    this.assisted = true;
    this.chance = new ChanceSource(this.header.seed, this.game.players);
    this.standIns = new StandIns();
    this.played.forEach(({ before, action, by }, index) => {
      this.useUpChance(before, action);
      if (by) this.standIns.note(index, before.turn, by === 'standIn');
    });
  }

  redo(): void {
    for (const { action, by, events } of this.undone.pop() ?? [])
      this.answers.copy(this.answers, events, this.repeat(action, by === 'standIn').events);
  }

  /** The whole game, for a job. */
  soFar(): GamePosition {
    return this.between(0, this.played.length);
  }

  /** The whole game in about so many parts, each of which begins between two moves. */
  stretches(count: number): GamePosition[] {
    const { played } = this;
    const starts = [0];
    for (const [at, { before }] of played.entries())
      if (!before.move && at >= (starts.length * played.length) / count) starts.push(at);
    return starts.map((start, at) => this.between(start, starts.at(at + 1) ?? played.length));
  }

  /** Where the game stood after so many actions, for a job. */
  position(count = this.played.length): GamePosition {
    let start = count;
    while (start > 0 && this.played[start - 1].after.move) start--;
    return this.between(start, count);
  }

  toRecord(): RaceRecord {
    const actions = this.played.map(({ before, action }) => writeAction(this.game, before, action));
    return { ...this.recordHead(), actions };
  }

  /** The record as JSON. */
  toText(): string {
    const { pages, played } = this;
    const page = (index: number): string =>
      played
        .slice(index * ACTIONS_PER_PAGE, (index + 1) * ACTIONS_PER_PAGE)
        .map(({ before, action }) => actionText(this.game, before, action))
        .join();
    while ((pages.length + 1) * ACTIONS_PER_PAGE < played.length) pages.push(page(pages.length));
    const actions = [...pages, page(pages.length)].filter(Boolean).join();
    return `${printableJson(this.recordHead()).slice(0, -1)},"actions":[${actions}]}`;
  }

  private recordHead(): Omit<RaceRecord, 'actions'> {
    const [board, undealt] = [this.definition, this.undealt].map(storedBoard);
    return {
      format: formatFor(board, this.stopped || this.limit.written !== undefined),
      game: 'race',
      ...this.header,
      assisted: this.assisted,
      conceded: this.conceded === undefined ? undefined : this.conceded + 1,
      stalemate: (this.ending && this.conceded === undefined && !this.stopped) || undefined,
      limit: this.limit.written,
      stopped: this.stopped || undefined,
      cards: this.cards.drawn,
      answers: this.answers.written(this.draws),
      standIns: this.standIns.written,
      board,
      undealt: this.undealt === this.definition ? undefined : undealt,
    };
  }

  private between(start: number, end: number): GamePosition {
    const { board, players } = this.game;
    const actions = this.played.slice(start, end).map(({ action }) => action);
    const from = this.played[start - 1]?.after ?? this.start;
    return { id: contentId(this.game), board, players, from, actions };
  }

  private repeat(action: Action, byStandIn: boolean): Played {
    this.useUpChance(this.state, action);
    return this.append(action, byStandIn);
  }

  /** Keeps the streams in step with actions that were not drawn from them just now. */
  private useUpChance(state: RaceState, { type }: Action): void {
    if (type === 'roll' || type === 'draw') this.chance.next(this.game, state);
  }

  private append(action: Action, byStandIn: boolean): Played {
    const { state } = this;
    const isPersons =
      this.mover.player === 'human' && (action.type !== 'draw' || waitsForVerdict(state));
    if (isPersons && action.type !== 'draw') this.byPeople.push(this.played.length);
    if (isPersons) this.standIns.note(this.played.length, state.turn, byStandIn);
    const by = isPersons ? (byStandIn ? 'standIn' : 'person') : undefined;
    const ruled = this.referee.play(this.played.at(-1), action);
    const played: Played = { ...ruled, events: this.cards.deal(ruled.events), by };
    this.played.push(played);
    return played;
  }
}
