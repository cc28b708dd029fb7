import type { PlayerKind } from '../../bots/levels';
import type { RaceBoard, Tile } from '../../race/board';
import type { BoardText, Effect } from '../../race/effect';
import type { SnakeLevel } from '../../snake/field';
import type { Goals } from '../../snake/goals';
import type { SceneryName } from './art';
import type { ColorWord } from './colors';
import type { RaceDocument, SnakeDocument } from './schema';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A colour is one of COLOR_NAMES or #rrggbb. */
export interface Look {
  readonly glyph: string;
  readonly color: string;
}

/** One row of the legend. */
export interface TileInfo extends Look {
  readonly key: string;
  readonly label: BoardText;
  readonly effect: Effect | undefined;
  readonly safe: boolean;
  readonly stop: boolean;
  readonly leaveOn: readonly number[] | undefined;
  readonly exits: Tile['exits'];
  readonly hold: boolean;
  /** From cell to cell. */
  readonly links: readonly (readonly [number, number])[];
  readonly hasNotes: boolean;
  /** Whether it is placed by step, and so takes the colours of the seats. */
  readonly ownColor: boolean;
}

/** A task, or a question. */
export interface Card {
  readonly text: BoardText;
  /** None for a task. Of a question with options, the right ones, which are among them. */
  readonly answers: readonly BoardText[];
  readonly options: readonly BoardText[];
  readonly explanation: BoardText | undefined;
  readonly keepOrder: boolean;
}

export interface SeatInfo extends Look {
  /** What its colour is called, unless another seat's is called the same. */
  readonly colorWord: ColorWord | undefined;
  readonly name: BoardText | undefined;
  readonly player: PlayerKind | undefined;
}

export interface TrackShape {
  /** The cells that everybody shares. Pads and lanes are numbered after them. */
  readonly length: number;
  readonly loop: boolean;
  /** Where each cell lies; undefined when the track is to be folded to fit the screen. */
  readonly points: readonly Point[] | undefined;
}

interface Described {
  readonly name: BoardText;
  readonly description: BoardText | undefined;
  readonly author: BoardText | undefined;
  readonly order: number | undefined;
}

export interface RaceDefinition extends Described {
  readonly game: 'race';
  /** The file's content in the format's own spelling; this is what a record stores. */
  readonly document: RaceDocument;
  readonly board: RaceBoard;
  readonly shape: TrackShape;
  readonly players: { readonly min: number; readonly max: number; readonly default: number };
  /** By start, which on a line is the seat. */
  readonly seats: readonly SeatInfo[];
  readonly tiles: readonly TileInfo[];
  readonly decks: ReadonlyMap<string, readonly Card[]>;
  /** What a die shows in place of pips, from 1 up. */
  readonly faces: readonly BoardText[] | undefined;
  readonly finishText: BoardText | undefined;
  /** Whether it is mostly there for its messages, so that nobody is keeping score. */
  readonly forParties: boolean;
  /** Whether any card has a right answer. */
  readonly hasQuestions: boolean;
  /** For each cell with a tile placed by step on a loop, the first start that it fires for. */
  readonly tileOwners: ReadonlyMap<number, number>;
}

export interface SnakeRules {
  readonly wrap: boolean;
  readonly foods: number;
  readonly stepMs: number;
  readonly speedUp: boolean;
  readonly bonus: boolean;
  /** A duel is given both when it starts. One that was stored without them has one round. */
  readonly foodsToWin: number | undefined;
  readonly roundsToWin: number | undefined;
}

export interface SnakeDefinition extends Described {
  readonly game: 'snake';
  readonly document: SnakeDocument;
  readonly level: SnakeLevel;
  readonly rules: SnakeRules;
  /** Empty on a level without any. */
  readonly goals: Goals;
  readonly scenery: SceneryName;
}

export type Definition = RaceDefinition | SnakeDefinition;
