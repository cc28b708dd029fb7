import type { Card } from '../../boards/format/definition';
import { isRightPick, isSamePick } from '../../match/answers';
import type { RaceMatch } from '../../match/race-match';
import { seatName } from '../../match/seats';
import type { BoardText, Effect } from '../../race/effect';
import { inLanguage } from '../../text/common/language';
import { describeEffect } from '../../text/describe-effect';
import type { Messages } from '../../text/messages';
import type { Shot } from '../board/shot';
import { stampOf, type CardAction } from './actions';
import { castOf } from './cast';
import { asShown, type OpenCard } from './drawn-card';
import { OPTION_KEYS } from './option-keys';

export interface CardOption {
  readonly key: string;
  readonly text: string;
  /** Only the back of a card tells it. */
  readonly isRight?: boolean;
  readonly isPicked?: boolean;
  /** On the back, says that it is right, or was missed or picked. */
  readonly note?: string;
}

/** One side of a card, or what a tile says. A front tells no more of the answer than that it has several. */
export interface CardView {
  /** The same for both sides. */
  readonly id: number;
  readonly side: 'note' | 'front' | 'back';
  readonly seat: number;
  readonly heading: string;
  readonly text: string;
  readonly options: readonly CardOption[];
  readonly hasSeveral: boolean;
  /** What passing and failing bring, if it is judged. */
  readonly stakes: readonly string[];
  /** The action that it waits for from this viewer. */
  readonly asks?: CardAction['type'];
  /** While it asks to be judged, the words for passing and for failing. */
  readonly verdicts?: readonly string[];
  /** As a sentence. */
  readonly answer?: string;
  readonly explanation?: string;
  /** On the viewer's own answer, where that is not simply the seat's. */
  readonly remark?: string;
  /** In one word, and with what it brings. */
  readonly verdict?: { readonly passed: boolean; readonly word: string; readonly text: string };
}

/** What the person at this screen has to do with a card. */
export interface Answering {
  readonly asks?: CardView['asks'];
  /** The options that they picked, once they have. */
  readonly picked?: readonly number[];
  /** Whether it is another seat's card, so that their answer is for the report alone. */
  readonly isOthers?: boolean;
}

/** Passed, then failed. */
export const VERDICT_KEYS = ['1', '2'];

export function noteView(match: RaceMatch, shot: Shot, messages: Messages): CardView | undefined {
  if (shot.says === undefined) return undefined;
  return {
    id: stampOf(match, shot),
    side: 'note',
    seat: shot.turn,
    heading: seatName(match.seats[shot.turn], messages),
    text: inLanguage(shot.says, messages.language),
    options: [],
    hasSeveral: false,
    stakes: [],
  };
}

export function cardView(
  match: RaceMatch,
  { card, side, passed: judged }: OpenCard,
  { asks, picked, isOthers }: Answering,
  messages: Messages,
): CardView {
  const { cards, lesson, language } = messages;
  const { seat } = card.drew;
  const cast = castOf(match, messages);
  const name = cast.names[seat];
  const label = card.tile === undefined ? undefined : cast.labelOf(card.tile);
  const options = card.options.map((text, at) => ({
    key: OPTION_KEYS[at],
    text: inLanguage(text, language),
  }));
  const isQuestion = card.answers.length > 0;
  const verdicts = isQuestion ? cards.questionChoices : cards.taskChoices;
  const brings = (card.stakes ?? []).map((effect) =>
    isNothing(effect) && card.stakes?.[1].kind === 'origin'
      ? lesson.keepsMove
      : describeEffect(effect, match.definition, messages, { unsaid: true }),
  );
  const both: CardView = {
    id: stampOf(match, card.drew),
    side,
    seat,
    heading: label ? cards.heading(name, label) : name,
    text: inLanguage(card.text, language),
    options,
    hasSeveral: card.answers.length > 1,
    stakes: brings.map((effect, index) => cards.brings(verdicts[index], effect)),
  };
  if (side === 'front') {
    const waiting = picked?.length ? lesson.waiting(keysOf(picked)) : undefined;
    const aloud =
      match.seats[seat].isTeam && isQuestion && options.length === 0 ? lesson.aloud : undefined;
    const remark = asks ? (isOthers ? lesson.forReport : undefined) : (waiting ?? aloud);
    const solution = asks === 'judge' && { verdicts, ...solutionOf(card, messages) };
    return { ...both, asks, remark, ...solution };
  }

  const given = match.answers.to(card.drew)?.picked;
  const seats = given && asShown(match, card, given);
  const own = picked?.length ? picked : undefined;
  const shown = own ?? seats;
  const back = {
    ...both,
    ...solutionOf(card, messages),
    options: marked(options, card, shown, own ? undefined : name, messages),
  };
  const words = isQuestion ? cards.questionVerdicts : cards.taskVerdicts;
  const verdictOf = (passed: boolean, effect?: string): NonNullable<CardView['verdict']> => {
    const word = shown?.length === 0 ? lesson.noAnswer : words[Number(!passed)];
    return { passed, word, text: effect ? cards.thus(word, effect) : word };
  };
  if (judged === undefined)
    return shown ? { ...back, verdict: verdictOf(isRightPick(card, shown)) } : back;
  const verdict = verdictOf(judged, brings.at(Number(!judged)));
  if (!own || (!isOthers && seats && isSamePick(own, seats))) return { ...back, verdict };
  // Whoever answered along, or was outvoted, hears first how they did themselves.
  const remark = lesson.seatsPick(name, keysOf(seats ?? []), verdict.text);
  const ownVerdict = verdictOf(isRightPick(card, own));
  const text = lesson.ownVerdicts[Number(!ownVerdict.passed)];
  return { ...back, verdict: { ...ownVerdict, text }, remark };
}

function keysOf(picked: readonly number[]): string {
  return OPTION_KEYS.filter((_, at) => picked.includes(at)).join('');
}

const isNothing = (effect: Effect): boolean => effect.kind === 'all' && effect.effects.length === 0;

export function solutionOf(
  { answers, options, explanation }: Card,
  { cards, language }: Messages,
): Pick<CardView, 'answer' | 'explanation'> {
  const words = (text: BoardText): string => inLanguage(text, language);
  const inOrder = options.length > 0 ? options.filter((each) => answers.includes(each)) : answers;
  return {
    answer: answers.length > 0 ? cards.answer(inOrder.map(words)) : undefined,
    explanation: explanation && cards.explained(words(explanation)),
  };
}

function marked(
  options: readonly CardOption[],
  card: Card,
  picked: Answering['picked'],
  other: string | undefined,
  { cards }: Messages,
): CardOption[] {
  return options.map((option, index) => {
    const isRight = card.answers.includes(card.options[index]);
    const isPicked = picked?.includes(index);
    const [right, wrong] =
      card.answers.length > 1
        ? [isPicked === false ? cards.missed : cards.oneRight, cards.oneWrong]
        : [cards.rightOne, cards.picked(other)];
    return { ...option, isRight, isPicked, note: isRight ? right : isPicked ? wrong : undefined };
  });
}
