import type { RaceDefinition } from '../../boards/format/definition';
import type { RaceMatch } from '../../match/race-match';
import { dealBoard } from '../../match/start-match';
import { createGame } from '../../race/game';
import { memoized } from '../../race/memoized';
import { initialState } from '../../race/state';
import type { Messages } from '../../text/messages';
import type { Seating } from '../board/seating';
import type { Shot } from '../board/shot';
import { stillShot } from './animation';
import { seatingOf } from './cast';

/** A board with its pieces at rest, for a preview. */
export interface PositionView {
  readonly seating: Seating;
  readonly shot: Shot;
}

export function positionView(match: RaceMatch, messages: Messages): PositionView {
  return { seating: seatingOf(match, messages), shot: stillShot(match.game, match.state) };
}

const sampleOf = memoized((undealt: RaceDefinition) => dealBoard(undealt, 'preview'));

/** A board before anybody plays on it, with a sample of its chance tiles. */
export function openingView(
  undealt: RaceDefinition,
  messages: Messages,
  players = undealt.players.default,
): PositionView {
  const definition = sampleOf(undealt);
  const game = createGame(definition.board, players);
  const seats = game.starts.map(() => ({ name: '' }));
  return {
    seating: seatingOf({ definition, game, seats }, messages),
    shot: { ...stillShot(game, initialState(game)), ended: true },
  };
}
