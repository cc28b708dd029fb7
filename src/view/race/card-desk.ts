import type { RaceTable } from '../../match/race-table';
import type { Viewer } from '../../match/table';
import type { Pace } from '../../storage/settings-format';
import type { Messages } from '../../text/messages';
import type { Shot } from '../board/shot';
import { stampOf, type CardAction, type ActionRefusal } from './actions';
import { cardView, type Answering, type CardView } from './card-view';
import { asListed, asShown, eventOf, openCard, shotsOf, type DrawnCard } from './drawn-card';
import type { OwnPeople } from './own-people';

/** A card that was put to somebody at this screen, and what they have done with it. */
interface Question {
  readonly card: DrawnCard;
  /** Whether the answer of a question without options has been asked for. */
  isRevealed: boolean;
  /** None of a card that they judged. */
  picked?: readonly number[];
}

/** Decides which cards one screen stops at, and takes the answers of its people. */
export class CardDesk {
  /** While a card waits for somebody at this screen. */
  private asked: Question | undefined;
  /** Outlives the asking, since only it knows which options were picked. */
  private latest: Question | undefined;

  constructor(
    private readonly table: RaceTable,
    private readonly viewer: Viewer,
    private readonly own: OwnPeople,
    /** Goes on from the front of a card that the table does not wait for. */
    private readonly turnOver: () => void,
    private readonly pace: () => Pace,
  ) {}

  get answering(): Answering {
    const { asked, latest, own } = this;
    const isOthers = !!latest?.card.options.length && !own.seats.includes(latest.card.drew.seat);
    return { asks: asked && wantedBy(asked), picked: latest?.picked, isOthers };
  }

  /** The card that waits for somebody at this screen. */
  question(messages: Messages): CardView | undefined {
    if (!this.asked) return undefined;
    const open = { card: this.asked.card, side: 'front', passed: undefined } as const;
    return cardView(this.table.match, open, this.answering, messages);
  }

  answer(action: CardAction): ActionRefusal | undefined {
    const { asked, table } = this;
    if (!asked || action.card !== stampOf(table.match, asked.card.drew)) return 'outdated';
    if (action.type !== wantedBy(asked)) return 'notAllowed';
    if (action.type === 'pick') return this.pick(asked, action.options);
    if (action.type === 'reveal') return void (asked.isRevealed = true);
    asked.picked = [];
    return table.judge(this.viewer, table.match.state, action.passed) ? undefined : 'outdated';
  }

  /** Without the sides of cards that would cost a key and tell nothing. */
  shotsOf(index: number): Shot[] {
    const { table, latest } = this;
    const { events, before } = table.match.history[index];
    const isPerson = table.playerOf(before.turn) === 'human';
    const tableWaits = isPerson || this.pace() === 'manual';
    const { isTeam } = table.match.seats[before.turn];
    const judgedHere = !isTeam && latest?.picked !== undefined && latest.card.options.length === 0;
    const shots = shotsOf(table.match, index).filter((shot) => {
      const event = shot.card && eventOf(shot, events);
      if (event?.type === 'drew') return !(event.isJudged && tableWaits);
      return !(event?.type === 'judged' && judgedHere);
    });
    if (!isPerson || this.own.seats.includes(before.turn)) return shots;
    // A dare or an explanation takes its time, so the last thing read out stays on the others' screens.
    // So does a verdict, on a projector and for whoever has answered along.
    const last = shots.findLastIndex(({ card, says }) => card ?? (!isTeam && says));
    if (last < 0) return shots;
    const open = openCard(table.match, index + 1, shots[last]);
    const isFollowed = this.own.seats.length === 0 || latest?.picked !== undefined;
    const stays = open?.side !== 'back' || open.card.explanation !== undefined || isFollowed;
    return stays ? shots.toSpliced(last + 1, 0, { ...shots[last], ms: 1, lingers: true }) : shots;
  }

  /** Whether a card or a note waits for this screen of a room, after so many actions were shown. */
  staysInRoom(shot: Shot, shown: number): boolean {
    // It gives way to the next person's move, so that nobody misses that by not pressing a key.
    const isOvertaken = this.table.match.history.slice(shown).some(({ by }) => by === 'person');
    // It gives way when a teacher goes on, and without a teacher to the result.
    const { match, awaitsTeacher, isReleased } = this.table;
    const lingers = shot.lingers === true && (awaitsTeacher || !(match.over || isReleased));
    return (this.own.plays(shot.turn) || lingers) && !isOvertaken;
  }

  /** A save cannot tell whether the cards of its last action were read, so they come up again. */
  unfinished(): Shot[] {
    const { history, over } = this.table.match;
    if (over || history.length === 0) return [];
    const { events } = history[history.length - 1];
    const shots = this.shotsOf(history.length - 1);
    const first = shots.findIndex((shot) => shot.card && eventOf(shot, events).type === 'drew');
    return first < 0 ? [] : shots.slice(first);
  }

  /** Call it whenever the picture, or who plays a seat, may have changed. */
  follow(count: number, shot: Shot | undefined): void {
    const open = openCard(this.table.match, count, shot);
    this.asked = undefined;
    if (open?.card.drew !== this.latest?.card.drew) this.latest = undefined;
    if (open?.side !== 'front' || !this.isAsked(open.card, shot)) return;
    const { card } = open;
    const question = (this.latest ??= { card, isRevealed: false });
    const voter = this.viewer.voter?.();
    const voted = voter && this.table.poll?.pickOf(voter);
    // A page that has been reloaded gets no second vote.
    if (voted) question.picked = asShown(this.table.match, card, voted);
    else this.asked = question;
  }

  private isAsked({ drew, options }: DrawnCard, shot: Shot | undefined): boolean {
    const { table, viewer, own } = this;
    if (!drew.isJudged) return options.length > 0 && own.plays(drew.seat);
    if (shot) return false;
    if (options.length === 0) return table.judges(viewer, drew.seat);
    return table.poll?.drew === drew && (own.plays(drew.seat) || viewer.voter?.() !== undefined);
  }

  private pick(asked: Question, options: readonly number[]): ActionRefusal | undefined {
    const { table, viewer } = this;
    const { card } = asked;
    const listed = asListed(table.match, card, [...new Set(options)]);
    if (listed.length === 0 || listed.includes(-1)) return 'notAllowed';
    // It is set first, since the verdict may come at once.
    asked.picked = [...new Set(options)];
    const isTaken = table.pick(viewer, card.drew, listed);
    if (!card.drew.isJudged) return void this.turnOver();
    if (isTaken) return undefined;
    asked.picked = undefined;
    return 'outdated';
  }
}

function wantedBy({ card, isRevealed }: Question): CardAction['type'] {
  if (card.options.length > 0) return 'pick';
  return card.answers.length > 0 && !isRevealed ? 'reveal' : 'judge';
}
