import type { Farewell } from '../room/farewell';
import type { Language } from '../text/common/language';
import type { Controls } from '../ui/shell/controls';

// The page opens a WebSocket on its own address. The screen comes as binary messages, and all else
// is JSON. The host serves the page, so the two always match and there is no version.

/** The first message of a connection. */
export interface Hello {
  readonly type: 'hello';
  /** From an earlier `welcome`. */
  readonly token?: string;
  readonly columns: number;
  readonly rows: number;
  /** The browser's, such as zh-CN. */
  readonly language: string;
  /** Whether it is worked by fingers and not by keys. */
  readonly touch: boolean;
}

/** What a page asks for besides keys. */
export type PageRequest =
  /** Dropped unless `serial` is that of the latest controls. */
  | { readonly type: 'press'; readonly serial: number; readonly id: number }
  /** To the field of the latest controls. */
  | { readonly type: 'answer'; readonly text: string }
  | { readonly type: 'say'; readonly text: string }
  /** By its place in `Talk.emotes`. */
  | { readonly type: 'emote'; readonly index: number };

export type FromPage =
  | Hello
  | PageRequest
  /** What a terminal would send: keys, mouse reports, answers to questions. */
  | { readonly type: 'keys'; readonly data: string }
  | { readonly type: 'size'; readonly columns: number; readonly rows: number }
  /** In answer to a beat. A page that does not answer counts as gone, as on a locked phone. */
  | { readonly type: 'beat' };

export interface Said {
  /** Counts up within a room, so a line that was not there before is new. */
  readonly id: number;
  /** Empty for the room's own news, such as who has come. */
  readonly name: string;
  readonly text: string;
  /** The speaker's, as CSS. */
  readonly color?: string;
  /** Set on the guest's own lines. */
  readonly mine?: boolean;
}

/** The talk in a guest's room, in their language. */
export interface Talk {
  readonly emotes: readonly string[];
  readonly lines: readonly Said[];
}

/** What a guest's screen tells the page. Their turn is announced by xterm's title and bell. */
export type PageNote =
  | { readonly type: 'welcome'; readonly token: string }
  /** Colours as CSS, for the page around the screen. Sent again when the guest changes anything. */
  | {
      readonly type: 'look';
      readonly language: Language;
      readonly colors: Readonly<Record<'page' | 'text' | 'dim' | 'accent' | 'onAccent', string>>;
    }
  | { readonly type: 'controls'; readonly serial: number; readonly controls: Controls }
  /** During a game: the guest's colour or that they watch, and a countdown that concerns them. */
  | {
      readonly type: 'part';
      readonly words?: string;
      readonly color?: string;
      readonly timer?: string;
      /** Says that it is their turn, for where the chat hides the game. */
      readonly call?: string;
    }
  | { readonly type: 'openChat' }
  /** Without `talk`, the guest is in no room. */
  | { readonly type: 'talk'; readonly talk?: Talk };

export type ToPage =
  | PageNote
  | { readonly type: 'beat' }
  /** The last message. `words` tell the guest why. */
  | { readonly type: 'bye'; readonly reason: Farewell; readonly words: string };
