import type { BotLevel } from '../bots/levels';
import type { Clock } from '../core/tick-loop';
import type { JobRunner } from '../jobs/jobs';
import { Limit } from '../match/limit';
import { revisionOf } from '../match/revision';
import { isSameName, nameProblem } from '../match/seats';
import { startMatch, type Match } from '../match/start-match';
import type { Voter } from '../match/table';
import { teamOf } from '../match/teams';
import type { Messages } from '../text/messages';
import { Attendance } from './attendance';
import { Chat } from './chat';
import type { Farewell } from './farewell';
import { FormerGuests, type Removed } from './former-guests';
import type { Pacing, Surroundings } from './keeper';
import { ROOM_LIMITS } from './limits';
import type { Person } from './person';
import { lineUpTeams, wishesOf, type Lineup, type NextBoard } from './plan';
import { fillTeams } from './seating';
import { Sitting } from './sitting';
import { USUAL_RULES, type TableRules } from './table-rules';

export interface RoomParts {
  readonly clock: Clock;
  readonly jobs: JobRunner;
  readonly pacing: Pacing;
  /** For each game. Whoever knew it would know the dice. */
  readonly newSeed: () => string;
  /** What the host has called the teams before. */
  teamNames?(): readonly (string | undefined)[];
  /** What keeps a match saved. */
  saver(match: Match): () => void;
  /** Somebody is no longer of this room. With a reason, they have not gone by themselves. */
  released(person: Person, reason?: Farewell): void;
  log(event: string, facts?: Readonly<Record<string, string | number>>): void;
  readonly fail: (error: unknown) => void;
}

/** What a room's leader settles. */
export interface Arrangement {
  readonly board: NextBoard;
  /** How many are wanted, of which the board may take fewer or need more. */
  readonly computers: number;
  readonly level: BotLevel;
  readonly rules: TableRules;
  readonly isOpen: boolean;
}

/** People who play together, one game after another. Whatever takes `by` is for the leader. */
export class Room {
  readonly chat: Chat;
  readonly attendance: Attendance;
  readonly former = new FormerGuests();
  /** In the order in which they get seats. */
  people: readonly Person[] = [];
  arranged: Arrangement;
  /** The latest game. */
  sitting: Sitting | undefined;
  /** The latest that was played to its end. */
  concluded: Sitting | undefined;
  /** Who leads whenever they are about. */
  owner: Person | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly lingering = new WeakSet<Person>();

  constructor(
    board: NextBoard,
    readonly parts: RoomParts,
  ) {
    this.arranged = { board, computers: 0, level: 'normal', rules: USUAL_RULES, isOpen: true };
    this.chat = new Chat(parts.clock, () => this.tell());
    this.attendance = new Attendance(parts.clock, {
      missed: (person) => {
        this.chat.note(person, 'dropped');
        this.review();
      },
      longGone: (person) => this.isAttended && this.isSpare(person) && this.lapse(person),
    });
  }

  /** Whoever opened the room or, while they are missed, the next in it. */
  get leader(): Person | undefined {
    const isAbout = (person?: Person) => person && this.attendance.of(person) !== 'missed';
    return [this.owner, ...this.people].find((person) => isAbout(person) && !person?.isScreen);
  }

  get lineup(): Lineup {
    const { people, plannedTeams: teams } = this;
    if (teams > 0) return lineUpTeams(people, teams, this.parts.teamNames?.() ?? []);
    return this.arranged.board.lineUp(people, this.arranged.computers);
  }

  get unfinished(): Sitting | undefined {
    return this.sitting?.match.over ? undefined : this.sitting;
  }

  get isAttended(): boolean {
    return this.people.some(({ isHere }) => isHere);
  }

  has(person: Person): boolean {
    return this.people.includes(person);
  }

  /** Nobody answers at a big screen, and a leader without a seat is the one who asks. */
  voterOf(person: Person): Voter | undefined {
    const seat = this.sitting?.seatOf(person);
    const answers = seat !== undefined || !(person.isScreen || person === this.leader);
    return answers ? { id: person, name: person.name, seat } : undefined;
  }

  /** Why somebody cannot come in. A closed door is only for newcomers. */
  refusal(person?: Person): 'doorClosed' | 'full' | undefined {
    if (!this.arranged.isOpen && !this.former.expectedAs(person?.key)) return 'doorClosed';
    return this.people.length >= ROOM_LIMITS.people && !this.spare() ? 'full' : undefined;
  }

  /** Returns what ends the watching. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A name belongs to whoever has it, also while they are away. */
  nameProblem(person: Person, name: string, messages: Messages): string | undefined {
    const holder = this.people.find((other) => other !== person && isSameName(other.name, name));
    const problem = nameProblem(name, [], messages);
    if (problem || !holder) return problem;
    if (holder.isHere) return messages.setup.sameName(holder.name);
    const { seatKept, nameKept } = messages.together;
    return (this.isSeated(holder) ? seatKept : nameKept)(holder.name);
  }

