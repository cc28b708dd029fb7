import { flattenEffect, traitsOf, type Effect } from './effect';
import { memoized } from './memoized';

// In each list the default comes first.
export const FINISH_RULES = ['clamp', 'bounce', 'exact'] as const;
export const THIRD_SIX_RULES = ['none', 'movedBack', 'forfeit', 'allBack'] as const;
export const LAND_ON_STACK_RULES = ['allBack', 'stackBack', 'blocked'] as const;
export const PASS_STACK_RULES = ['free', 'bounce', 'blocked'] as const;
export const AFTER_WINNER_RULES = ['end', 'playOn'] as const;
export const WHO_STARTS_RULES = ['first', 'drawn'] as const;

/** The rules that families argue about, and that the set-up screen therefore offers. */
export interface HouseRules {
  /** For each seat. */
  readonly pieces: number;
  /** A seat finishes with so many of them home. */
  readonly homeToWin: number;
  readonly capture: boolean;
  /** Opposite starts are a team. */
  readonly partners: boolean;
  /** A seat's pieces on one step, from step 1 on, move as one. */
  readonly stacksMove: boolean;
  readonly rollAgainOnCapture: boolean;
  readonly rollAgainOnHome: boolean;
  /** The rolls that take a piece out of its hangar; none on a board without hangars. */
  readonly launchOn: readonly number[];
  readonly thirdSix: (typeof THIRD_SIX_RULES)[number];
  readonly landOnStack: (typeof LAND_ON_STACK_RULES)[number];
  readonly passStack: (typeof PASS_STACK_RULES)[number];
  readonly finish: (typeof FINISH_RULES)[number];
  readonly afterWinner: (typeof AFTER_WINNER_RULES)[number];
}

export interface RaceRules extends HouseRules {
  readonly dice: number;
  readonly dieSides: number;
  readonly rollAgainOn: readonly number[];
  readonly chain: boolean;
  readonly landOnOpponent: Effect | undefined;
  readonly whoStarts: (typeof WHO_STARTS_RULES)[number];
}

/** A tile as it lies on one cell. */
export interface Tile {
  /** Its key in the board file. */
  readonly key: string;
  readonly effect: Effect | undefined;
  readonly safe: boolean;
  /** Whether a roll that would pass it ends on it. */
  readonly stop: boolean;
  /** The only rolls that move a piece off it. */
  readonly leaveOn: readonly number[] | undefined;
  /** By roll, the step to which a piece that stands here goes straight. */
  readonly exits: Readonly<Partial<Record<number, number>>> | undefined;
  /** Whether it keeps a piece, and its player from rolling, until another player's lands on it. */
  readonly hold: boolean;
}

/** The way from one start to its finish, indexed by step. */
export interface Route {
  readonly cells: readonly number[];
  /** What fires for a piece of this route. */
  readonly tiles: readonly (Tile | undefined)[];
}

export interface ChanceTile {
  readonly tile: Tile;
  readonly chance: number;
}

/** Everything the rules need to know of a board. Plain data, so it can be sent to a worker. */
export interface RaceBoard {
  readonly rules: RaceRules;
  /** One for each start of a loop; a single one when everybody goes the same way. */
  readonly routes: readonly Route[];
  readonly cellCount: number;
  /** The cells below this number are everybody's; the rest are pads and home lanes. */
  readonly sharedCells: number;
  /** Tiles still to be dealt, and the cells that may get one. */
  readonly chanceTiles: readonly ChanceTile[];
  readonly freeCells: readonly number[];
}

/** Whether a roll from it or past it may be other than a plain walk. */
export function hinders(tile: Tile | undefined): boolean {
  return (
    tile !== undefined && (tile.stop || tile.leaveOn !== undefined || tile.exits !== undefined)
  );
}

/** The step of a piece that waits in its hangar. */
export const HANGAR = -1;

export function finishStep(board: RaceBoard): number {
  return board.routes[0].cells.length - 1;
}

/** Where pieces begin, and where they are sent back to. */
export function baseStep(rules: RaceRules): number {
  return rules.launchOn.length > 0 ? HANGAR : 0;
}

const allTiles = memoized(({ routes, chanceTiles }: RaceBoard): (Tile | undefined)[] => [
  ...new Set([...routes.flatMap((route) => route.tiles), ...chanceTiles.map(({ tile }) => tile)]),
]);

export function hasHolds(board: RaceBoard): boolean {
  return allTiles(board).some((tile) => tile?.hold);
}

/** Every effect that can fire on the board, inner ones included. */
export function allEffects(board: RaceBoard): Effect[] {
  const tiles = allTiles(board);
  const effects = new Set([board.rules.landOnOpponent, ...tiles.map((tile) => tile?.effect)]);
  return [...effects].flatMap((effect) => (effect ? flattenEffect(effect) : []));
}

/** Whether one player can change what happens to another. */
export function playersInteract(board: RaceBoard): boolean {
  if (meetingsMatter(board) || board.rules.partners || hasHolds(board)) return true;
  return allEffects(board).some((effect) => traitsOf(effect).aimed);
}

/** Whether landing on a rival does anything, and so whether there is anything to be safe from. */
export function meetingsMatter({ rules }: RaceBoard): boolean {
  return rules.capture || rules.landOnOpponent !== undefined;
}
