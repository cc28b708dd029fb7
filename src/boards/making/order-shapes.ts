import { range } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import type { Point } from '../format/definition';
import { LIMITS } from '../format/limits';
import { ORIGIN, parsePath, walk } from '../race/path';

/** A whole figure: a track never ends halfway along a row. */
export interface Figure {
  readonly path: string;
  /** Of a circuit, each cell once. */
  readonly points: readonly Point[];
}

/** The path that fills so many steps across and down, if the shape comes in that size. */
type Shape = (across: number, down: number) => string | false;

const back = (row: number): string => (row % 2 === 0 ? 'R' : 'L');
const joined = (count: number, run: (index: number) => string, turn: (index: number) => string) =>
  range(count)
    .map((index) => (index === 0 ? run(index) : `${turn(index - 1)} ${run(index)}`))
    .join(' ');

function spiral(across: number, down: number, rounded: boolean): string {
  const corners = ['DR', 'DL', 'UL', 'UR'];
  const sides = [across, down, across];
  while (sides[sides.length - 2] - 2 >= (rounded ? 3 : 2)) sides.push(sides[sides.length - 2] - 2);
  return joined(
    sides.length,
    (side) => {
      const cut = rounded ? Number(side > 0) + Number(side < sides.length - 1) : 0;
      return `${'RDLU'[side % 4]}${sides[side] - cut}`;
    },
    (side) => (rounded ? `${corners[side % 4]}1` : ''),
  ).replace(/ +/g, ' ');
}

const LINES = {
  climb: (across, down) =>
    down % 2 === 0 &&
    joined(
      down / 2 + 1,
      (row) => `${back(row)}${across}`,
      () => 'U2',
    ),
  river: (across, down) =>
    down % 2 === 0 &&
    joined(
      down / 2 + 1,
      (row) => `${back(row)}${across - (row === 0 || row === down / 2 ? 1 : 2)}`,
      (row) => `U${back(row)}1 U${back(row + 1)}1`,
    ),
  columns: (across, down) =>
    across % 2 === 0 &&
    joined(
      across / 2 + 1,
      (column) => `${'UD'[column % 2]}${down}`,
      () => 'R2',
    ),
  arches: (across, down) =>
    across % 3 === 0 &&
    joined(
      across / 3 + 1,
      (column) => `${'UD'[column % 2]}${down - (column === 0 || column === across / 3 ? 1 : 2)}`,
      (column) => (column % 2 === 0 ? 'UR1 R1 DR1' : 'DR1 R1 UR1'),
    ),
  spiral: (across, down) => down % 2 === 0 && spiral(across, down, false),
  shell: (across, down) => down % 2 === 0 && spiral(across, down, true),
  pyramid: (across, down) =>
    down % 2 === 0 &&
    across - down >= 1 &&
    across - down <= 6 &&
    joined(
      down / 2 + 1,
      (row) => `${back(row)}${across - 2 * row}`,
      (row) => `U1 U${back(row + 1)}1`,
    ),
} satisfies Record<string, Shape>;

/** There along the top, and back in teeth that reach up into the middle. */
const comb = (across: number, down: number, teeth: string): string =>
  `R${across} D${down} ${teeth} L2 U${down}`;

const CIRCUITS = {
  oval: (across, down) => `R${across - 2} DR1 D${down - 2} DL1 L${across - 2} UL1 U${down - 2} UR1`,
  comb: (across, down) =>
    across % 4 === 2 &&
    comb(
      across,
      down,
      range((across - 2) / 4)
        .map(() => `L2 U${down - 2} L2 D${down - 2}`)
        .join(' '),
    ),
  bone: (across, down) => {
    const [end, dent] = [Math.floor(across / 3), Math.floor((down - 2) / 2)];
    const waist = across - 2 * end;
    return (
      end >= 2 &&
      `R${end} D${dent} R${waist} U${dent} R${end} D${down} L${end} U${dent} L${waist} D${dent} L${end} U${down}`
    );
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof LINES | keyof typeof CIRCUITS;
const SHAPES: Record<ShapeName, Shape> = { ...LINES, ...CIRCUITS };
export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

/** Past this, a small screen has no room between the columns to say where a link leads. */
const MOST_CELLS_IN_COLUMNS = 70;
const IN_ROWS: Partial<Record<ShapeName, ShapeName>> = { columns: 'climb', arches: 'river' };

export function pickShape(random: Random, circuit: boolean): ShapeName {
  return pick(random, Object.keys(circuit ? CIRCUITS : LINES) as ShapeName[]);
}

/** The shape, or its like in rows once the track has grown too long for columns. */
export function legibleShape(name: ShapeName, cells: number): ShapeName {
  return cells > MOST_CELLS_IN_COLUMNS ? (IN_ROWS[name] ?? name) : name;
}

/** The most steps across and down that a screen of 80×24 shows without scrolling. */
const SCREEN = { across: 22, down: 18 };
const BEST_ASPECT = 1.3;

const sizes = new Map<ShapeName, { path: string; cells: number; flaw: number }[]>();

/** Every size of a shape. Its flaw grows as it gets too flat, too tall or too large. */
function sizesOf(name: ShapeName) {
  const known = sizes.get(name);
  if (known) return known;
  const all = range(60).flatMap((across) =>
    range(across + 3).flatMap((down) => {
      const path = across >= 5 && down >= 4 && across <= 3 * down && SHAPES[name](across, down);
      if (!path) return [];
      const steps = (path.match(/\d+/g) ?? []).reduce((total, count) => total + Number(count), 0);
      const scrolls = across > SCREEN.across || down > SCREEN.down;
      const flaw = Math.abs(Math.log(across / down / BEST_ASPECT)) / 6 + (scrolls ? 0.12 : 0);
      return [{ path, cells: steps + Number(name in LINES), flaw }];
    }),
  );
  sizes.set(name, all);
  return all;
}

/** The shape in its best size of about so many cells. */
export function figureOf(name: ShapeName, cells: number): Figure {
  const cost = (size: { cells: number; flaw: number }): number =>
    Math.abs(Math.log(size.cells / cells)) + size.flaw;
  const best = sizesOf(name).reduce((a, b) => (cost(b) < cost(a) ? b : a));
  const strides = parsePath(best.path, LIMITS.routeSteps);
  if ('bad' in strides) throw new Error(`The shape ${name} has the step ${strides.bad}`);
  return { path: best.path, points: walk(ORIGIN, strides, best.cells) };
}
