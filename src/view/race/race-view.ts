import type { RaceMatch } from '../../match/race-match';
import { isOut } from '../../race/outcome';
import type { RaceState } from '../../race/state';
import type { Messages } from '../../text/messages';
import type { Cast } from '../../text/narrate';
import { placeView, type PlaceView } from '../board/legend';
import type { Shot, Track } from '../board/shot';
import { stillShot } from './animation';
import { cardView, noteView, type Answering, type CardView } from './card-view';
import { castOf } from './cast';
import type { ChoiceView, Offer } from './choice-view';
import { openCard } from './drawn-card';
import { guidance } from './guidance';
import { lastMoves } from './last-moves';
import { logView, type LogView } from './log-view';
import { lossesOf, type Loss } from './losses';
import type { Odds } from './odds';
import { playerViews, type PlayerView } from './players-view';
import type { OwnPeople } from './own-people';
import type { Seen } from './recent-turns';

/** A moment of a game as one viewer has it. */
export interface Moment {
  /** How many actions have been shown, counting the one whose shot is. */
  readonly count: number;
  /** None at rest. */
  readonly shot?: Shot;
  /** How many of the latest turns the log should hold. */
  readonly logTurns: number;
  readonly odds?: Odds;
  readonly offer?: Offer;
  readonly answering?: Answering;
  /** Nobody in a replay. */
  readonly own?: OwnPeople;
  /** Whether rolls are made for them. */
  readonly autoRoll?: boolean;
  /** Whether they are new to the board, and there is time to tell them what to do. */
  readonly isGuided?: boolean;
}

export interface LossesView {
  readonly title: string;
  /** The oldest first. */
  readonly entries: readonly Loss[];
}

/** What changes in a game, for the length of one shot. `GameView` has the rest. */
export interface RaceView {
  readonly shot: Shot;
  /** The ways of the last moves. */
  readonly tracks: readonly Track[];
  /** By seat. */
  readonly players: readonly PlayerView[];
  /** Says what the players' chances are, if they have any. */
  readonly oddsNote?: string;
  readonly lastRoll?: { readonly seat: number; readonly dice: readonly number[] };
  /** Where the piece in view stands, if that goes by name. */
  readonly place?: PlaceView;
  readonly log: LogView;
  /** Whether there have been as many actions as a round takes. */
  readonly isUnderWay: boolean;
  /** A line or two that stays under the log. */
  readonly advice?: string;
  /** What has set the viewer's people back since they last rolled, if anything has. */
  readonly losses?: LossesView;
  readonly choice?: ChoiceView;
  readonly card?: CardView;
}

export function raceView(match: RaceMatch, moment: Moment, messages: Messages): RaceView {
  const { count, own, odds, answering = {} } = moment;
  const { game, history } = match;
  const cast = castOf(match, messages);
  const state = match.stateAfter(moment.shot ? count - 1 : count);
  const shot = moment.shot ?? stillShot(game, state);
  const seen: Seen = { history, count, told: shot.told };
  // A draw gives nobody a place, and those of a stopped game may be shared.
  const placed =
    (match.isDrawn || match.stopped) && state.waiting === 'over' ? match.unplaced : state;
  const open = openCard(match, count, moment.shot);
  return {
    shot,
    tracks: lastMoves(game, seen),
    players: playerViews(match, shot, placed, moment, messages),
    oddsNote: odds && messages.race.oddsNote,
    lastRoll: lastRoll(seen),
    place: placeView(match.definition, shot.steps[shot.focus], messages),
    log: logView(seen, moment.logTurns, cast, messages),
    isUnderWay: count >= game.players,
    advice: own && moment.isGuided ? guidance(match, own.seats, messages) : undefined,
    losses: lossesView(moment, state, seen, cast, messages),
    choice: moment.offer?.view(messages),
    card: open ? cardView(match, open, answering, messages) : noteView(match, shot, messages),
  };
}

/** Of the people here who will roll again. */
function lossesView(
  { own, autoRoll }: Moment,
  state: RaceState,
  seen: Seen,
  cast: Cast,
  messages: Messages,
): LossesView | undefined {
  if (!own || state.waiting === 'over') return undefined;
  const seats = own.seats.filter((seat) => !isOut(cast.game, state, seat));
  const entries = lossesOf(seats, seen, cast, messages, autoRoll);
  if (entries.length === 0) return undefined;
  const { sharedTitle, ownTitle, title } = messages.losses;
  // They may be anybody's, so that "you" would not do.
  if (own.lone === undefined) return { title: sharedTitle, entries };
  return { title: entries.every((loss) => loss.own) ? ownTitle : title, entries };
}

export function lastRoll({ history, count }: Seen): RaceView['lastRoll'] {
  for (let index = count - 1; index >= 0; index--) {
    const { action, before } = history[index];
    if (action.type === 'roll') return { seat: before.turn, dice: action.dice };
  }
  return undefined;
}