  /** Whoever calls this has asked `refusal` and `nameProblem`. */
  admit(person: Person): void {
    const isFull = this.people.length >= ROOM_LIMITS.people;
    const gone = isFull && person.isHere ? this.spare() : undefined;
    this.former.forget(person.key);
    this.people = [...this.people, person];
    if (gone) this.lapse(gone);
    if (!person.isHere) this.attendance.markAway(person);
    else if (this.owner && !person.isScreen) this.chat.note(person, 'came');
    if (!person.isScreen) this.owner ??= person;
    this.parts.log('joined', { name: person.name });
    this.review();
  }

  release(person: Person, reason?: Farewell): void {
    if (!this.has(person)) return;
    const seat = this.sitting?.seatOf(person);
    if (this.sitting && seat !== undefined) this.sitting.holders[seat] = undefined;
    this.people = this.people.filter((other) => other !== person);
    if (this.owner === person) this.owner = this.people.find(({ isScreen }) => !isScreen);
    this.attendance.clear(person);
    if (person.isHere) this.chat.note(person, reason === 'removed' ? reason : 'left');
    this.parts.log(reason ?? 'left', { name: person.name });
    this.review();
    this.parts.released(person, reason);
  }

  /** Call it when somebody has lost their connection or got one again. */
  notePresence(person: Person): void {
    if (person.isHere && this.attendance.of(person) === 'missed') this.chat.note(person, 'back');
    if (person.isHere) this.attendance.clear(person);
    else this.attendance.markAway(person);
    this.review();
  }

  /** Somebody who is still at the result of the game before is waited for, as if they had dropped. */
  noteLingering(person: Person, lingers: boolean): void {
    if (this.lingering.has(person) === lingers) return;
    this.lingering[lingers ? 'add' : 'delete'](person);
    this.review();
  }

  change(person: Person, wishes: Partial<Pick<Person, 'name' | 'watches'>>): void {
    Object.assign(person, wishes);
    this.review();
  }

  /** If two others have picked that team of partners, the later of them makes way. */
  pickTeam(person: Person, team: number): void {
    const others = this.lineup.people.filter((other) => other !== person && other.team === team);
    if (this.plannedTeams === 0) for (const other of others.slice(1)) other.team = undefined;
    person.team = team;
    this.tell();
  }

  arrange(by: Person, changes: Partial<Arrangement>): void {
    if (by !== this.leader) return;
    const before = this.plannedTeams;
    this.arranged = { ...this.arranged, ...changes };
    const after = this.plannedTeams;
    if (after !== before && !this.unfinished) {
      for (const person of this.people) person.team = undefined;
      // Whoever makes teams is their teacher.
      if (before === 0 || after === 0) by.watches = after > 0;
    }
    this.review();
  }

  /** Also for somebody who has lost their place, and is still expected. */
  remove(by: Person, { key }: Pick<Person, 'key'>): void {
    if (by !== this.leader || key === undefined || key === by.key) return;
    const person = this.people.find((each) => each.key === key);
    if (!person && !this.former.expectedAs(key)) return;
    this.former.noteRemoval(key, person?.isHere ?? false);
    if (person) this.release(person, 'removed');
    else this.tell();
  }

  /** For somebody who comes back with a token: their removal, if any, which then counts as told. */
  takeRemoval(key: string): Removed | undefined {
    const removal = this.former.removed.find((each) => each.key === key);
    if (removal?.isTold === false) {
      this.former.noteRemoval(key, true);
      this.tell();
    }
    return removal;
  }

  /** Gives somebody the first seat of the next game, which the last in line may lose. */
  putFirst(by: Person, person: Person): void {
    if (by !== this.leader || !this.has(person)) return;
    this.people = [person, ...this.people.filter((other) => other !== person)];
    this.change(person, { watches: false });
  }

  /** For somebody who has come back without their token, or to let a watcher step in. */
  giveSeat(by: Person, seat: number, to: Person): void {
    const { unfinished } = this;
    const isFree = unfinished?.emptySeats.includes(seat) && unfinished.seatOf(to) === undefined;
    if (by !== this.leader || !this.has(to) || !unfinished || !isFree) return;
    const before = unfinished.holders[seat];
    unfinished.holders[seat] = to;
    if (before) this.lapse(before);
    this.review();
  }

  /** A new game, as arranged, with whoever is here. */
  start(by: Person, messages: Messages): void {
    const { board, level } = this.arranged;
    if (by !== this.leader || !('game' in board.ruled)) return;
    const { lineup } = this;
    const [wishes, seed] = [wishesOf(lineup, level), this.parts.newSeed()];
    const match = startMatch(board.ruled, board.id, wishes, messages, seed);
    match.limit = new Limit({ minutes: this.arranged.rules.minutes });
    this.seat(match, lineup.holders);
    this.parts.log('started', { board: board.id, people: lineup.people.length });
    this.takeUp(by);
  }

