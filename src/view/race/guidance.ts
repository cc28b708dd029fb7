import type { RaceMatch } from '../../match/race-match';
import { seatName } from '../../match/seats';
import { HANGAR } from '../../race/board';
import { firstPiece, partnerOf } from '../../race/game';
import { movingSeat } from '../../race/outcome';
import type { Messages } from '../../text/messages';
import type { OwnSeats } from '../own-seats';

/** No advice comes later than this, even to somebody who has not got off the ground. */
const GUIDED_ACTIONS = 60;

/** A line or two for the first turns of somebody who is new to a board. */
export function guidance(match: RaceMatch, own: OwnSeats, messages: Messages): string | undefined {
  const { game, state, history } = match;
  const { guide } = messages;
  const { launchOn, pieces, capture } = game.rules;
  if (history.length > GUIDED_ACTIONS || match.over || own.length === 0) return undefined;
  const made = (type: string): number =>
    history.filter(({ before, action }) => action.type === type && own.includes(before.turn))
      .length;
  if (!own.includes(state.turn)) return made('roll') <= 1 ? guide.computers : undefined;
  if (state.waiting === 'piece') return made('piece') < 2 ? guide.pick : undefined;
  if (state.waiting !== 'roll') return undefined;

  const name = seatName(match.mover, messages);
  const first = firstPiece(game, movingSeat(game, state));
  const isGrounded = state.steps.slice(first, first + pieces).every((step) => step === HANGAR);
  const round = Math.floor(made('roll') / own.length);
  if (round === 0 && own.length > 1) return guide.theyRoll(name);
  if (round === 0) {
    const partner = seatName(match.seats[partnerOf(game, state.turn)], messages);
    return game.rules.partners ? guide.youRollWith(name, partner) : guide.youRoll(name);
  }
  if (isGrounded) return guide.launch(launchOn);
  // A computer that answered for a team would spoil its count.
  const breakTip = match.definition.hasQuestions ? [] : [guide.handOver];
  return [...(capture ? [guide.capture] : []), ...breakTip].at(round - 1);
}
