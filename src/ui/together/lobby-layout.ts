import { clamp } from '../../core/lists';
import { splitLeft, splitTop, type Rect, type Size } from '../../terminal/geometry';
import { isPortrait } from '../shell/sizes';

/** Rows count the frame. */
export interface LobbyNeeds {
  readonly menuRows: number;
  readonly peopleRows: number;
  /** The code's pane in some room. None on a narrow screen. */
  readonly code: ((room: Size) => Size) | undefined;
}

export type LobbyLayout = Record<'menu' | 'people', Rect> &
  Partial<Record<'code' | 'board' | 'chat', Rect>>;

const LIST_WIDTH = 42;
const LEAST_BOARD = { width: 34, height: 10 };
/** The code is doubled only where that leaves the board so much. */
const ROOMY_BOARD_WIDTH = 76;
const LEAST_CHAT_ROWS = 5;

/** The code, the people and the menu come first; the board and the chat get what is left. */
export function layOutLobby(area: Rect, needs: LobbyNeeds): LobbyLayout {
  return isPortrait(area) ? stacked(area, needs) : sideBySide(area, needs);
}

function stacked(area: Rect, { menuRows, peopleRows }: LobbyNeeds): LobbyLayout {
  const [upper, menu] = splitTop(area, area.height - menuRows);
  const [people, board] = splitTop(upper, Math.min(peopleRows, upper.height - LEAST_BOARD.height));
  return { people, board, menu };
}

function sideBySide(area: Rect, { menuRows, peopleRows, code }: LobbyNeeds): LobbyLayout {
  const forCode = Math.max(area.width - LIST_WIDTH - ROOMY_BOARD_WIDTH, 48);
  const size = code?.({
    width: Math.min(forCode, area.width - LIST_WIDTH + 4),
    height: area.height,
  });
  const [left, right] = splitLeft(area, size?.width ?? 0);
  const hasBoard = right.width >= LIST_WIDTH + LEAST_BOARD.width;
  const [list, board] = splitLeft(right, hasBoard ? LIST_WIDTH : right.width);
  const [menu, below] = splitTop(list, menuRows);
  const rows = clamp(peopleRows, Math.min(10, below.height - LEAST_CHAT_ROWS), below.height);
  const hasChat = below.height - rows >= LEAST_CHAT_ROWS;
  const [people, chat] = splitTop(below, hasChat ? rows : below.height);
  return { code: size && left, menu, people, ...(hasBoard && { board }), ...(hasChat && { chat }) };
}
