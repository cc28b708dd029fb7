import { HANGAR } from '../../race/board';
import { partnerOf, type RaceGame } from '../../race/game';
import { memoized } from '../../race/memoized';
import { deedsOf, type Deeds } from '../../simulation/deeds';
import type { Review } from '../../simulation/review';
import { titlesOf } from '../../simulation/titles';
import { inLanguage } from '../../text/common/language';
import { faceNames } from '../../text/describe-rolls';
import type { Messages } from '../../text/messages';
import type { Shot } from '../board/shot';
import type { OwnSeats } from '../own-seats';
import { whyStopped } from '../time-view';
import { stillShot } from './animation';
import { castOf } from './cast';
import type { Hindsight } from './hindsight';
import { percent } from './odds';
import { progressByRoll, standingsOf, type Standing } from './result-facts';
import { titleWords, turningWords, verdictOn } from './result-words';

/** How a seat did. */
export interface StandingView {
  readonly seat: number;
  /** In words, or a sign for a draw. */
  readonly place: string;
  readonly isWinner: boolean;
  /** With "you", for somebody who goes by a colour and may have forgotten which. */
  readonly name: string;
  /** "You" alone, for where that name does not fit. */
  readonly shortName?: string;
  /** The share of the way that it has covered. */
  readonly covered: number;
  /** The same in per cent. */
  readonly done: string;
  /** What it is called for its game, and the fact behind that. */
  readonly title: string;
  readonly fact: string;
  /** Under the result's headings of the same names. */
  readonly counts: readonly number[];
  readonly measures: readonly string[];
  /** How often it rolled each face. */
  readonly faces: readonly number[];
  /** Both names, in a game of partners. */
  readonly team?: string;
  /**
   * From roll to roll, its chance of winning or, alone, its way. None until that is known.
   * Partners have one between them, which the first of them holds.
   */
  readonly course?: readonly number[];
}

/** Who won, and how. `GameView` has the board and the seats. */
export interface ResultView {
  readonly verdict: string;
  /** Nobody after a draw. */
  readonly winners: readonly number[];
  /** Not in the face of those who have lost. */
  readonly isCelebrated: boolean;
  /** Says so, if undo, a hint or a stand-in had a part in it. */
  readonly assisted?: string;
  /** The winners first. */
  readonly standings: readonly StandingView[];
  /** The headings of what this board lets happen. */
  readonly counts: readonly { readonly long: string; readonly short: string }[];
  /** Those of luck and mistakes, or else of rolls. */
  readonly measures: readonly string[];
  /** What the die shows in place of pips. */
  readonly faceNames?: readonly string[];
  /** Why it was drawn or stopped. */
  readonly whyEnded?: string;
  /** What the board says to the winner. */
  readonly finishText?: string;
  readonly conceded?: string;
  readonly turningPoint?: { readonly roll: number; readonly text: string };
  /** Whether the turning point is still being looked for. */
  readonly isWorking: boolean;
  /** If the standings have a course, or will. */
  readonly chartTitle?: string;
  /** The final position. */
  readonly shot: Shot;
}

const deedsAndTitles = memoized(({ match, rolls }: Hindsight) => {
  const deeds = deedsOf(match.game, rolls);
  return {
    deeds,
    titles: titlesOf(match.game, match.state, deeds, match.definition.faces !== undefined),
  };
});

export function resultView(hindsight: Hindsight, own: OwnSeats, messages: Messages): ResultView {
  const { match, review, isJudged } = hindsight;
  const { game, definition, winners, conceded, drawn } = match;
  const { result, race, story, sides } = messages;
  const cast = castOf(match, messages);
  const standings = standingsOf(match, own);
  const { deeds, titles } = deedsAndTitles(hindsight);
  const counted = countedKinds(game, deeds);
  const isAlone = game.players === 1;
  const standingView = (standing: Standing): StandingView => {
    const { seat, place, isYours, covered, faces } = standing;
    const name = cast.names[seat];
    const partner = partnerOf(game, seat);
    const holdsCourse = seat <= partner;
    const chances = holdsCourse ? review?.chances.map((each) => each[seat]) : undefined;
    return {
      seat,
      place: place ? race.place(place) : '=',
      isWinner: winners.includes(seat),
      name,
      ...(isYours &&
        match.seats[seat].calledBy && { name: race.withRole(name, race.you), shortName: race.you }),
      team: game.rules.partners ? sides.team([name, cast.names[partner]]) : undefined,
      covered,
      done: percent(covered),
      ...titleWords(titles[seat], standing, drawn, messages),
      counts: counted.map((kind) => deeds[seat][kind]),
      measures: isJudged ? luckAndMistakes(review, seat) : [String(standing.rolls)],
      faces,
      course: isAlone ? progressByRoll(match, seat) : chances,
    };
  };
  return {
    verdict: verdictOn(match, standings, cast, messages),
    winners,
    isCelebrated: winners.some((seat) => own.length === 0 || own.includes(seat)),
    assisted: match.assisted ? result.assisted : undefined,
    standings: standings.map(standingView),
    counts: counted.map((kind) => ({ long: story.counts[kind][0], short: story.counts[kind][1] })),
    measures: isJudged ? [result.luck, result.mistakes] : [result.rolls],
    faceNames: faceNames(definition, messages),
    whyEnded: whyStopped(match, messages) ?? (drawn && result.draws[drawn].why),
    finishText:
      drawn || match.stopped || definition.finishText === undefined
        ? undefined
        : inLanguage(definition.finishText, messages.language),
    conceded: conceded === undefined ? undefined : story.conceded(cast.names[conceded]),
    turningPoint: turningWords(hindsight, cast, messages),
    isWorking: !hindsight.moments('lead'),
    chartTitle: isAlone ? result.soloChart : isJudged ? result.chart : undefined,
    shot: stillShot(game, match.state),
  };
}

function countedKinds(game: RaceGame, deeds: readonly Deeds[]) {
  const hasCaptures =
    (game.rules.capture && game.players > 1) || deeds.some(({ captures }) => captures > 0);
  return [
    ...(hasCaptures ? (['captures', 'captured'] as const) : []),
    ...(game.base === HANGAR ? (['longestWait'] as const) : []),
  ];
}

/** Both are measured in win chance. Until the review is in, they are dashes. */
function luckAndMistakes(review: Review | undefined, seat: number): string[] {
  if (!review) return ['-', '-'];
  const { luck, mistakes } = review.seats[seat];
  const points = Math.round(luck * 100) || 0;
  return [`${points > 0 ? '+' : ''}${points}%`, String(mistakes)];
}
