import { reviewed } from '../../jobs/studied';
import { cardResults } from '../../match/card-results';
import type { RaceMatch } from '../../match/race-match';
import {
  captureMoments,
  leadMoments,
  mistakeMoments,
  type KeyMoment,
  type MomentKind,
} from '../../simulation/moments';
import type { Review } from '../../simulation/review';
import { progressCourse, wholeRolls, type Course, type WholeRoll } from '../../simulation/rolls';
import { turningPointOf, type TurningPoint } from '../../simulation/turning-point';
import type { Errands } from './errands';

const LEAST_SWING = 0.05;
/** A whole review takes a second or two, which another table's computers should not wait for. */
export const STRETCHES = 16;

/** What is known of a game afterwards, for its result and its replay. Some of it takes a job. */
export class Hindsight {
  readonly rolls: readonly WholeRoll[];
  turningPoint: TurningPoint | undefined;
  private readonly found: Partial<Record<MomentKind, readonly KeyMoment[]>> = {};
  private reviewed: Review | undefined;
  private isRequested = false;
  private wasAsked = false;
  /** Whether this game turned out to have no odds that can be trusted. */
  private hasNoOdds = false;

  constructor(
    private readonly errands: Errands,
    readonly match: RaceMatch,
    private readonly owner: AbortSignal,
  ) {
    const { game, history } = match;
    this.rolls = wholeRolls(history);
    this.found.capture = captureMoments(game, this.rolls);
    this.found.card = cardResults(match).map(({ at, drew: { seat } }) => ({
      kind: 'card',
      at,
      seat,
    }));
    if (this.isJudged) this.request();
    else this.follow(progressCourse(game, this.rolls));
  }

  /** A party is no contest, so its odds and mistakes are kept back. */
  get waitsToBeAsked(): boolean {
    const { definition, game } = this.match;
    return definition.forParties && !definition.hasQuestions && game.players > 1;
  }

  /** Whether odds and mistakes are shown. They say nothing of a game that knowing decides. */
  get isJudged(): boolean {
    if (this.hasNoOdds || this.match.definition.hasQuestions) return false;
    return this.waitsToBeAsked ? this.wasAsked : this.match.game.players > 1;
  }

  get review(): Review | undefined {
    return this.isJudged ? this.reviewed : undefined;
  }

  /** Undefined while they are being worked out. */
  moments(kind: MomentKind): readonly KeyMoment[] | undefined {
    return kind === 'mistake' && !this.isJudged ? [] : this.found[kind];
  }

  toggle(): void {
    this.wasAsked = !this.wasAsked;
    if (this.hasNoOdds) this.explain();
    else if (!this.isRequested) this.request();
  }

  private request(): void {
    const { errands, match, owner } = this;
    this.isRequested = true;
    errands.when(reviewed(errands.jobs, match.stretches(STRETCHES), owner), (review) => {
      if (!review) return this.doWithoutOdds();
      this.reviewed = review;
      if (!this.waitsToBeAsked) this.follow(review.chances);
      // The computers' slips would bury those that somebody can learn from.
      const byPeople = review.mistakes.filter(({ seat }) => match.seats[seat].player === 'human');
      this.found.mistake = mistakeMoments(byPeople.length > 0 ? byPeople : review.mistakes);
    });
  }

  private doWithoutOdds(): void {
    this.hasNoOdds = true;
    if (this.waitsToBeAsked) this.explain();
    else this.follow(progressCourse(this.match.game, this.rolls));
  }

  private explain(): void {
    this.errands.notify(this.errands.messages.race.noOdds);
  }

  private follow(course: Course): void {
    const { game, winner } = this.match;
    this.found.lead = leadMoments(game, this.rolls, course);
    if (winner === undefined) return;
    const point = turningPointOf(game, this.rolls, course, winner);
    const gain = point ? course[point.roll][winner] - course[point.roll - 1][winner] : 0;
    // A game that was given up or stopped may have had none.
    const isWhole = this.match.conceded === undefined && !this.match.stopped;
    if (isWhole || gain >= LEAST_SWING) this.turningPoint = point;
  }
}
