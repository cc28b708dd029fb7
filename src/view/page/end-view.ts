import { missedQuestions } from '../../match/revision';
import type { SnakeMatch } from '../../match/snake-match';
import type { Sitting } from '../../room/sitting';
import type { Messages } from '../../text/messages';
import type { OwnSeats } from '../own-seats';
import { cardsResultView } from '../race/cards-result-view';
import type { Hindsight } from '../race/hindsight';
import { resultView } from '../race/result-view';
import { Verdicts } from '../snake/verdicts';
import { idOf, leads, type Member } from '../together/guest';
import { waitingWords } from '../together/part';
import type { EndAction } from './actions';
import type { EndView, PageItem } from './page-view';

type Ending = Omit<EndView, 'items' | 'waiting'>;

export function raceEnding(hindsight: Hindsight, own: OwnSeats, messages: Messages): Ending {
  if (hindsight.match.definition.hasQuestions) {
    const cards = cardsResultView(hindsight.match, own, messages);
    return { headline: cards.verdict, lines: [], cards };
  }
  const result = resultView(hindsight, own, messages);
  const { verdict, finishText, whyEnded, conceded, turningPoint, assisted } = result;
  const standings = result.standings.map((standing) => ({
    ...standing,
    course: standing.course?.map((share) => Number(share.toFixed(2))),
  }));
  return {
    headline: verdict,
    lines: [finishText, whyEnded, conceded, turningPoint?.text, assisted].flatMap((it) => it ?? []),
    result: { ...result, standings },
  };
}

export function duelEnding(match: SnakeMatch, own: OwnSeats, messages: Messages): Ending {
  const { headline, reason, tally } = new Verdicts(match, own, messages);
  return { headline, lines: reason ? [reason, tally] : [tally] };
}

/** Where a game that is over leads. The room may be at its next by now. */
export function waysOn(
  member: Member,
  sitting: Sitting,
  hindsight?: Hindsight,
): Pick<EndView, 'items' | 'waiting'> {
  const { room, messages } = member;
  const { together, result } = messages;
  const item = (action: EndAction, label: string): PageItem => ({
    id: action.type,
    label,
    action: { type: 'play', game: idOf(sitting), action },
  });
  const hasNext = room.unfinished?.keeper !== undefined;
  const again: PageItem = { id: 'again', label: result.again, action: { type: 'start' } };
  const revise: PageItem = {
    id: 'revise',
    label: messages.lesson.missedAgain,
    action: { type: 'revise' },
  };
  const canRevise =
    leads(member) &&
    sitting === room.sitting &&
    !!hindsight &&
    missedQuestions(hindsight.match).length > 0;
  const odds = hindsight?.isJudged ? together.hideOdds : together.showOdds;
  return {
    waiting: hasNext ? together.nextHasBegun : waitingWords(member),
    items: [
      ...(leads(member) && !room.unfinished ? [...(canRevise ? [revise] : []), again] : []),
      item({ type: 'wind', position: 0, isPlaying: true, speed: 1 }, together.watchReplay),
      ...(hindsight?.waitsToBeAsked ? [item({ type: 'judgeGame' }, odds)] : []),
      {
        ...item({ type: 'leaveEnd' }, hasNext ? together.toNextGame : together.toLobby),
        primary: hasNext,
      },
    ],
  };
}
