import type { Definition } from '../../boards/format/definition';
import type { BoardOffer } from '../../room/plan';
import type { Room } from '../../room/room';
import { inLanguage } from '../../text/common/language';
import type { Messages } from '../../text/messages';
import { setting, type Item } from '../menus/items';
import type { PickBoard } from './actions';
import type { Member } from './guest';

export type GameKind = Definition['game'];
const KINDS: readonly GameKind[] = ['race', 'snake'];

/** The boards of one game that a room can play. It has no way to their files. */
export interface BoardChoiceView {
  readonly title: string;
  /** Its choices change nothing in the room: each names the list to ask for instead. */
  readonly kind: Item<GameKind>;
  readonly boards: readonly (Item<PickBoard> & { readonly action: PickBoard })[];
  /** The id of the item for the room's board, if this list has it. */
  readonly current?: string;
}

/** Of a room's unfinished game, or else of its next. */
export function boardOf({ unfinished, arranged }: Room): Definition {
  return unfinished?.match.definition ?? arranged.board.shown;
}

/** A snake level's name does not tell what is played on it. */
export function boardTitle({ game, name }: Definition, { language, together }: Messages): string {
  const own = inLanguage(name, language);
  return game === 'snake' ? together.duelOn(own) : own;
}

export function boardChoiceView(
  { hall, room, person, messages }: Member,
  kind = room.arranged.board.original.game,
): BoardChoiceView {
  const { together, language } = messages;
  const counts = new Map<string, number>();
  const boards = hall.parts.boards(kind, person).map((offer) => {
    const namesake = counts.get(offer.id) ?? 0;
    counts.set(offer.id, namesake + 1);
    const name = offer.builtIn ? offer.open()?.name : undefined;
    const action: PickBoard = { type: 'pickBoard', kind, board: offer.id, namesake };
    return { id: `${namesake} ${offer.id}`, label: inLanguage(name ?? offer.id, language), action };
  });
  const name = (each: GameKind): string => together.games[each];
  return {
    title: together.board,
    kind: setting({ id: 'kind', label: together.game }, KINDS, kind, name, (each) => each),
    boards,
    current: boards.find(({ action }) => action.board === room.arranged.board.id)?.id,
  };
}

export function offerOf({ hall, person }: Member, pick: PickBoard): BoardOffer | undefined {
  const offers = hall.parts.boards(pick.kind, person);
  return offers.filter(({ id }) => id === pick.board).at(pick.namesake);
}
