import type { Clock } from '../core/tick-loop';
import type { Drew } from '../race/events';
import { answerOf, isRightPick, type Picked } from './answers';
import { Poll } from './poll';
import type { RaceMatch } from './race-match';
import type { Voter } from './table';

export interface Surroundings {
  readonly clock: Clock;
  /** The card that waits for a person's verdict. */
  asked(): Drew | undefined;
  /** Everybody who could answer now. Nobody, where all share one keyboard. */
  voters(): readonly Voter[];
  answerSeconds(): number;
  ticked(): void;
  judge(passed: boolean): void;
}

/** Puts a table's questions to its people, and keeps what they pick. */
export class QuestionMaster {
  private latest: Poll | undefined;
  /** Its votes still count if the team that it was for has left. */
  private previous: Poll | undefined;
  /** They answered somebody else's last question, so the next one waits for them too. */
  private readonly keen = new WeakSet<object>();

  constructor(
    private readonly match: RaceMatch,
    private readonly table: Surroundings,
  ) {}

  /** For the question that waits. A task has none. */
  get poll(): Poll | undefined {
    const { match, table } = this;
    const asked = table.asked();
    const drew = asked && match.cardOf(asked)?.answers.length ? asked : undefined;
    if (drew === this.latest?.drew) return this.latest;
    this.latest?.keepTime(false);
    this.previous = this.latest;
    const parts = {
      clock: table.clock,
      awaited: () => this.awaited(),
      ticked: () => table.ticked(),
      // Who speaks an answer is judged by a person, however late.
      ranOut: () => (this.hasOptions ? this.close() : table.ticked()),
    };
    return (this.latest = drew && new Poll(drew, parts, table.answerSeconds()));
  }

  /** Whether the question that waits is answered by picking. */
  get hasOptions(): boolean {
    const drew = this.poll?.drew;
    return !!drew && !!this.match.cardOf(drew)?.options.length;
  }

  /** Returns whether it was taken. Only the seat that drew it may answer a card without a stake. */
  pick(voter: Voter, drew: Drew, picked: Picked): boolean {
    const { poll, match } = this;
    if (drew.isJudged) {
      if (poll?.drew !== drew || !this.hasOptions || !poll.vote(voter, picked)) return false;
      if (poll.isComplete) this.close();
      else this.table.ticked();
      return true;
    }
    const { name, seat } = voter;
    const earlier = match.answers.to(drew)?.votes ?? [];
    if (seat !== drew.seat || earlier.some((vote) => vote.name === name)) return false;
    const votes = [...earlier, { name, seat, picked }];
    match.answers.note(drew, { picked: answerOf(seat, votes), votes: name ? votes : [] });
    return true;
  }

  /** Gives the verdict on what has come in. */
  close(): void {
    const { poll, match, keen } = this;
    const card = poll && match.cardOf(poll.drew);
    if (!card) return;
    for (const voter of this.table.voters().filter(({ seat }) => seat !== poll.drew.seat))
      keen[poll.pickOf(voter) ? 'add' : 'delete'](voter.id);
    const { answer } = poll;
    match.answers.note(poll.drew, answer);
    this.table.judge(isRightPick(card, answer.picked));
  }

  /** For a question that will get no verdict, since the game ends during it. */
  keepVotes(): void {
    const { poll, match } = this;
    if (poll?.answer.votes.length) match.answers.note(poll.drew, poll.answer);
  }

  /** A computer rolls for a team that is away, but knows nothing for it. */
  closeWithoutTeam(drew: Drew): void {
    const { previous, match } = this;
    const answer = previous?.drew === drew ? previous.answer : { picked: [], votes: [] };
    const card = match.cardOf(drew);
    match.answers.note(drew, answer);
    this.table.judge(!!card && answer.picked.length > 0 && isRightPick(card, answer.picked));
  }

  private awaited(): Voter[] {
    const { state, mover } = this.match;
    if (!this.hasOptions) return [];
    return this.table
      .voters()
      .filter(({ id, seat }) => seat === state.turn || mover.isTeam || this.keen.has(id));
  }
}
