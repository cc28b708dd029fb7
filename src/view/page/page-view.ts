import type { Preferences } from '../../storage/settings-format';
import type { Language } from '../../text/common/language';
import type { Weight } from '../../text/narrate';
import type { RulesView } from '../board/legend';
import type { Shot } from '../board/shot';
import type { Dialog, Item, Question } from '../menus/items';
import type { CardsResultView } from '../race/cards-result-view';
import type { GameView } from '../race/game-view';
import type { MomentsView } from '../race/moments-view';
import type { PositionView } from '../race/position-view';
import type { RaceView } from '../race/race-view';
import type { ResultView } from '../race/result-view';
import type { TurnView } from '../race/turn-view';
import type { FieldPicture } from '../snake/field';
import type { LevelHelp } from '../snake/help';
import type { SnakePlayView } from '../snake/play';
import type { TimeView } from '../time-view';
import type { GuestAction } from '../together/actions';
import type { BoardChoiceView } from '../together/boards';
import type { ChatView } from '../together/chat';
import type { DoorstepView } from '../together/doorstep';
import type { InvitationView } from '../together/invitation';
import type { LobbyView } from '../together/lobby';
import type { DelayView, PartView } from '../together/part';
import type { PeopleView } from '../together/people';
import type { PageAction, Tool } from './actions';

export type PageItem = Item<PageAction>;

export interface OwnView extends Pick<Preferences, 'theme' | 'autoRoll'> {
  readonly language: Language;
  readonly name: string;
  /** A projector or a television, which nobody works. */
  readonly isScreen: boolean;
}

/** A board or a level at rest, with how it is played. */
export type Exhibit = { readonly title: string; readonly facts: string } & (
  | { readonly kind: 'race'; readonly position: PositionView; readonly help: RulesView }
  | { readonly kind: 'snake'; readonly picture: FieldPicture; readonly help: LevelHelp }
);

export interface DoorView extends DoorstepView {
  readonly question?: Question<GuestAction>;
}

/** What a game's screen shows of the room round it. */
export interface CompanyView {
  readonly people: PeopleView;
  readonly part?: Pick<PartView, 'words' | 'color' | 'timer' | 'call'>;
  readonly delay?: DelayView;
}

export interface LogLine {
  readonly seat: number;
  readonly weight: Weight;
  readonly text: string;
}

export interface BoardsSheet extends Omit<BoardChoiceView, 'kind'> {
  readonly kind: 'boards';
  readonly games: BoardChoiceView['kind'];
  /** In the order of the boards. One that cannot be played has none. */
  readonly exhibits: readonly (Exhibit | null)[];
}

/** `id` is the same for as long as it is the same sheet. */
export type SheetView = { readonly id: string } & (
  | ({ readonly kind: 'dialog' } & Dialog<PageAction>)
  | ({ readonly kind: 'invitation' } & InvitationView)
  | BoardsSheet
  | { readonly kind: 'log'; readonly lines: readonly LogLine[] }
  | { readonly kind: 'chat' | 'help' }
);

export interface RaceSetting extends GameView {
  /** What actions call the game. */
  readonly id: string;
  readonly help: RulesView;
  /** The viewer's. */
  readonly seat?: number;
}

/** A shot with the dice that lie on the table meanwhile. */
export interface DicedShot extends Shot {
  readonly roll?: RaceView['lastRoll'];
}

/** What leads up to a moment. */
export interface Take {
  readonly shots: readonly DicedShot[];
  /** How long they take, against their own times. */
  readonly tempo: number;
  /** Whether what is still being shown is to be dropped, as after an undo. */
  readonly isCut: boolean;
}

/** A race at rest, or at a card. */
export interface RaceMoment extends Pick<
  RaceView,
  'shot' | 'tracks' | 'players' | 'lastRoll' | 'place' | 'losses' | 'choice' | 'card'
> {
  /** What actions call this state. */
  readonly from: number;
  /** None in a replay. */
  readonly turn?: TurnView;
  /** The latest first. */
  readonly log: readonly LogLine[];
  /** Whether the card stays until the viewer goes on. */
  readonly isHeld?: boolean;
  readonly tools: readonly Tool[];
}

export interface SnakeSetting extends Pick<FieldPicture, 'field' | 'scenery'> {
  readonly id: string;
  readonly help: LevelHelp;
  readonly names: readonly string[];
}

export interface SnakeMoment
  extends
    Pick<FieldPicture, 'state' | 'own' | 'tags'>,
    Pick<SnakePlayView, 'standing' | 'log' | 'banner' | 'controls'> {
  /** Until the next step, if one follows. */
  readonly stepMs?: number;
  /** What wins a round. */
  readonly foods?: number;
}

/** A game that is over. It stays until the viewer leaves it. */
export interface EndView {
  readonly headline: string;
  readonly lines: readonly string[];
  readonly result?: ResultView;
  /** In its place, for a game with questions. */
  readonly cards?: CardsResultView;
  /** For whom the next game waits. */
  readonly waiting?: string;
  readonly items: readonly PageItem[];
}

export interface ReplayView {
  readonly position: number;
  readonly length: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly moments?: MomentsView;
}

/** All that a page shows, in parts that change at different times. */
export interface PageView {
  readonly own?: OwnView;
  readonly door?: DoorView;
  readonly lobby?: Omit<LobbyView, 'items' | 'people'> & { readonly items: readonly PageItem[] };
  readonly exhibit?: Exhibit;
  readonly invitation?: InvitationView;
  readonly company?: CompanyView;
  readonly chat?: ChatView;
  readonly sheet?: SheetView;
  readonly race?: RaceSetting;
  readonly moment?: RaceMoment;
  /** Each seat's chance of winning. */
  readonly odds?: readonly string[];
  readonly time?: TimeView;
  readonly snake?: SnakeSetting;
  readonly step?: SnakeMoment;
  readonly end?: EndView;
  readonly replay?: ReplayView;
}
