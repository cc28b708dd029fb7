import type { RaceDefinition } from '../../boards/format/definition';
import { dealBoard } from '../../match/start-match';
import { createGame } from '../../race/game';
import { initialState, type RaceState } from '../../race/state';
import { stillShot } from '../../view/race/animation';
import type { Preview } from '../play/screens';
import type { Looks } from '../shell/scene';
import { BoardPainter, MINIATURE_CELL } from './board-painter';
import { drawPosition } from './board-picture';
import { focusOf } from './stances';
import type { Seating } from './tokens';

/** What paints a match as it stands, as large as fits. */
export function positionPreview(
  looks: Looks,
  match: Seating & { readonly state: RaceState },
  atRest = false,
): Preview {
  const painter = new BoardPainter(looks, match.definition);
  return (surface) => {
    const plan = painter.fit(surface, [MINIATURE_CELL]);
    const shot = { ...stillShot(match.game, match.state), ...(atRest && { ended: true }) };
    painter.paint(surface, plan, focusOf(match.game, plan, shot, 0), (map) =>
      drawPosition(map, looks, match, shot),
    );
  };
}

/** A board before anybody plays on it, with a sample of its chance tiles. */
export function openingPreview(
  looks: Looks,
  undealt: RaceDefinition,
  players = undealt.players.default,
): Preview {
  const definition = dealBoard(undealt, 'preview');
  const game = createGame(definition.board, players);
  const seats = game.starts.map(() => ({ name: '' }));
  return positionPreview(looks, { definition, game, seats, state: initialState(game) }, true);
}
