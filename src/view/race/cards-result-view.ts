import { isRightPick } from '../../match/answers';
import { byCard, cardResults, wasMissed, type CardResult } from '../../match/card-results';
import type { RaceMatch } from '../../match/race-match';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import type { OwnSeats } from '../own-seats';
import { whyStopped } from '../time-view';
import { cardReport, givenWords, pickedText } from './card-report';
import { solutionOf } from './card-view';
import { castOf } from './cast';
import { percent } from './odds';
import { standingsOf } from './result-facts';
import { verdictOn } from './result-words';

export interface TeamResult {
  readonly seat: number;
  readonly place: string;
  readonly name: string;
  readonly isWinner: boolean;
  readonly right: number;
  readonly wrong: number;
  /** How far it has come, in per cent. */
  readonly done: string;
}

export interface QuestionResult {
  readonly text: string;
  readonly isMissed: boolean;
  readonly answer?: string;
  /** Only of one that was missed. */
  readonly explanation?: string;
  /** Whose card it was and what they picked, for each time that it came. */
  readonly turns: readonly { seat: number; isRight?: boolean; words: string }[];
  /** How a whole room did on it. Nobody is named. */
  readonly everybody?: string;
}

/** The result of a game with questions. */
export interface CardsResultView {
  readonly verdict: string;
  readonly winners: readonly number[];
  readonly isCelebrated: boolean;
  /** Why it ended, and what the board says to the winner. */
  readonly notes: readonly string[];
  /** Those of right, wrong and the way covered. */
  readonly headings: readonly string[];
  /** The winners first. */
  readonly teams: readonly TeamResult[];
  readonly title: string;
  /** How many were missed, and how many never came. */
  readonly summary: string;
  /** The most often missed first. */
  readonly questions: readonly QuestionResult[];
}

function questionResult(
  times: readonly CardResult[],
  names: readonly string[],
  messages: Messages,
): QuestionResult {
  const { lesson, language } = messages;
  const [{ card }] = times;
  const votes = times.flatMap((time) => time.votes);
  const right = votes.filter(({ picked }) => isRightPick(card, picked)).length;
  const isMissed = times.some(wasMissed);
  const { answer, explanation } = solutionOf(card, messages);
  return {
    text: inLanguage(card.text, language),
    isMissed,
    answer,
    explanation: isMissed ? explanation : undefined,
    turns: times.map(({ drew: { seat }, isRight, picked, by }) => {
      const given = givenWords(pickedText(card, picked, messages), by, messages);
      return { seat, isRight, words: lesson.gave(names[seat], given) };
    }),
    everybody: votes.length > times.length ? lesson.everybody(right, votes.length) : undefined,
  };
}

function summaryOf(match: RaceMatch, asked: readonly CardResult[][], { lesson }: Messages): string {
  const summary = lesson.missedOf(
    asked.filter((times) => times.some(wasMissed)).length,
    asked.length,
  );
  const seen = new Set(asked.map(([{ card }]) => card));
  const cards = [...match.definition.decks.values()].flat();
  const left = cards.filter((card) => card.answers.length > 0 && !seen.has(card)).length;
  return asked.length > 0 && left > 0 ? lesson.unasked(summary, left) : summary;
}

export function cardsResultView(
  match: RaceMatch,
  own: OwnSeats,
  messages: Messages,
): CardsResultView {
  const { lesson, race, result, story, language } = messages;
  const { winners, conceded, drawn, definition } = match;
  const cast = castOf(match, messages);
  const standings = standingsOf(match, own);
  const { seats } = cardReport(match, messages);
  const asked = byCard(cardResults(match));
  const hasFinished = !drawn && !match.stopped && conceded === undefined;
  return {
    verdict: verdictOn(match, standings, cast, messages),
    winners,
    isCelebrated: winners.some((seat) => own.length === 0 || own.includes(seat)),
    notes: [
      whyStopped(match, messages) ?? (drawn && result.draws[drawn].why),
      conceded !== undefined && story.conceded(cast.names[conceded]),
      hasFinished && inLanguage(definition.finishText ?? '', language),
    ].flatMap((note) => note || []),
    headings: [lesson.right, lesson.wrong, result.progress],
    teams: standings.map(({ seat, place, covered }) => ({
      seat,
      place: place ? race.place(place) : '=',
      name: cast.names[seat],
      isWinner: winners.includes(seat),
      right: seats[seat].right,
      wrong: seats[seat].wrong,
      done: percent(covered),
    })),
    title: lesson.questions,
    summary: summaryOf(match, asked, messages),
    questions: asked.map((times) => questionResult(times, cast.names, messages)),
  };
}
