import type { Definition } from '../../boards/format/definition';
import type { BotLevel } from '../../bots/levels';
import type { Emote } from '../../room/chat';
import type { TableRules } from '../../room/table-rules';
import type { SetHouseRule } from '../menus/house-rules';
import type { Item } from '../menus/items';
import type { Prefer } from '../menus/preferences';
import type { SetSnakeOption } from '../menus/snake-options';

/** What a screen can open over a room's lobby or game. Each has a view. */
export type Sheet =
  { readonly name: 'boards' | 'houseRules' | 'chat' | 'invitation' | 'bigScreen' } | DialogSheet;

export type DialogSheet =
  | { readonly name: 'menu' | 'settings' | 'gameSettings' | 'tableRules' | 'guests' | 'leaving' }
  | { readonly name: 'guest'; readonly guest: string };

/** A `table`, a `game` and a `guest` are ids from a view. */
export type DoorAction =
  | { readonly type: 'giveName'; readonly value: string; readonly table?: string }
  | { readonly type: 'join'; readonly table: string }
  | { readonly type: 'openTable' };

export type MemberAction =
  | { readonly type: 'open'; readonly sheet: Sheet }
  | { readonly type: 'rename'; readonly value: string }
  | { readonly type: 'watch'; readonly value: boolean }
  | { readonly type: 'pickTeam'; readonly value: number }
  | { readonly type: 'say'; readonly value: string }
  | { readonly type: 'emote'; readonly emote: Emote }
  | { readonly type: 'goOnWithout'; readonly game: string; readonly seat: number }
  | { readonly type: 'leaveResult'; readonly game: string }
  | { readonly type: 'leave' };

export interface PickBoard {
  readonly type: 'pickBoard';
  readonly kind: Definition['game'];
  readonly board: string;
  /** Among boards from several folders that have this one name. */
  readonly namesake: number;
}

export type LeaderAction =
  | { readonly type: 'start' | 'revise' }
  | { readonly type: 'endGame'; readonly game: string; readonly when: 'withRound' | 'now' }
  | { readonly type: 'takeUp' | 'adjourn' | 'putAside'; readonly game: string }
  | PickBoard
  | SetHouseRule
  | SetSnakeOption
  | {
      readonly type: 'setTableRule';
      readonly rule: keyof TableRules;
      readonly value: TableRules[keyof TableRules];
    }
  | { readonly type: 'setComputers'; readonly value: number }
  | { readonly type: 'setLevel'; readonly value: BotLevel }
  | { readonly type: 'setDoor'; readonly isOpen: boolean }
  | { readonly type: 'showAddress'; readonly host: string }
  | { readonly type: 'seatNext' | 'remove'; readonly guest: string }
  | {
      readonly type: 'giveSeat';
      readonly guest: string;
      readonly game: string;
      readonly seat: number;
    };

/** All that somebody in a hall can ask for, apart from moves. `back` closes a sheet. */
export type GuestAction =
  DoorAction | MemberAction | LeaderAction | Prefer | { readonly type: 'back' };

export type GuestItem = Item<GuestAction>;

/** What a screen does after an action. Whatever else has changed shows in its next view. */
export interface Outcome {
  /** Why nothing was done. */
  readonly refused?: string;
  readonly notice?: string;
  readonly open?: Sheet;
  readonly back?: true;
  /** A name is needed first, to come in or to join this table. */
  readonly askName?: { readonly table?: string };
  /** The person is of a room now. */
  readonly entered?: true;
  /** The host has left, which closes the room. */
  readonly quit?: true;
}

/** Why an action is refused, or else what carries it out. Making one changes nothing. */
export type Ruling = string | (() => Outcome | void);

export function opening(name: Exclude<Sheet['name'], 'guest'>, label: string): GuestItem {
  return { id: name, label, action: { type: 'open', sheet: { name } } };
}

export function goingBack(label: string): GuestItem {
  return { id: 'back', label, action: { type: 'back' } };
}
