import type { RaceMatch } from '../../match/race-match';
import { seatName } from '../../match/seats';
import type { Messages } from '../../text/messages';
import type { Shot } from '../board/shot';
import { stampOf, type MoveAction } from './actions';
import { lapOf } from './players-view';
import type { OwnPeople } from './own-people';
import type { Reel } from './reel';
import { drawWords, winWords } from './win-words';

/** Whose turn or card it is, or who has won. */
export interface TurnView {
  /** Nobody's after a draw. */
  readonly seat?: number;
  readonly text: string;
  /** Empty on a board of one. */
  readonly lap: string;
  /** If the table waits for this viewer's roll. */
  readonly roll?: MoveAction;
}

interface Watched {
  readonly match: RaceMatch;
  readonly reel: Pick<Reel, 'current' | 'held'>;
  readonly own: OwnPeople;
  readonly isInRoom: boolean;
  /** Says that the person on turn is away. */
  readonly waiting: string | undefined;
}

/**
 * A room's card or note while it, and not the turn, is the news. Screens leave it at different
 * times, and two that each named the other's turn would wait for each other.
 */
function beingRead({ match, reel: { current, held }, own, isInRoom }: Watched): Shot | undefined {
  if (!isInRoom || !current || !(current.card ?? current.says)) return undefined;
  const isOwnTask =
    own.plays(current.turn) && current.card !== 'back' && !own.plays(match.state.turn);
  return !held || isOwnTask ? current : undefined;
}

function turnWords(watched: Watched, other: string | undefined, { cards, race }: Messages): string {
  const { reel, own, isInRoom, waiting } = watched;
  const read = beingRead(watched);
  if (read) return cards[read.card ? 'whoseCard' : 'whoseNote'](other);
  if (waiting && (!reel.current || reel.held)) return waiting;
  if (other !== undefined) return race.turn(other);
  // Beneath somebody else's question, "Your turn" would ask for the answer.
  const isOthers = reel.current?.lingers && !own.plays(reel.current.turn);
  return isOthers && isInRoom ? cards.youAreNext : race.yourTurn;
}

function endWords(match: RaceMatch, messages: Messages): string {
  const names = match.winners.map((seat) => seatName(match.seats[seat], messages));
  return names.length === 0 ? drawWords(match, messages) : winWords(names, false, messages);
}

export function turnView(watched: Watched, messages: Messages): TurnView {
  const { match, reel, own, isInRoom } = watched;
  // A room's game goes on behind a card that is still being read.
  const shown = beingRead(watched) ?? (isInRoom && reel.held ? undefined : reel.current);
  const { state } = match;
  const winner = match.over ? match.winner : undefined;
  const seat = shown?.turn ?? winner ?? state.turn;
  const name = seatName(match.seats[seat], messages);
  const going = own.standIns.includes(seat)
    ? messages.race.standsIn(name)
    : turnWords(
        watched,
        seat === own.lone && !match.seats[seat].isTeam ? undefined : name,
        messages,
      );
  const hasEnded = reel.current ? reel.current.ended : match.over;
  return {
    seat: match.isDrawn && !reel.current ? undefined : seat,
    text: hasEnded ? endWords(match, messages) : going,
    lap: match.over ? '' : lapOf(match, (reel.current ?? state).steps, seat, messages),
    roll: own.mayRoll ? { from: stampOf(match, state), move: 'roll' } : undefined,
  };
}
