import type { Card } from '../../boards/format/definition';
import { isRightPick, type Picked } from '../../match/answers';
import { cardResults, type CardResult } from '../../match/card-results';
import type { RaceMatch } from '../../match/race-match';
import { seatName } from '../../match/seats';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';

/** One text, or a list for a card with several right answers. Null where there is none. */
export type AnswerText = string | readonly string[] | null;

/** Seats count from 1. A watcher has none. */
export interface PersonsAnswer {
  readonly name: string;
  readonly seat: number | null;
  readonly given: AnswerText;
  readonly right: boolean;
}

export interface SeatsAnswer {
  readonly seat: number;
  readonly question: string;
  readonly answer: AnswerText;
  readonly given: AnswerText;
  /** Null where nobody said. */
  readonly right: boolean | null;
  readonly by: CardResult['by'];
  /** What each person in a room picked. */
  readonly people: readonly PersonsAnswer[];
}

/** What `report --json` prints. */
export interface CardReport {
  readonly board: string;
  readonly finished: boolean;
  readonly seats: readonly {
    seat: number;
    name: string;
    place: number | null;
    right: number;
    wrong: number;
  }[];
  readonly answers: readonly SeatsAnswer[];
}

export function pickedText(card: Card, picked: Picked = [], { language }: Messages): AnswerText {
  const texts = picked.toSorted().map((option) => inLanguage(card.options[option], language));
  return texts.length === 0 ? null : texts.length > 1 || card.answers.length > 1 ? texts : texts[0];
}

function answerText({ answers }: Card, { language }: Messages): AnswerText {
  const texts = answers.map((answer) => inLanguage(answer, language));
  return texts.length > 1 ? texts : (texts.at(0) ?? null);
}

export function joined(text: AnswerText, { effects }: Messages): string {
  return [text ?? []].flat().join(effects.comma);
}

/** What was given, or else why nothing was. */
export function givenWords(given: AnswerText, by: CardResult['by'], messages: Messages): string {
  return by === 'person' ? joined(given, messages) : messages.lesson.notGiven[by];
}

export function cardReport(match: RaceMatch, messages: Messages): CardReport {
  const answers = cardResults(match).map(
    ({ drew, card, isRight, picked, votes, by }): SeatsAnswer => ({
      seat: drew.seat + 1,
      question: inLanguage(card.text, messages.language),
      answer: answerText(card, messages),
      given: pickedText(card, picked, messages),
      right: isRight ?? null,
      by,
      people: votes.map(({ name, seat, picked }) => ({
        name,
        seat: seat === undefined ? null : seat + 1,
        given: pickedText(card, picked, messages),
        right: isRightPick(card, picked),
      })),
    }),
  );
  const count = (seat: number, right: boolean): number =>
    answers.filter((answer) => answer.seat === seat + 1 && answer.right === right).length;
  return {
    board: inLanguage(match.definition.name, messages.language),
    finished: match.over,
    seats: match.seats.map((seat, at) => ({
      seat: at + 1,
      name: seatName(seat, messages),
      place: match.placeOf(at) ?? null,
      right: count(at, true),
      wrong: count(at, false),
    })),
    answers,
  };
}
