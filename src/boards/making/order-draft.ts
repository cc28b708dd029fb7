import { clamp, range, sum } from '../../core/lists';
import { pick, shuffled, type Random } from '../../core/random';
import type { RaceDocument, TileDocument } from '../format/schema';
import type { Contents } from './contents';
import { figureOf, legibleShape, type ShapeName } from './order-shapes';
import { Spots } from './order-spots';
import { dressed, type Role, type Theme } from './order-themes';

/** What the search decides about a map. The rest is left to chance. */
export interface Recipe {
  readonly theme: Theme;
  readonly shape: ShapeName;
  readonly circuit: boolean;
  readonly dieSides: number;
  /** From the start to the finish, roughly. */
  readonly steps: number;
  /** From 0 to 1: how far luck throws a piece. The more, the less it is worth to go first. */
  readonly wildness: number;
  readonly contents?: Contents;
}

const LAP_CELLS = 56;
const MOST_LAPS = 12;
/** The share of the cells that hold a tile. */
const DENSITY = { own: 0.13, listed: 0.33 };
const GATE_FROM_WILDNESS = 0.55;

type Tiles = Partial<Record<Role, TileDocument>>;

/** One map after a recipe, without a name or players. Nothing is known yet of how it plays. */
export function draftMap(recipe: Recipe, random: Random): RaceDocument {
  const { theme, circuit, steps, contents, dieSides } = recipe;
  const wantedLaps = circuit ? clamp(Math.round(steps / LAP_CELLS), 2, MOST_LAPS) : 1;
  const { path, points } = figureOf(legibleShape(recipe.shape, steps), steps / wantedLaps);
  const cells = points.length;
  const spots = new Spots(points, random);
  const tiles = contents
    ? listTiles(contents, cells, spots, random)
    : ownTiles(recipe, cells, spots, random);
  const hasGate = Object.values(tiles).some(({ stop }) => stop);
  return {
    finishText: theme.finishText,
    track: { path, laps: circuit ? Math.max(2, Math.round(steps / cells)) : undefined },
    rules: {
      dieSides: dieSides === 6 ? undefined : dieSides,
      finish: circuit || hasGate ? 'clamp' : pick(random, ['clamp', 'bounce'] as const),
      whoStarts: contents && 'drawn',
    },
    look: theme.look,
    tiles,
    decks: contents && Object.keys(contents.decks).length > 0 ? contents.decks : undefined,
  };
}

/** A list's map has no trap or ladder but those that the list asks for. */
function listTiles(
  contents: Contents,
  cells: number,
  spots: Spots,
  random: Random,
): Record<string, TileDocument> {
  const tiles = Object.fromEntries(
    Object.entries(contents.tiles).map(([key, { tile }]) => [key, { ...tile }]),
  );
  const keys = listedKeys(contents, Math.round(cells * DENSITY.listed));
  scatter(
    keys.map((key) => tiles[key]),
    cells,
    spots,
    random,
  );
  return tiles;
}

function ownTiles(
  recipe: Recipe,
  cells: number,
  spots: Spots,
  random: Random,
): Record<string, TileDocument> {
  const { theme, circuit, wildness } = recipe;
  const kinds = plainTiles(recipe, cells, random);
  const own: Tiles = {};
  if (!circuit && wildness > GATE_FROM_WILDNESS)
    own.gate = gate(spots.take(cells - 2), recipe, random);
  const links = circuit ? 0 : clamp(Math.round(cells / 14), 3, 8);
  Object.assign(own, linkTiles(spots, cells, links, wildness, random));

  const roles = Object.keys(kinds) as Role[];
  const count = Math.round(cells * (DENSITY.own + (circuit ? 0.11 : 0)));
  const scattered = range(count).map((index) => {
    const role = roles[index % roles.length];
    return (own[role] ??= { ...kinds[role] });
  });
  scatter(scattered, cells, spots, random);

  const tiles: Record<string, TileDocument> = {};
  for (const [role, tile] of Object.entries(own) as [Role, TileDocument][]) {
    let key = theme.tiles[role][0].toLowerCase().replaceAll(' ', '-');
    while (Object.hasOwn(tiles, key)) key += '-2';
    tiles[key] = { ...dressed(theme, role), ...tile };
  }
  return tiles;
}

/** Gives a tile a cell for each time that it is named, all along the track. */
function scatter(
  tiles: readonly TileDocument[],
  cells: number,
  spots: Spots,
  random: Random,
): void {
  shuffled(random, tiles).forEach((tile, index, { length }) => {
    const cell = spots.near(
      1 + Math.floor(((index + 0.2 + random() * 0.6) / length) * (cells - 2)),
    );
    if (cell !== undefined) tile.at = [...(tile.at ?? []), cell].sort((a, b) => a - b);
  });
}

/** A key for each cell that the list gets: every tile once, and the rest by their lines. */
function listedKeys(contents: Contents, cells: number): string[] {
  const entries = Object.entries(contents.tiles);
  const lines = sum(entries.map(([, { count }]) => count));
  const spare = Math.max(0, cells - entries.length);
  return entries.flatMap(([key, { count }]) =>
    range(1 + Math.round((spare * count) / lines)).map(() => key),
  );
}

/** Everyone must stop here, and some are thrown far back: a lead is never safe. */
function gate(cell: number, { wildness }: Recipe, random: Random): TileDocument {
  const falls = range(wildness > 0.85 ? 3 : wildness > 0.7 ? 2 : 1).map((index) => ({
    move: -Math.round(cell * (0.85 - index * 0.25 - random() * 0.2)),
  }));
  return { at: [cell], stop: true, effect: { random: [{ move: 1 }, ...falls] } };
}

function linkTiles(
  spots: Spots,
  cells: number,
  count: number,
  wildness: number,
  random: Random,
): Tiles {
  const longest = Math.max(8, Math.min(cells * (0.3 + 0.3 * wildness), 45 + 40 * wildness));
  const shortest = Math.max(4, longest * wildness * 0.4);
  const tiles: Tiles = {};
  const first = Number(random() < 0.5);
  for (const index of range(count)) {
    const up = index % 2 === first;
    // Each has a stretch of the track to itself: ladders lie earlier, and snakes later.
    const from = (share: number): number => cells * (up ? share * 0.75 : 0.3 + share * 0.7);
    const link = spots.link({
      from: [from(Math.max(0, index - 1) / count), from((index + 1) / count)],
      steps: up ? [shortest, longest] : [-longest, -shortest],
    });
    if (!link) continue;
    const role = up ? 'ladder' : 'snake';
    tiles[role] = { links: { ...tiles[role]?.links, [link[0]]: link[1] } };
  }
  return tiles;
}

/** Few enough kinds for a short legend: one on, one back, and two or three more. */
function plainTiles({ wildness, dieSides, circuit }: Recipe, cells: number, random: Random): Tiles {
  const far = (): number =>
    2 + Math.round(random() * 3 + wildness * random() * Math.min(cells / 4, 14));
  const swing = far() + 1;
  const extras: [Role, TileDocument][] = [
    ['nap', { effect: { skip: wildness > 0.4 ? 2 : 1 } }],
    ['again', { effect: { rollAgain: true } }],
    ['luck', { effect: { random: [{ move: swing }, { move: -swing }] } }],
    ['hold', { leaveOn: [dieSides - 1, dieSides] }],
  ];
  return {
    boost: { effect: { move: far() } },
    setback: { effect: { move: -far() } },
    ...Object.fromEntries(shuffled(random, extras).slice(0, circuit ? 4 : 2 + Number(cells > 70))),
  };
}
