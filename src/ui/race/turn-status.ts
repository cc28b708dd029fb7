import type { RaceMatch } from '../../match/race-match';
import type { Span } from '../../terminal/surface';
import type { Messages } from '../../text/messages';
import type { Shot } from '../../view/board/shot';
import type { Reel } from '../../view/race/reel';
import { nameOf, seatColor } from '../board/tokens';
import type { Looks } from '../shell/scene';
import { drawnStyle } from './nameplate';
import { lapOf } from './players-pane';
import type { SeatControls } from './seat-controls';

interface Watched {
  readonly match: RaceMatch;
  readonly reel: Pick<Reel, 'current' | 'held'>;
  readonly own: SeatControls;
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

/** The start of the hint line: whose turn or card it is, or who has won. */
export function turnStatus(looks: Looks, watched: Watched): Span[] {
  const { messages, theme } = looks;
  const { match, reel, own, isInRoom } = watched;
  // A room's game goes on behind a card that is still being read.
  const shown = beingRead(watched) ?? (isInRoom && reel.held ? undefined : reel.current);
  const seat = shown?.turn ?? (match.over ? match.state.places[0] : match.state.turn);
  const name = nameOf(match, seat, looks);
  const ending = match.isDrawn ? messages.cards.drawn : messages.result.wins(name);
  const going = own.standIns.includes(seat)
    ? messages.race.standsIn(name)
    : turnWords(watched, seat === own.lone ? undefined : name, messages);
  const hasEnded = reel.current ? reel.current.ended : match.over;
  const lap = match.over
    ? ''
    : lapOf(match, (reel.current ?? match.state).steps, seat, messages.race);
  const isNobodys = match.isDrawn && !reel.current;
  return [
    {
      text: ` ${hasEnded ? ending : going} `,
      style: isNobodys ? drawnStyle(theme) : theme.piece(seatColor(match, seat)),
    },
    { text: lap ? ` ${lap}  ` : '  ' },
  ];
}