  /** The same people on the questions that they have just missed. */
  revise(by: Person): void {
    const { sitting } = this;
    const last = by === this.leader && sitting?.match.over ? sitting.match : undefined;
    const match = last?.kind === 'race' && revisionOf(last, this.parts.newSeed());
    if (!match || !sitting) return;
    this.seat(match, sitting.holders);
    this.takeUp(by);
  }

  /** Makes a match the room's own, adjourned. */
  seat(match: Match, holders: readonly (Person | undefined)[]): void {
    this.sitting?.adjourn();
    this.sitting = new Sitting(match, [...holders], this.parts.saver(match), () => this.people);
  }

  takeUp(by: Person): void {
    const { unfinished } = this;
    if (by !== this.leader || !unfinished || unfinished.keeper) return;
    unfinished.takeUp(this.surroundingsOf(unfinished));
    // The screens join before the table moves.
    this.tell();
    this.review();
  }

  adjourn(by: Person): void {
    if (by !== this.leader) return;
    this.sitting?.adjourn();
    this.tell();
  }

  /** Makes way for another game. The unfinished one stays saved. */
  putAside(by: Person): void {
    if (by !== this.leader) return;
    this.sitting?.adjourn();
    this.sitting = undefined;
    this.tell();
  }

  /** Tells nobody: that is for whoever closes it. */
  close(): void {
    this.listeners.clear();
    this.sitting?.adjourn();
    for (const person of this.people) this.attendance.clear(person);
    this.people = [];
    this.chat.close();
  }

  private get plannedTeams(): number {
    return this.arranged.board.teamCount(this.arranged.rules.teams);
  }

  private isSeated(person: Person): boolean {
    return this.unfinished?.seatOf(person) !== undefined;
  }

  private isSpare(person: Person): boolean {
    return !person.isHere && !this.isSeated(person);
  }

  /** Whoever has been away longest, with neither a seat nor the lead to lose. */
  private spare(): Person | undefined {
    return this.attendance.away.find((person) => this.isSpare(person) && person !== this.owner);
  }

  /** Takes the place of somebody who is away. They can come back, through a closed door too. */
  private lapse(person: Person): void {
    this.former.expect(person);
    this.release(person);
  }

  private surroundingsOf(sitting: Sitting): Surroundings {
    const { parts, attendance } = this;
    const { holders, save } = sitting;
    return {
      ...parts,
      save,
      rules: () => this.arranged.rules,
      presenceAt: (seat) =>
        sitting.presenceAt(seat, (person) =>
          this.lingering.has(person) ? 'dropped' : attendance.of(person),
        ),
      isDeserted: () => sitting.isDeserted,
      hasTeacher: () => !!this.leader && sitting.seatOf(this.leader) === undefined,
      voters: () =>
        this.people.flatMap(
          (person) => (person.isHere && !this.lingering.has(person) && this.voterOf(person)) || [],
        ),
      changed: () => {
        this.conclude();
        this.tell();
      },
      timedOut: (seat) => holders[seat] && this.chat.note(holders[seat], 'late'),
    };
  }

  /** Where people are waiting for a seat, the winners stay on and the others queue up again. */
  private conclude(): void {
    const { sitting, people } = this;
    if (!sitting?.match.over || sitting === this.concluded) return;
    this.concluded = sitting;
    const { match, holders } = sitting;
    const { winners, seats } = match;
    const winner = winners.map((seat) => seats[seat].name).join(', ');
    const drawn = match.kind === 'race' ? match.drawn : undefined;
    this.parts.log('finished', { winner, ...(drawn && { drawn }) });
    if (people.filter(({ watches }) => !watches).length <= this.lineup.people.length) return;
    const hasLost = (person: Person): boolean =>
      holders.includes(person) && !winners.some((seat) => holders[seat] === person);
    this.people = [...people.filter((person) => !hasLost(person)), ...people.filter(hasLost)];
    if (match.kind === 'race' && match.game.rules.partners) this.keepWinnersTogether(sitting);
    for (const person of this.lineup.people)
      if (!holders.includes(person)) this.chat.note(person, 'next');
  }

  private keepWinnersTogether({ match: { winners }, holders }: Sitting): void {
    for (const person of this.people) {
      const seat = holders.indexOf(person);
      person.team = winners.includes(seat) ? teamOf(seat, holders.length) : undefined;
    }
  }

  private review(): void {
    fillTeams(this.people, this.unfinished?.teams ?? this.plannedTeams);
    try {
      this.sitting?.keeper?.review();
    } catch (error) {
      this.parts.fail(error);
    }
    this.tell();
  }

  private tell(): void {
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener();
  }
}
